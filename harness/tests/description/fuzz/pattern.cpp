// A pattern is refused, or it means what it does in ECMAScript. Its last line is a text to match.
#include <regex>

#include "harness/core/support/text.hpp"
#include "harness/description/structures/automaton.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace crosscheck;
  const std::string all(reinterpret_cast<const char*>(data), size);
  const std::string pattern = all.substr(0, all.find('\n'));
  // std::regex backtracks, so its texts are short.
  const std::string text = all.substr(std::min(pattern.size() + 1, size), 5);
  try {
    const Automaton automaton(pattern);
    // Here we follow Python, or libstdc++ follows POSIX.
    if (has_any(pattern, {"[]", "[^]", "{,", "[.", "[="}) || pattern.size() > 24 ||
        std::ranges::any_of(text, [](char c) { return c < ' ' || c > '~'; }))
      return 0;
    const std::vector<std::int64_t> word(text.begin(), text.end());
    if (automaton.states() < 30 &&
        automaton.accepts(word) != std::regex_match(text, std::regex(pattern)))
      __builtin_trap();
  } catch (const std::invalid_argument&) {
    return 0;
  } catch (const std::regex_error&) {
    return 0;
  }
  return 0;
}
