# Set `found` to the value of a key, in a list of keys and values.
__mj_find() {
  local key=$1
  shift
  while (($#)); do
    [[ $1 == "$key" ]] && found=$2 && return
    shift 2
  done
  found=
  return 1
}

# Offer the words of some menus that start with `stem`, each after `lead`.
__mj_offer() {
  local menu word usual spare others=()
  for menu; do
    __mj_menu "$menu"
    for word in ${usual[@]+"${usual[@]}"}; do
      [[ $word == "$stem"* ]] && COMPREPLY+=("$lead$word")
    done
    for word in ${spare[@]+"${spare[@]}"}; do
      [[ $word == "$stem"* ]] && others+=("$lead$word")
    done
  done
  ((${#COMPREPLY[@]})) || COMPREPLY=(${others[@]+"${others[@]}"})
}

# Leave paths to bash, or list them for the bash 3.2 of macOS, which has no compopt.
__mj_paths() {
  local path
  if type compopt >/dev/null 2>&1; then
    compopt -o "$1" 2>/dev/null
    return
  fi
  while IFS= read -r path; do
    [[ -d $path ]] && path+=/
    COMPREPLY+=("$(printf %q "$path")")
  done < <(compgen "$2" -- "$stem")
  # A lone folder would get a space after it, unless it has a rival.
  [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == */ ]] && COMPREPLY+=("${COMPREPLY[0]}.")
}

# Set `line` to all its words, unquoted: the game or the scene may be named after the cursor.
__mj_line() {
  local piece glued=
  line=()
  for piece in "${COMP_WORDS[@]}"; do
    case $piece in
      \"*\" | \'*\') piece=${piece:1:${#piece}-2} ;;
      *) piece=${piece//\\/} ;;
    esac
    if [[ $glued || $piece == [=:] ]]; then
      line[${#line[@]}-1]+=$piece
    else
      line+=("$piece")
    fi
    [[ $piece == [=:] ]] && glued=1 || glued=
  done
}

# Offer the cast, the sheets or the random tables.
__mj_live() {
  local line left
  __mj_line
  while IFS= read -r left; do
    COMPREPLY+=("$typed${left#+}")
  done < <(__mj_names "$1" "$stem" "${line[@]}")
}

__mj_follow_game() {
  local line
  __mj_line
  __mj_find "$(__mj_game "${line[@]}")" "${games[@]}" && __mj_place "$found"
}

_mj() {
  local typed=${2-${COMP_WORDS[COMP_CWORD]}} words=() word='' piece glued=1 i
  local menus takes slots steps games found slot='' position=0 ended='' stem lead
  COMPREPLY=()

  # Bash cuts words at = and :, and replaces only what is typed after them.
  for ((i = 1; i <= COMP_CWORD; i++)); do
    piece=${COMP_WORDS[i]-}
    if [[ $piece == [=:] ]]; then
      word+=$piece glued=1
      continue
    fi
    ((i < COMP_CWORD)) || piece=$typed
    [[ $glued ]] || { words+=("$word") && word=; }
    word+=${piece//[\"\']/} glued=
  done
  stem=$word

  __mj_place mj
  for word in ${words[@]+"${words[@]}"}; do
    if [[ $word == *[\<\>] ]]; then
      slot=file
    elif [[ $slot ]]; then
      slot=
    elif [[ ! $ended && $word == -- ]]; then
      ended=1
    elif [[ ! $ended && $word == -[-a-zA-Z]* ]]; then
      [[ $word == --* ]] || word=-${word: -1}
      __mj_find "$word" "${takes[@]}" && slot=$found
    elif ((position == 0)) && __mj_find "$word" ${steps[@]+"${steps[@]}"}; then
      __mj_place "$found"
      [[ ${games[0]-} ]] && __mj_follow_game
    elif ((position + 1 < ${#slots[@]})); then
      position=$((position + 1))
    fi
  done

  if [[ $slot ]]; then
    :
  elif [[ ! $ended && $stem == --*=* ]]; then
    __mj_find "${stem%%=*}" "${takes[@]}" && slot=$found
    stem=${stem#*=}
  elif [[ ! $ended && $stem == -* ]]; then
    slot=options
  else
    slot=${slots[position]}
  fi
  [[ $slot == *, ]] && stem=${stem##*,}
  lead=${typed%"$stem"}

  case $slot in
    '' | nothing) ;;
    file) __mj_paths default -f ;;
    folder) __mj_paths dirnames -d ;;
    live:*) slot=${slot#*:} && __mj_live "${slot%,}" ;;
    options) [[ $ended ]] || __mj_offer "${menus[@]}" ;;
    *) __mj_offer "${slot%,}" ;;
  esac
  return 0
}

complete -F _mj mj
