# Tab asks mj what the line can take next.
_mj() {
  local mj=mj answer summary
  [[ $1 == */* ]] && mj=${1/#\~/$HOME}
  COMPREPLY=()
  while IFS=$'\t' read -r answer summary; do
    case $answer in
      +*) COMPREPLY+=("$2${answer#+}") ;;
      file) compopt -o default 2>/dev/null ;;
      folder) compopt -o dirnames 2>/dev/null ;;
    esac
  done < <("$mj" __complete "${COMP_LINE:0:COMP_POINT}" "${COMP_LINE:COMP_POINT}" 2>/dev/null)
  return 0
}
# The bash 3.2 of macOS has no compopt, so there files are offered whenever nothing else is.
if type compopt >/dev/null 2>&1; then complete -F _mj mj; else complete -o default -F _mj mj; fi
