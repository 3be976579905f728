# shellcheck shell=bash
# Completion for Ludus. Each row is COMMAND|WORD|KIND|DETAIL|DESCRIPTION, made from the programs' --help.
declare -ga _ludus_rows=(
#ROWS
)

# Makes that the command being completed: its subcommands replace its parent's, and its flags join them.
_ludus_enter() {
  local row word kind detail
  commands=() takes_file=""
  for row in "${_ludus_rows[@]}"; do
    [[ $row == "$1|"* ]] || continue
    IFS='|' read -r _ word kind detail _ <<<"$row"
    case $kind in
      program) flags=() values=() ;;
      command) commands[$word]=$detail ;;
      file) takes_file=yes ;;
      flag) flags+=("$word") ;;
      value) flags+=("$word") values[$word]=$detail ;;
    esac
  done
}

_ludus() {
  local -A commands=() values=()
  local flags=() takes_file word flag="" program=${1##*/} current=$2 wanted
  [[ $program == ludus* ]] || program="ludus $program"
  _ludus_enter "$program"
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ -z $word || $word == = ]]; then
      continue
    elif [[ -n $flag ]]; then
      flag=""
    elif [[ -n ${values[$word]+set} ]]; then
      flag=$word
    elif [[ -n ${commands[$word]-} ]]; then
      _ludus_enter "${commands[$word]}"
    fi
  done

  if [[ -n $flag ]]; then
    wanted=${values[$flag]} current=${current#=}
  elif [[ $current != -* && -n $takes_file ]]; then
    wanted=FILE
  elif [[ $current != -* && ${#commands[@]} -gt 0 ]]; then
    wanted=${!commands[*]}
  else
    wanted=${flags[*]}
  fi
  COMPREPLY=()
  case $wanted in
    FILE) compopt -o default ;;
    DIR) compopt -o dirnames ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$wanted" -- "$current") ;;
  esac
}

complete -F _ludus PROGRAMS
