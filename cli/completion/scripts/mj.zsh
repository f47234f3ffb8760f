#compdef mj
# Tab asks mj what the line can take next.
_mj() {
  local answer before="${words[1,CURRENT-1]} $QIPREFIX$PREFIX" after="${words[CURRENT+1,-1]}"
  # `words` leaves out the MJ_GAME=pf that may come before mj.
  local -a offers settings=(${(M)${(Q)${(z)${LBUFFER##*[;|&]}}}:#MJ_*=*})
  for answer in ${(f)"$(env $settings ${${(Q)words[1]}/#\~/$HOME} __complete "$before" "$after" 2>/dev/null)"}; do
    case $answer in
      file | folder)
        # Zsh would run a $(command) to find the folder that it stands for.
        [[ $PREFIX == *[\(\`]* && $PREFIX == *[\$\`]* ]] && return 1
        compset -P 1 '--*='
        if [[ $answer == file ]]; then _files; else _files -/; fi
        return ;;
      +*) offers+=("${${${${answer#+}//\\/\\\\}%$'\t'}/$'\t'/:}") ;;
    esac
  done
  compset -P '*[=,:]'
  offers=("${(Q)PREFIX}"${^offers})
  _describe mj offers
}
# This file is either found on $fpath, or sourced.
if [[ ${zsh_eval_context[-1]} == loadautofunc ]]; then _mj "$@"; else compdef _mj mj; fi
