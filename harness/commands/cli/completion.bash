# Completion for crosscheck: the words that the program offers, and file names where one can stand.
_crosscheck() {
  local current=${COMP_WORDS[COMP_CWORD]} word takes_files=
  COMPREPLY=()
  while IFS= read -r word; do
    # Options are offered only once the command is complete, which is also where files begin.
    [[ $word == -* && $current != -* ]] && takes_files=yes && continue
    [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$word")
  done < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
  [[ $takes_files ]] && mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  [[ $takes_files ]] && compopt -o filenames 2>/dev/null # So that bash quotes them.
  return 0
}
complete -o default -F _crosscheck crosscheck
