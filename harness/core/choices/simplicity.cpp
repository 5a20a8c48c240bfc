#include "harness/core/choices/simplicity.hpp"

#include <array>
#include <numeric>

namespace crosscheck {
namespace {

constexpr auto kAsciiInOrder = [] {
  const auto class_of = [](int c) {
    return c >= 'a' && c <= 'z'   ? 0
           : c >= 'A' && c <= 'Z' ? 1
           : c >= '0' && c <= '9' ? 2
           : c >= ' ' && c <= '~' ? 3
                                  : 4;
  };
  std::array<int, 128> codes{};
  std::ranges::iota(codes, 0);
  std::sort(codes.begin(), codes.end(),
            [&](int a, int b) { return std::pair(class_of(a), a) < std::pair(class_of(b), b); });
  return codes;
}();

constexpr auto kAsciiRanks = [] {
  std::array<int, 128> ranks{};
  for (int rank = 0; rank < 128; ++rank) ranks[kAsciiInOrder[rank]] = rank;
  return ranks;
}();

constexpr Interval kAscii{0, 127};

}  // namespace

Wide rank_of(const Choice& choice) {
  if (!choice.has_known_range()) return choice.has_value() ? choice.bits : 0;
  const Wide value = choice.value();
  if (choice.kind == Choice::Kind::Letter)
    return kAscii.has(value) ? kAsciiRanks[value] : value < 0 ? Wide{choice.most} - value : value;
  const Wide away = value - choice.simplest();
  return 2 * magnitude(away) - (away > 0 ? 1 : 0);
}

Wide letter_ranked(Wide rank) { return kAscii.has(rank) ? kAsciiInOrder[rank] : rank; }

std::size_t count_values(const Choices& choices) {
  return std::ranges::count_if(choices, &Choice::has_value);
}

std::strong_ordering compare_choices(const Choices& a, const Choices& b) {
  const auto ranks = [](const Choices& choices) {
    std::vector<Wide> all{count_values(choices)};
    for (const Choice& choice : choices) {
      if (choice.has_value()) all.push_back(rank_of(choice));
    }
    return all;
  };
  return ranks(a) <=> ranks(b);
}

}  // namespace crosscheck
