#include "harness/findings/near_pass.hpp"

#include <numeric>

#include "harness/input/print.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

std::size_t edit_distance(const std::vector<std::string_view>& one,
                          const std::vector<std::string_view>& other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const auto& item : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t kept = diagonal + (item == other[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({kept, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

const Case* nearest_to(const Case& failing, const std::deque<Case>& passing) {
  if (volume(failing.input()) > kMostComparedValues) return nullptr;
  const auto tokens = split_words(failing.text());
  const Case* nearest = nullptr;
  const auto size = [](const Case& one) { return size_of(one.problem().format(), one.input()); };
  std::size_t least = std::max<std::size_t>(2, tokens.size() / 2);
  for (const Case& one : passing) {
    const std::size_t changed = edit_distance(tokens, split_words(one.text()));
    if (changed > least || (changed == least && nearest != nullptr && size(one) < size(*nearest)))
      continue;
    least = changed;
    nearest = &one;
  }
  return nearest;
}

}  // namespace crosscheck
