#pragma once

#include <cstddef>
#include <set>
#include <vector>

namespace crosscheck {

struct SetCover {
  std::vector<std::size_t> chosen;
  bool proven = true;  // That no fewer would do. The search for fewer has a limit.
};

// The fewest of the sets whose union is the union of them all. Earlier sets win ties.
SetCover smallest_cover(const std::vector<std::set<std::size_t>>& sets);

}  // namespace crosscheck
