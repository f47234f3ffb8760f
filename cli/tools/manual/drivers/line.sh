at_home() {
  case $1 in "~/"*) path=$HOME${1#?} ;; *) path=$1 ;; esac
}
# Sets `game`, `from`, `uses_scene` and the `path` of the scene, from the words of the line.
read_line() {
  scene= game= from= uses_scene= before=
  for word; do
    case $before in
      --scene) scene=$word ;;
      --game | --jeu) game=$word ;;
      --from | --dans) from=$word ;;
    esac
    case $word in
      --) break ;;
      --scene=*) scene=${word#*=} ;;
      --from=* | --dans=*) from=${word#*=} ;;
      --game=* | --jeu=*) game=${word#*=} ;;
      --who | --qui | --on | --sur | --who=* | --qui=* | --on=* | --sur=* | --apply | --appliquer) uses_scene=1 ;;
      # -a may be bundled with other letters: -qa, -ad.
      -*[!qehad]* | -*d?*) ;;
      -*a*) uses_scene=1 ;;
    esac
    before=$word
  done
  at_home "${scene:-${MJ_SCENE:-mj-scene.toml}}"
}
