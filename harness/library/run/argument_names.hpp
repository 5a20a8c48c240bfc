// The names of a property's arguments, from its source as a macro has quoted it. Saved cases go by
// these names.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosscheck::library {

// "(const std::map<int, int>& sizes, unsigned long)" gives "sizes" and "". The list may follow a
// lambda's captures. Any other expression shows no names, and gives none.
std::vector<std::string> argument_names(std::string_view source);

}  // namespace crosscheck::library
