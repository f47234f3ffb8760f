
# The names of the random tables in a file. It offers only what mj reads the same way, and may miss an odd layout.
function read_random(path,    stem, kind) {
  stem = path
  sub(/.*\//, "", stem)
  if (stem ~ /^~\$/ || !match(tolower(stem), /\.(md|markdown|csv|tsv|jsonl?|db|txt)(\.txt)?$/)) return
  kind = tolower(substr(stem, RSTART + 1, 1))
  stem = substr(stem, 1, RSTART - 1)
  if (kind == "m") read_note(path, stem)
  else if (kind == "j" || kind == "d") read_foundry(path, stem)
  else offer(stem)
  close(path)
}

function read_note(path, stem,    line, before, heading, caption, name, count, in_front, in_code) {
  heading = stem
  while ((getline line < path) > 0) {
    if (!count++) sub(/^\357\273\277/, "", line)
    if (line ~ /^---[ \t\r]*$/ && (count == 1 || in_front)) { in_front = !in_front; continue }
    if (line ~ /^[ >]*(```|~~~)/) in_code = !in_code
    if (in_front || in_code) continue
    if (line ~ /^#+[ \t]/) {
      heading = caption_in(line) != "" ? caption_in(line) : line
      caption = ""
    } else if (line ~ /^(===+|---+)[ \t\r]*$/ && before ~ /^[^-|* \r]/) {
      heading = before
    } else if (line ~ /^[ >]*([-*+]|[0-9]+[.)])[ \t]+[^-* \t]/ || line ~ /^[ >:|-]*(-[ :]*\||\|[ :]*-)[ :|-]*\r?$/) {
      if (line ~ /\[\[#|\]\(#/) continue
      name = caption != "" ? caption : heading
      if (caption != "") heading = ""
      caption = ""
      if (name != "" && !named[name]++) offer(unmarked(name))
    } else if (line ~ /^[*_ :]*[Tt][Aa][Bb]/ && length(line) <= 200 && caption_in(line) != "") {
      caption = caption_in(line)
    }
    before = line
  }
}

function caption_in(line) {
  if (!match(tolower(line), /^[#*_ :]*table(au)?( ?[0-9]+((-|\.|\342\200\223)[0-9]+)* ?[-:.]| ?:| ?- |\302\240:)/)) return ""
  return substr(line, RLENGTH + 1)
}

function unmarked(text) {
  gsub(/\]\([^()]*\)|<[^<>]*>|\[\^[^ ]*\]/, "", text)
  gsub(/&amp;|&nbsp;/, " ", text)
  return text
}

# The name is the one in the outermost braces: results have theirs too.
function read_foundry(path, stem,    line, parts, count, i, text, key, depth, name, is_table) {
  while ((getline line < path) > 0) {
    gsub(/\\["\\]/, " ", line)
    count = split(line, parts, "\"")
    for (i = 1; i <= count; i++) {
      text = parts[i]
      if (i % 2) {
        for (gsub(/[^{}]/, "", text); text != ""; text = substr(text, 2)) {
          depth += text ~ /^[{]/ ? 1 : -1
          if (!depth) { if (is_table) offer(name != "" ? name : stem); name = is_table = "" }
        }
      } else if (depth == 1) {
        if (key == "name" && parts[i - 1] ~ /^[ \t]*:[ \t]*$/) name = unquoted("\"" text "\"")
        if ((key = text) == "results") is_table = 1
      }
    }
  }
}
