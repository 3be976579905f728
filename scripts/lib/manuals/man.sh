# shellcheck shell=bash disable=SC2154  # help.sh sets the variables
# Prints the parts of a man page, for the command whose help was read last.

roff() {
  local text=${1//\\/\\e}
  printf '\\&%s\n' "${text//-/\\-}"
}

man_entry() {
  echo .TP
  echo .B
  roff "$1"
  roff "$2"
}

man_arguments() {
  local entry names value description default variable choices
  for entry in "${positionals[@]}"; do man_entry "${entry%%"$field"*}" "${entry#*"$field"}"; done
  for entry in "${options[@]}"; do
    IFS=$field read -r names value description default variable choices <<<"$entry"
    [[ $names != -h,--help || $1 == with-help ]] || continue
    man_entry "${names//,/, }${value:+ $value}" "${description%.}${choices:+: ${choices// /, }}."
    [[ -z $default ]] || roff "The default is $default."
    [[ -z $variable ]] || roff "The variable is $variable."
  done
}

# man_footer [SAID_BEFORE] leaves out the paragraphs that are in that text: subcommands repeat their parents'.
man_footer() {
  local line paragraph=""
  for line in "${footer[@]}" ""; do
    if [[ -n $line ]]; then
      paragraph+=${paragraph:+$'\n'}$line
    elif [[ -n $paragraph ]]; then
      [[ ${1-} == *"${paragraph//$'\n'/ }"* ]] || man_paragraph "$paragraph"
      paragraph=""
    fi
  done
}

# An example or a table keeps its lines.
man_paragraph() {
  local line
  echo .PP
  if [[ $1 == Example* || $1 == *"  "* ]]; then echo .nf; fi
  while IFS= read -r line; do roff "$line"; done <<<"$1"
  echo .fi
}

# man_start NAME SECTION
man_start() {
  local summary=${about%%. *}
  printf '.TH %s %s %s "Ludus %s" Ludus\n.nh\n.ad l\n.SH NAME\n' "${1^^}" "$2" "$date" "$version"
  printf '%s \\- %s\n.SH SYNOPSIS\n' "$1" "${summary,}"
  roff "$usage"
  echo .SH DESCRIPTION
  roff "${about%.}."
  man_footer
  echo .SH OPTIONS
  man_arguments with-help
  ((${#subcommands[@]} == 0)) || echo .SH COMMANDS
}

man_heading() {
  echo .SS
  roff "$1"
  roff "$2"
}

# man_command NAMES SAID_BEFORE
man_command() {
  man_heading "$usage" "${about%.}."
  [[ $1 != *,* ]] || roff "It is also called ${1#*,}."
  man_arguments without-help
  man_footer "$2"
}
