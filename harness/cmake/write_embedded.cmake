# Writes the source file for crosscheck_embed.
function(literal hex result)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

file(READ "${SOURCE}.list" files)
list(LENGTH files count)
set(entries "")
foreach(file IN LISTS files)
  file(RELATIVE_PATH name "${FOLDER}" "${file}")
  string(HEX "${name}" name)
  file(READ "${file}" content HEX)
  literal("${name}" name)
  literal("${content}" content)
  string(APPEND entries "      {${name}, ${content}},\n")
endforeach()
file(WRITE "${SOURCE}" "#include <crosscheck/files.hpp>

crosscheck::Files ${FUNCTION}() {
  static constexpr crosscheck::File files[] = {
${entries}      {}};
  return {files, std::size_t{${count}}};
}
")
