#include "harness/programs/toolchain/places.hpp"

#include <fmt/format.h>
#include <charconv>
#include <set>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::uint32_t number_at(std::string_view text, int base = 10) {
  std::uint32_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, base);
  return number;
}

}  // namespace

Places read_places(std::string_view listing) {
  Places places;
  const std::vector<std::string_view> words = split_words(listing);
  for (std::size_t i = 0; i + 1 < words.size(); i += 2)
    places[number_at(words[i])].push_back(number_at(words[i + 1]));
  return places;
}

// A place is the address after a call to a hook. A block runs from one such call to the next.
std::string listing_of(std::string_view disassembly, std::string_view source) {
  const std::string own = fmt::format("/{}:", source);
  std::set<std::pair<std::uint32_t, std::uint32_t>> rows;
  std::uint32_t line = 0;
  std::uint32_t block = 0;
  std::uint32_t start = 0;  // A program that is not position-independent starts above 0.
  std::string_view call;
  for (const std::string_view text : split_lines(disassembly)) {
    if (text.ends_with(">:")) {
      if (start == 0) start = number_at(text, 16);
      block = line = 0;
    } else if (!text.starts_with(' ')) {
      const std::size_t at = text.find(own);
      if (at != std::string_view::npos)
        line = number_at(text.substr(at + own.size()));
      else if (text.contains('/'))
        line = 0;
    } else {
      const std::uint32_t address = number_at(trim(text), 16) - (start & ~0x3fffffU);
      if (call.ends_with("_pc>")) block = address;
      if (!call.empty() && line == 0) rows.emplace(address, 0);
      call = has_any(text, {"<__sanitizer_cov_trace_"}) ? text : "";
      if (block != 0 && line != 0 && call.empty()) rows.emplace(block, line);
    }
  }
  std::string listing;
  for (const auto& [place, its_line] : rows) listing += fmt::format("{} {}\n", place, its_line);
  return listing;
}

}  // namespace crosscheck
