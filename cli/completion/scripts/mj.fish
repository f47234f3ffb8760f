# Tab asks mj what the line can take next. Fish shows a completion nothing of the line past the cursor.
function __mj_complete
  set -l mj (commandline -opc | string replace -r '^~' $HOME)[1]
  set -l word (commandline -ct | string replace -ra '(?<!\\\\)["\']|\\\\(?!\\\\)' '')[1]
  command -q $mj; or set mj mj
  for answer in (command $mj __complete (commandline -cp | string collect) 2>/dev/null)
    switch $answer
      case '+*'
        printf '%s\n' "$word"(string sub -s 2 -- $answer)
      case file folder
        set -l parts (commandline -ct | string match -r '^(--[^=]*=|)(.*)')
        set -l paths (complete -C "__mj_no_such_command $parts[3]")
        test $answer = folder; and set paths (string match -- '*/' $paths)
        printf '%s\n' $parts[2]$paths
    end
  end
end
complete -c mj -e
complete -c mj -f -a '(__mj_complete)'
