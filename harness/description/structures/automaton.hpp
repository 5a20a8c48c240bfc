// A regular expression over printable ASCII, as a least deterministic automaton.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "harness/core/support/interval.hpp"

namespace crosscheck {

class Automaton {
 public:
  using State = std::int32_t;  // It starts in 0.
  static constexpr State kDead = -1;

  // Throws std::invalid_argument with the reason.
  explicit Automaton(const std::string& pattern);

  std::size_t states() const { return next_.size(); }
  bool accepts(State state) const { return state != kDead && accepting_[state] != 0; }
  State next(State state, std::int64_t letter) const {
    return state == kDead || letter < ' ' || letter > '~' ? kDead : next_[state][letter - ' '];
  }
  bool accepts(std::span<const std::int64_t> word) const;

  // The characters that it can take, and the lengths that a match can have.
  std::vector<std::int64_t> alphabet() const;
  Interval lengths() const { return lengths_; }

  static void fields(auto& self, auto visit) { visit(self.next_, self.accepting_, self.lengths_); }

 private:
  void build(const std::string& posix);
  Interval find_lengths() const;

  std::vector<std::array<State, '~' - ' ' + 1>> next_;
  std::vector<std::uint8_t> accepting_;
  Interval lengths_;
};

// posix.cpp. Throws std::invalid_argument with the reason and the place.
std::string as_posix(const std::string& pattern);

}  // namespace crosscheck
