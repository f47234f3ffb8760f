# Arguments: the awk program, what is wanted, what is typed, then the line.
program=$1 wanted=$2 typed=$3
shift 3
read_line "$@"
case ${XDG_CONFIG_HOME-} in /*) config=$XDG_CONFIG_HOME ;; *) config=$HOME/.config ;; esac
if [ "$wanted" = random ]; then
  at_home "${from:-${MJ_RANDOM:-mj-random}}"
  case $path in /*) ;; *) path=./$path ;; esac
  set -- "$path/"
  [ -f "$path" ] && set -- "$path"
  [ -n "$from" ] || set -- "$@" mj-random/ "$config/meneuse/random/"
elif [ "$wanted" != sheets ] && [ -f "$path" ]; then
  wanted=cast
  set -- "$path"
elif [ "$wanted" = cast ]; then
  exit
else
  wanted=sheets
  at_home "${MJ_SHEETS:-mj-sheets}"
  set --
  for folder in mj-sheets "$path" "$config/meneuse/sheets"; do
    set -- "$@" "$folder"/[!_]*.[tT][oO][mM][lL] "$folder"/[!_]*/*.[tT][oO][mM][lL]
  done
fi
for file; do
  if [ -f "$file" ]; then
    printf "%s\n" "$file"
  elif [ "$wanted" = random ] && [ -d "$file" ]; then
    (cd "$file" && find -L . ! -name . -name ".*" -prune -o -type f -print | IN=$file awk "{ print ENVIRON[\"IN\"] \$0 }")
  fi
done 2>/dev/null | WANTED=$wanted TYPED=$typed LC_ALL=C awk "$program" 2>/dev/null
