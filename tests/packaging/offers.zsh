# Prints LINE|WORD for each word that zsh offers at the end of each line of the input.
fpath=("$1/zsh/site-functions" $fpath)
autoload -U compinit
compinit -u -D

# The real ones work only inside the line editor.
compadd() { for word in ${@:#--}; do print -r -- "$line|$word"; done }
_describe() { compadd ${${(P)2}%%:*} }

while IFS= read -r line; do
  words=(${=line})
  [[ $line != *" " ]] || words+=("")
  CURRENT=$#words PREFIX=$words[-1] service=$words[1]
  $_comps[$service]
done
