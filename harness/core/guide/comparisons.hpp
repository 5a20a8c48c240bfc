// The comparisons that one run made, in order and with their operands. A Trace has only a summary
// of each site. Only code in this process is logged, and only while it is traced.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace crosscheck {

struct Comparison {
  enum class Kind : std::uint8_t {
    Numbers,   // Both are read as signed.
    Constant,  // The same, and the right one is a constant of the program.
    Texts,
    Switch,  // The right one is the address of its table, and `is_equal` says if a case matched.
  };

  std::uint64_t site;  // As in a Trace.
  std::int64_t left;
  std::int64_t right;
  Kind kind;
  std::uint8_t width;  // Of a number, in bytes.
  bool is_equal;

  bool has_numbers() const { return kind != Kind::Texts; }
  bool is_switch() const { return kind == Kind::Switch; }
  // Only a switch has any.
  std::span<const std::int64_t> cases() const {
    if (!is_switch()) return {};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* table = reinterpret_cast<const std::int64_t*>(right);
    return {table + 2, static_cast<std::size_t>(table[0])};
  }
};

// hooks/operands.h fills it. A site that has been hit hundreds of times is left out from then on.
struct ComparisonLog {
  std::uint32_t count;
  std::uint32_t bytes_used;
  std::array<Comparison, 4096> entries;
  std::array<char, 16384> bytes;

  std::span<const Comparison> all() const { return {entries.data(), count}; }
  // It copies only the part that is in use.
  void assign(const ComparisonLog& other) {
    std::copy_n(other.entries.data(), count = other.count, entries.data());
    std::copy_n(other.bytes.data(), bytes_used = other.bytes_used, bytes.data());
  }
  // A text operand is a place in `bytes`, and then 8 bits for its length.
  std::string_view text(std::int64_t operand) const {
    return {bytes.data() + (operand >> 8), static_cast<std::size_t>(operand & 0xff)};
  }
};

// While one exists, the log, which starts empty, is filled. A null one is left alone.
class LoggedComparisons {
 public:
  explicit LoggedComparisons(ComparisonLog* log);
  LoggedComparisons(const LoggedComparisons&) = delete;
  ~LoggedComparisons();
};

}  // namespace crosscheck
