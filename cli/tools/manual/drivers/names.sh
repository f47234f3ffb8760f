# Arguments: the awk program, what is wanted, what is typed, then the line.
program=$1 wanted=$2 typed=$3
shift 3
read_line "$@"
if [ "$wanted" != sheets ] && [ -f "$path" ]; then
  wanted=cast
  set -- "$path"
elif [ "$wanted" = cast ]; then
  exit
else
  wanted=sheets
  case ${XDG_CONFIG_HOME-} in /*) config=$XDG_CONFIG_HOME ;; *) config=$HOME/.config ;; esac
  at_home "${MJ_SHEETS:-mj-sheets}"
  set --
  for folder in mj-sheets "$path" "$config/meneuse/sheets"; do
    set -- "$@" "$folder"/[!_]*.[tT][oO][mM][lL] "$folder"/[!_]*/*.[tT][oO][mM][lL]
  done
fi
for file; do
  [ -f "$file" ] && printf "%s\n" "$file"
done | WANTED=$wanted TYPED=$typed LC_ALL=C awk "$program" 2>/dev/null
