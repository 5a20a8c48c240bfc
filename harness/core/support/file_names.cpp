#include "harness/core/support/file_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/core/support/text.hpp"

namespace crosscheck {

bool names_an_answer(std::string_view path) {
  // The short ones are parts of many other words. The long ones are not, so they may be run
  // together.
  constexpr std::array<std::string_view, 4> kShort{"out", "outs", "ans", "stdout"};
  std::string spaced;
  for (const char c : path) {
    if (std::isupper(c & 0xff) != 0 && !spaced.empty() && std::islower(spaced.back()) != 0)
      spaced += ' ';
    spaced += std::isalpha(c & 0xff) != 0 ? c : ' ';
  }
  spaced = lower_case(spaced);
  return has_any(spaced, {"output", "answer", "expected", "outfile"}) ||
         std::ranges::any_of(split_words(spaced), [&](std::string_view word) {
           return std::ranges::contains(kShort, word);
         });
}

}  // namespace crosscheck
