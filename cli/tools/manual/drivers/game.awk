# Prints the `game` at the top of a TOML file, as its letters and digits alone.
gsub(/"""|\047\047\047/, "&") % 2 { in_text = !in_text }
in_text { next }
/^[ \t]*\[/ { exit }
sub(/^(\357\273\277)?[ \t]*game[ \t]*=[ \t]*["\047]/, "") {
  sub(/["\047].*/, "")
  gsub(/[^A-Za-z0-9]/, "")
  print tolower($0)
  exit
}
