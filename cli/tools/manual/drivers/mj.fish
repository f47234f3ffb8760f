# The same choice as mj's own.
function __mj_in_french
  set -l locale (string match -v '' -- $LC_ALL $LC_MESSAGES $LANG C)[1]
  set -l preferred (string split : -- "$LANGUAGE")
  string match -qr '^(C|POSIX)(\.|$)' -- $locale; and set preferred
  for name in $MJ_LANG $preferred $locale
    switch (string replace -r '[-_.].*' '' -- $name | string lower)
      case fr french français francais
        return 0
      case en english anglais
        return 1
    end
  end
  return 1
end

# Print the value of a key, in a list of keys and values.
function __mj_find --argument-names key
  set -l place (contains --index -- $key $argv[2..-1]); or return
  test (math $place % 2) = 1; and printf '%s\n' $argv[(math $place + 2)]
end

# Print the words of some menus, each after `lead`. Fish keeps those that fit.
function __mj_offer --argument-names lead stem
  set -l rows
  set -l usual
  set -l spare
  set -l column 3
  __mj_in_french; and set column 4
  for menu in $argv[3..-1]
    __mj_menu $menu
    while set -q rows[1]
      set -a usual (string split -n ' ' -- $rows[1])\t$rows[$column]
      set -a spare (string split -n ' ' -- $rows[2])\t$rows[$column]
      set -e rows[1..4]
    end
  end
  string match -qr -- '^'(string escape --style=regex -- $stem) $usual; or set -a usual $spare
  printf '%s\n' $lead$usual
end

# Print the cast, sheets or random tables. Fish shows a completion nothing of the line past the cursor's word.
function __mj_live --argument-names lead stem wanted
  set stem (string replace -a \\ '' -- $stem)
  for left in (__mj_names $wanted "$stem" (commandline -op) | string sub -s 2)
    printf '%s\n' "$lead$stem$left"
  end
end

function __mj_complete
  set -l menus
  set -l takes
  set -l slots
  set -l steps
  set -l games
  set -l slot
  set -l ended
  set -l position 1
  set -l words (commandline -opc)
  set -e words[1]

  __mj_place mj
  for word in $words
    if set -q slot[1]
      set slot
    else if test -z "$ended"; and contains -- $word --
      set ended 1
    else if test -z "$ended"; and string match -qr -- '^-[-a-zA-Z]' $word
      set slot (__mj_find (string replace -r -- '^-\w+(\w)$' '-$1' $word) $takes)
    else if test $position = 1; and set -l place (__mj_find $word $steps)
      __mj_place $place
      if set -q games[1]; and set -l game (__mj_game (commandline -op)); and set place (__mj_find "$game" $games)
        __mj_place $place
      end
    else if test $position -lt (count $slots)
      set position (math $position + 1)
    end
  end

  set -l lead ''
  set -l stem (commandline -ct | string replace -r -- '^["\']' '')[1]
  if set -q slot[1]
    true
  else if test -z "$ended"; and set -l parts (string match -r -- '^(--[^=]*)=(.*)' "$stem")
    set slot (__mj_find $parts[2] $takes)
    set lead $parts[2]=
    set stem $parts[3]
  else if test -z "$ended"; and string match -q -- '-*' "$stem"
    set slot options
  else
    set slot $slots[$position]
  end
  if string match -q -- '*,' "$slot"; and set -l parts (string match -r -- '^(.*,)(.*)' "$stem")
    set lead $lead$parts[2]
    set stem $parts[3]
  end

  switch "$slot"
    case '' nothing
    case file
      printf '%s\n' $lead(complete -C "__mj_no_such_command $stem")
    case folder
      printf '%s\n' $lead(complete -C "__mj_no_such_command $stem" | string match -- '*/')
    case 'live:*'
      __mj_live $lead "$stem" (string match -r -- ':(.*),' $slot)[2]
    case options
      test -n "$ended"; or __mj_offer '' "$stem" $menus
    case '*'
      __mj_offer $lead "$stem" (string trim -r -c , -- $slot)
  end
end

complete -c mj -e
complete -c mj -f -a '(__mj_complete)'
