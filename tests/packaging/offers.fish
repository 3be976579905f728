# Prints LINE|WORD for each word that fish offers at the end of each line of the input.
set -p fish_complete_path $argv[1]/fish/vendor_completions.d
set -p PATH $argv[1]/../bin
while read -l line
    for offer in (complete -C "$line")
        echo "$line|"(string split -f1 \t -- $offer)
    end
end
