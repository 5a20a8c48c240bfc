// Gives a layout types and names, and writes it in the input language.
#pragma once

#include <string>

#include "harness/description/infer/layout.hpp"

namespace crosscheck {

std::string text_of(const Layout& layout, const std::vector<Lines>& inputs);

}  // namespace crosscheck
