# shellcheck shell=bash
# Prints LINE|WORD for each word that bash offers at the end of each line of the input.
# shellcheck source=packaging/completions/ludus.bash
source "$1/bash-completion/completions/ludus"
while IFS= read -r line; do
  read -ra COMP_WORDS <<<"$line"
  [[ $line != *" " ]] || COMP_WORDS+=("")
  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
  read -r _ _ completer _ < <(complete -p "${COMP_WORDS[0]}")
  "$completer" "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}"
  for word in "${COMPREPLY[@]}"; do echo "$line|$word"; done
done
