# Completion for Ludus. Each row is COMMAND|WORD|KIND|DETAIL|DESCRIPTION, made from the programs' --help.
set -g __ludus_rows \
#ROWS

# Prints the rows of a command.
function __ludus_rows_of
    string match -- "$argv[1]|*" $__ludus_rows
end

# __ludus_offer KINDS ROW... prints the words of those kinds, with their descriptions.
function __ludus_offer
    string replace -rf -- '^[^|]*\|([^|]*)\|(?:'$argv[1]')\|[^|]*\|' '$1\t' $argv[2..] ''
end

# __ludus_detail WORD KIND ROW... prints the detail of that row, and fails if there is none.
function __ludus_detail
    set -l word (string escape --style=regex -- $argv[1])
    string replace -rf -- '^[^|]*\|'$word'\|'$argv[2]'\|([^|]*)\|.*' '$1' $argv[3..] ''
end

function __ludus_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l program (string replace -r '.*/' '' -- $words[1])
    string match -q 'ludus*' -- $program; or set program "ludus $program"
    set -l own (__ludus_rows_of $program)
    set -l all $own
    set -l flag
    for word in $words[2..]
        if test -n "$flag"
            set flag
        else if __ludus_detail $word value $all >/dev/null
            set flag $word
        else if set -l command (__ludus_detail $word command $own)
            set own (__ludus_rows_of $command)
            __ludus_detail '' program $own >/dev/null; and set all
            set -a all $own
        end
    end

    if test -n "$flag"
        set -l wanted (__ludus_detail $flag value $all)[-1]
        switch $wanted
            case FILE
                __fish_complete_path $current
            case DIR
                __fish_complete_directories $current
            case '*'
                string split -n ' ' -- $wanted
        end
    else if string match -q -- '-*' $current
        __ludus_offer 'flag|value' $all
    else if __ludus_detail '' file $own >/dev/null
        __fish_complete_path $current
    else
        __ludus_offer command $own; or __ludus_offer 'flag|value' $all
    end
end

for program in PROGRAMS
    complete -c $program -e
    complete -c $program -f -a '(__ludus_complete)'
end
