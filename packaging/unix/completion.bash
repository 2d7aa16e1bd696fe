# Bash completion for hopstep. Commands, options and their values are read from the program's own
# --help, so they cannot go out of date.

_hopstep() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=() help words value
    # Bash splits --coach=warn into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=

    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} =~ ^[a-z]+$ ]]; then
        command=("${COMP_WORDS[@]:1:COMP_CWORD > 2 ? 2 : 1}")
    fi
    help=$("${1/#\~\//$HOME/}" "${command[@]}" --help 2>/dev/null)
    value=$(awk -v option="$previous" '/^  --[^ ]+ [^ ]/ && $1 == option { print $2 }' <<<"$help")

    local files=false
    if [[ $value == *'|'* ]]; then
        words=$(tr '|' '\n' <<<"$value" | grep -v '[A-Z]')
    elif [[ $previous == --board ]]; then
        words='t4 t5 t6 t7 t8 t9 t10 english european'
    elif [[ $value ]]; then
        [[ $value == *FILE* || $value == *.* ]] && files=true
    elif [[ $current == -* ]]; then
        words=$(awk '/^  --/ { print $1 }' <<<"$help")
    else
        ((COMP_CWORD > 2)) || words=$(awk -v depth="$COMP_CWORD" \
            '/^Commands/ { listed = 1 } !NF { listed = 0 } listed && /^  / { print $depth }' \
            <<<"$help" | uniq)
        [[ ${help%%$'\n'*} == *FILE* ]] && files=true
    fi

    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
    if $files; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    fi
}

complete -F _hopstep hopstep
