// A small library with planted bugs. The variable BUG switches one of them on, by its name in
// bugs.txt. Each function here says whether one property holds, and knows nothing of the bugs.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace planted {

inline bool planted(const char* name) {
  const char* chosen = std::getenv("BUG");
  return chosen != nullptr && std::string(chosen) == name;
}

using Bytes = std::vector<std::uint8_t>;
using Limbs = std::vector<std::uint32_t>;
using Span = std::pair<int, int>;  // A start and a length.

struct Step {
  int kind;  // 0, 1 or 2.
  int key;
};

struct Packet {
  std::string tag;
  std::uint16_t port;
  Bytes payload;
};

// numbers.cpp
bool varints_round_trip(const std::vector<std::int64_t>& values);
bool sums_match_bytewise(const Limbs& a, const Limbs& b);
bool decimals_match_printf(std::int32_t value);
bool dates_round_trip(int days);
bool rounding_is_to_even(std::int64_t thousandths);
bool checksums_match_plain(const Bytes& data);

// texts.cpp
bool runs_round_trip(const Bytes& data);
bool utf8_round_trips(const std::vector<std::uint32_t>& points);
bool identifiers_round_trip(const std::string& name);
bool csv_round_trips(const std::vector<std::string>& fields);
bool markup_round_trips(const std::string& text);
bool packets_round_trip(const Packet& packet);

// containers.cpp
bool sort_matches_std(const std::vector<int>& values);
bool union_matches_marks(const std::vector<Span>& spans);
bool queue_matches_deque(const std::vector<Step>& steps);
bool table_matches_set(const std::vector<Step>& steps);
bool cache_matches_list(const std::vector<Step>& steps);
bool small_string_appends(const std::vector<std::string>& parts);

}  // namespace planted
