# Reads the paths of files. For each name in them that begins as typed, prints + and what is left to type.
# It works on bytes, and lets nothing through that a shell or a terminal would act on.

function character(code) {
  if (code < 128) return code < 32 ? "-" : sprintf("%c", code)
  if (code < 2048) return sprintf("%c%c", 192 + int(code / 64), 128 + code % 64)
  return sprintf("%c%c%c", 224 + int(code / 4096), 128 + int(code / 64) % 64, 128 + code % 64)
}

# A key or a string of TOML, from its start. Sets `rest` to what follows it.
function unquoted(text,    value, code, i) {
  if (!match(text, /^("([^"\\]|\\.)*"|\047[^\047]*\047|[-_A-Za-z0-9\200-\377]+)/)) return ""
  rest = substr(text, RLENGTH + 1)
  if (text !~ /^["\047]/) return substr(text, 1, RLENGTH)
  value = substr(text, 2, RLENGTH - 2)
  if (text !~ /^"/) return value
  for (text = ""; match(value, /\\(u....|U........|.)/); value = substr(value, RSTART + RLENGTH)) {
    code = 0
    for (i = 2; RLENGTH == 6 && i < 6; i++)
      code = code * 16 + index("123456789abcdef", tolower(substr(value, RSTART + i, 1)))
    text = text substr(value, 1, RSTART - 1) character(code)
  }
  return text value
}

# Fills `letters` with its characters, a hyphen standing for any run of others, and `keys` with them as compared.
function spell(text, letters, keys,    count, letter, size) {
  for (count = 0; text != ""; text = substr(text, size + 1)) {
    size = match(text, UTF8) ? RLENGTH : 1
    letter = substr(text, 1, size)
    if (size == 1 && letter ~ /[\300-\377]/) letter = character(BYTE[letter])
    if (letter !~ /^([A-Za-z0-9.+]|[\303-\364].)/ || letter ~ UNSEEN) letter = "-"
    if (letter == "-" && (!count || letters[count] == "-")) continue
    letters[++count] = letter
    keys[count] = letter in PLAIN ? PLAIN[letter] : letter ~ /^[-.+]/ ? "" : tolower(letter)
  }
  return count
}

function offer(name,    letters, keys, count, key, left, i) {
  count = spell(substr(name, 1, 200), letters, keys)
  if (letters[count] == "-") count--
  for (i = 1; i <= count && length(key) < length(typed); i++) key = key keys[i]
  if (count < 1 || key != typed) return
  if (typed_gap && (i > count || keys[i++] != "")) return
  for (; i <= count; i++) left = left letters[i]
  if (!offered[tolower(left)]++) print "+" left
}

function read(path,    line, name, in_cast, in_text) {
  while ((getline line < path) > 0) {
    if (gsub(/"""|\047\047\047/, "&", line) % 2) in_text = !in_text
    if (in_text || length(line) > 1000) continue
    sub(/^(\357\273\277)?[ \t]*/, "", line)
    if (line ~ /^\[/) {
      in_cast = line ~ /^\[\[[ \t]*cast[ \t]*\]\]/
      sub(/^\[[ \t]*/, "", line)
      if (wanted == "sheets" && (name = unquoted(line)) != "" && rest ~ /^[ \t]*\][ \t\r]*(#|$)/) offer(name)
    } else if (in_cast && wanted == "cast" && match(line, /^(name|mj_side)[ \t]*=[ \t]*/)) {
      offer(name = unquoted(substr(line, RLENGTH + 1)))
      if (line ~ /^name/ && sub(/[- ][0-9]+$/, "", name) && ++members[name] == 2) offer(name)
      cast++
    }
  }
  close(path)
}

BEGIN {
  UTF8 = "^([\302-\337]|\340[\240-\277]|[\341-\354\356\357][\200-\277]|\355[\200-\237]"
  UTF8 = UTF8 "|(\360[\220-\277]|[\361-\363][\200-\277])[\200-\277])[\200-\277]"
  # Spaces, quotes and marks of direction that are not ASCII.
  UNSEEN = "^(\342[\200\201]|\312\274|\330\234|\343\200\200|\355[\240-\277]|\357\273\277)"
  split("a a a a a a ae c e e e e i i i i . n o o o o o . . u u u u y", bare)
  for (code = 192; code < 256; code++) {
    BYTE[sprintf("%c", code)] = code
    if (bare[code % 32 + 1] ~ /[a-z]/) PLAIN[character(code)] = bare[code % 32 + 1]
  }
  PLAIN[character(338)] = PLAIN[character(339)] = "oe"
  wanted = ENVIRON["WANTED"]
  typed = ""
  count = spell(ENVIRON["TYPED"], typed_letters, typed_keys)
  for (i = 1; i <= count; i++) typed = typed typed_keys[i]
  typed_gap = typed != "" && typed_keys[count] == ""
  if (typed == "" && ENVIRON["TYPED"] != "") exit
}

!seen[$0]++ {
  path = $0 ~ /^\// ? $0 : "./" $0
  if (wanted == "random") read_random(path)
  else read(path)
}

END {
  if (cast) offer("all")
  if (cast && typed != "") offer("tous")
}
