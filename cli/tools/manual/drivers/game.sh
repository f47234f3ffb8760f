# Arguments: the awk program, then the line. The choice is that of cli/run/choosing.py.
program=$1
shift
read_line "$@"
if [ -z "$game" ] && [ -f "$path" ] && { [ -n "$uses_scene" ] || [ -z "${MJ_GAME-}" ]; }; then
  LC_ALL=C awk "$program" <"$path"
else
  printf "game = \"%s\"\n" "${game:-${MJ_GAME-}}" | LC_ALL=C awk "$program"
fi 2>/dev/null
