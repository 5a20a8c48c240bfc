#include "harness/library/run/argument_names.hpp"

#include <algorithm>
#include <array>

#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

// Words that can end a type which has several, as in `unsigned long` and `Point const`.
constexpr std::array<std::string_view, 6> kTypeWords{"int",   "long",   "char",
                                                     "short", "double", "const"};

// From its opening parenthesis on. Empty if the source has no list.
std::string_view parameter_list(std::string_view source) {
  if (source.starts_with('[')) source = trim(source.substr(source.find(']') + 1));
  return source.starts_with('(') ? source : "";
}

// Splits the list at the commas that no bracket encloses.
std::vector<std::string_view> declarations_in(std::string_view list) {
  std::vector<std::string_view> declarations;
  int depth = 1;
  for (std::size_t start = 1, at = 1; at < list.size() && depth > 0; ++at) {
    if (list[at] == '(' || list[at] == '<') ++depth;
    if (list[at] == ')' || list[at] == '>') --depth;
    if (depth > 1 || (depth == 1 && list[at] != ',')) continue;
    declarations.push_back(trim(list.substr(start, at - start)));
    start = at + 1;
  }
  return declarations;
}

// The last word is a name if a whole type comes before it.
std::string declared_name(std::string_view declaration) {
  const std::size_t start = declaration.find_last_of("( &*>:") + 1;
  const std::string_view word = declaration.substr(start);
  const std::string_view type = trim(declaration.substr(0, start));
  const bool is_whole_type = !type.empty() && type != "const" && !type.ends_with(':');
  return is_whole_type && !std::ranges::contains(kTypeWords, word) ? std::string(word) : "";
}

}  // namespace

std::vector<std::string> argument_names(std::string_view source) {
  std::vector<std::string> names;
  for (const std::string_view declaration : declarations_in(parameter_list(source))) {
    if (!declaration.empty() && declaration != "void") names.push_back(declared_name(declaration));
  }
  return names;
}

}  // namespace crosscheck::library
