#include "harness/check/findings/near_pass.hpp"

#include "harness/core/support/sequences.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {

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
