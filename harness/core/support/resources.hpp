// The files under harness/programs/resources, embedded at build time.
#pragma once

#include <string_view>

#include "crosscheck/files.hpp"

crosscheck::Files harness_resources();

namespace crosscheck {

inline std::string_view resource(std::string_view path) {
  return find_file(harness_resources(), path);
}

}  // namespace crosscheck
