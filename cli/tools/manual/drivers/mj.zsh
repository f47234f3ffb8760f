# The same choice as mj's own.
__mj_in_french() {
  local locale=${LC_ALL:-${LC_MESSAGES:-${LANG:-C}}} preferred=$LANGUAGE name
  [[ $locale == (C|POSIX)(|.*) ]] && preferred=
  for name in $MJ_LANG ${(s.:.)preferred} $locale; do
    case ${(L)name%%[-_.]*} in
      fr | french | français | francais) return 0 ;;
      en | english | anglais) return 1 ;;
    esac
  done
  return 1
}

__mj_offer() {
  local menu names others summary french word in_french
  local -a rows usual spare
  __mj_in_french && in_french=1
  for menu; do
    __mj_menu $menu
    for names others summary french in "${rows[@]}"; do
      [[ -n $in_french ]] && summary=$french
      summary=${summary//\\/\\\\}
      for word in ${=names}; do usual+=("$word${summary:+:$summary}"); done
      for word in ${=others}; do spare+=("$word${summary:+:$summary}"); done
    done
  done
  _describe mj usual || _describe mj spare
}

# Offer the cast, the sheets or the random tables.
__mj_live() {
  local word=${(Q)PREFIX}
  local -a left expl
  left=(${(f)"$(__mj_names $1 "$word" "${(@Q)words}")"})
  (($#left)) && _wanted names expl name compadd -- "$word"${^left#+}
}

__mj_follow_game() {
  local word
  local -a settings
  # `words` leaves out the MJ_GAME=pf that may come before mj.
  for word in ${(z)LBUFFER}; do
    case $word in
      MJ_GAME=* | MJ_SCENE=*) settings+=("${(Q)word}") ;;
      ';' | '|' | '||' | '&' | '&&') settings=() ;;
    esac
  done
  for word in $settings; do local -x "$word"; done
  word=$(__mj_game "${(@Q)words}")
  [[ -n $word && -n ${games[$word]} ]] && __mj_place ${games[$word]}
}

_mj() {
  local -a menus slots
  local -A takes steps games
  local word slot ended position=1

  __mj_place mj
  for word in "${(@Q)words[2,CURRENT-1]}"; do
    if [[ -n $slot ]]; then
      slot=
    elif [[ -z $ended && $word == -- ]]; then
      ended=1
    elif [[ -z $ended && $word == -[-a-zA-Z]* ]]; then
      [[ $word == --* ]] || word=-${word[-1]}
      slot=${takes[$word]}
    elif [[ $position == 1 && -n ${steps[$word]} ]]; then
      __mj_place ${steps[$word]}
      (($#games)) && __mj_follow_game
    elif ((position < $#slots)); then
      ((position++))
    fi
  done

  if [[ -n $slot ]]; then
    :
  elif [[ -z $ended && $PREFIX == --*=* ]]; then
    word=${PREFIX%%=*}
    slot=${takes[$word]}
    compset -P 1 '*='
  elif [[ -z $ended && $PREFIX == -* ]]; then
    slot=options
  else
    slot=${slots[position]}
  fi
  [[ $slot == *, ]] && compset -P '*,'

  case $slot in
    '' | nothing) return 1 ;;
    file) _files ;;
    folder) _files -/ ;;
    live:*) __mj_live ${${slot#*:}%,} ;;
    options) [[ -z $ended ]] && __mj_offer $menus ;;
    *) __mj_offer ${slot%,} ;;
  esac
}

# This file is either found on $fpath, or sourced.
if [[ ${zsh_eval_context[-1]} == loadautofunc ]]; then
  _mj "$@"
else
  compdef _mj mj
fi
