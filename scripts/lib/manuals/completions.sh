# shellcheck shell=bash disable=SC2154  # help.sh sets the variables
# Prints the rows of the table that the scripts in packaging/completions read: 'COMMAND|WORD|KIND|DETAIL|DESCRIPTION'.
#   command  a subcommand, whose full name is the detail
#   program  COMMAND takes no flag of its parents'
#   flag     a flag without a value
#   value    a flag with one. The detail is FILE, DIR, or the choices if there are any
#   file     COMMAND takes a file's name

# Every shell reads the same quoting if there is no apostrophe or backslash.
completion_row() {
  local description=${5-}
  description=${description//[\\|]/}
  printf "'%s|%s|%s|%s|%s'\n" "$1" "$2" "$3" "${4-}" "${description//\'/’}"
}

# The client names a flag's choices in words: "day, week, month or all (the default)".
choices_in() {
  local list=${1// (the default)/}
  [[ $list =~ ^[a-z_]+(,\ [a-z_]+)*\ or\ [a-z_]+$ ]] || return 0
  list=${list/ or / }
  echo "${list//,/}"
}

# completion_rows COMMAND, for the command whose help was read last.
completion_rows() {
  local entry name names value description choices
  if is_program; then completion_row "$1" "" program; fi
  if [[ " ${positionals[*]}" == *" FILE$field"* ]]; then completion_row "$1" "" file; fi
  for entry in "${options[@]}"; do
    IFS=$field read -r names value description _ _ choices <<<"$entry"
    [[ $names != -h,--help ]] || is_program || continue
    if [[ $value == FILE || $value == DIR ]]; then choices=$value; fi
    for name in ${names//,/ }; do
      if [[ -n $value ]]; then
        completion_row "$1" "$name" value "${choices:-$(choices_in "$description")}" "$description"
      else
        completion_row "$1" "$name" flag "" "$description"
      fi
    done
  done
  for entry in "${subcommands[@]}"; do
    IFS=$field read -r names description <<<"$entry"
    for name in ${names//,/ }; do completion_row "$1" "$name" command "$1 ${names%%,*}" "$description"; done
  done
}
