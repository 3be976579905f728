#compdef PROGRAMS
# Completion for Ludus. Each row is COMMAND|WORD|KIND|DETAIL|DESCRIPTION, made from the programs' --help.
local -a rows=(
#ROWS
)
local -A targets values
local -a flags subcommands
local takes_file word flag program=${service:t}

# Makes that the command being completed: its subcommands replace its parent's, and its flags join them.
_ludus_enter() {
  local row
  local -a part
  targets=() subcommands=() takes_file=
  for row in ${(M)rows:#$1\|*}; do
    part=("${(@s:|:)row}")
    case $part[3] in
      program) flags=() values=() ;;
      command) subcommands+=("$part[2]:$part[5]") targets[$part[2]]=$part[4] ;;
      file) takes_file=yes ;;
      flag) flags+=("$part[2]:$part[5]") ;;
      value) flags+=("$part[2]:$part[5]") values[$part[2]]=$part[4] ;;
    esac
  done
}

[[ $program == ludus* ]] || program="ludus $program"
_ludus_enter $program
for word in "${(@)words[2,CURRENT-1]}"; do
  if [[ -n $flag ]]; then
    flag=
  elif (( ${+values[$word]} )); then
    flag=$word
  elif (( ${+targets[$word]} )); then
    _ludus_enter $targets[$word]
  fi
done
if [[ $PREFIX == --*=* ]]; then
  flag=${PREFIX%%=*}
  compset -P 1 '*='
fi

if [[ -n $flag ]]; then
  case $values[$flag] in
    FILE) _files ;;
    DIR) _files -/ ;;
    *) compadd -- ${=values[$flag]} ;;
  esac
elif [[ $PREFIX != -* && -n $takes_file ]]; then
  _files
elif [[ $PREFIX != -* && $#subcommands -gt 0 ]]; then
  _describe command subcommands
else
  _describe flag flags
fi
