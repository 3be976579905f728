# shellcheck shell=bash disable=SC2034  # the writers read what this sets
# Reads the --help text that CLI11 prints.

# Parts the fields of an entry. Unlike a tab, it lets `read` keep the empty ones.
field=$'\x1f'

# add_entry SECTION HEAD DESCRIPTION. A head is like "--port N=7373 (Env:LUDUS_PORT)", or "class, classes".
add_entry() {
  local description=$3 names rest value="" default="" variable="" choices=""
  read -r names rest <<<"${2//, /,}"
  case $1 in
    positionals) positionals+=("$names$field$description") ;;
    subcommands) subcommands+=("$names$field$description") ;;
    options)
      if [[ $rest =~ \(Env:([A-Z_]+)\) ]]; then variable=${BASH_REMATCH[1]}; fi
      if [[ $description =~ ^(.*)\ \[(LUDUS_[A-Z_]+)\]$ ]]; then
        description=${BASH_REMATCH[1]} variable=${BASH_REMATCH[2]}
      fi
      if [[ $rest =~ ^([A-Z][][A-Z/_]*)([:= ]|$) ]]; then value=${BASH_REMATCH[1]}; fi
      if [[ $rest =~ ^[^\ ]*=([^ ]+) || $rest =~ \ \[([^]]+)\] ]]; then default=${BASH_REMATCH[1]}; fi
      if [[ $rest =~ :\{([^}]+)\} ]]; then choices=${BASH_REMATCH[1]//,/ }; fi
      options+=("$names$field$value$field$description$field$default$field$variable$field$choices")
      ;;
  esac
}

# read_help COMMAND... sets about, usage, and the arrays positionals, options, subcommands and footer.
read_help() {
  local column=30 text lines line next index section=about
  about="" usage="" positionals=() options=() subcommands=() footer=()
  text=$("$@" --help)
  mapfile -t lines <<<"$text"
  for ((index = 0; index < ${#lines[@]}; ++index)); do
    line=${lines[index]}
    if [[ $section == about && ${line,,} == usage:* ]]; then
      usage=${line#*: } section=""
    elif [[ $section == about ]]; then
      about+=${about:+ }$line
    elif [[ ${line,,} =~ ^(positionals|subcommands):$ ]]; then
      section=${BASH_REMATCH[1]}
    elif [[ $section != footer && $line == [A-Z]*: && ${lines[index + 1]-} =~ ^\ +- ]]; then
      section=options
    elif [[ $section == footer || $line == [!\ ]* ]]; then
      section=footer footer+=("$line")
    elif [[ -n $line ]]; then
      next=""
      while [[ ${lines[index + 1]-} =~ ^\ {$column}\ *(.*) ]]; do next+=" ${BASH_REMATCH[1]}" index=$((index + 1)); done
      # A head that is too long for its column has the description on the next line.
      if [[ -n $next && (${line:column-2:2} != "  " || ${line:column} == \(Env:*) ]]; then
        add_entry "$section" "$line" "${next# }"
      else
        add_entry "$section" "${line:0:column}" "${line:column}$next"
      fi
    fi
  done
}

# A subcommand with a --version of its own is a program in its own right, and takes no flag of its parent's.
is_program() {
  [[ " ${options[*]}" == *" --version$field"* ]]
}
