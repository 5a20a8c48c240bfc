# Completion for crosscheck. Where the program offers no word, bash completes file names.
_crosscheck() {
  local current=${COMP_WORDS[COMP_CWORD]} word
  COMPREPLY=()
  while IFS= read -r word; do
    [[ $word == -* && $current != -* ]] && continue
    [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
  done < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
  return 0
}
complete -o default -F _crosscheck crosscheck
