// Files built into a program by the CMake function crosscheck_embed.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace crosscheck {

struct File {
  std::string_view path;
  std::string_view content;
};

using Files = std::span<const File>;

inline std::string_view find_file(Files files, std::string_view path) {
  for (const File& file : files) {
    if (file.path == path) return file.content;
  }
  throw std::invalid_argument("no embedded file named " + std::string(path));
}

}  // namespace crosscheck
