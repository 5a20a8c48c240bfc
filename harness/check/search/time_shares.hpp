// Shares the time of a timed search by what things are measured to cost.
#pragma once

#include <array>

#include "harness/core/support/clock.hpp"
#include "harness/description/input/input.hpp"

namespace crosscheck {

// Keeps costly cases from starving cheap ones.
//
// A case may be costly for its length, or for one number, such as the days that a brute force steps
// through. So a mean cost is kept for each order of magnitude of the length, and of each variable,
// and a case is expected to cost the greatest of its means. Cases that cost over 4, 16, 64 and 256
// times what the cheapest do each have a small share of the clock.
class TimeShares {
 public:
  explicit TimeShares(Clock clock = now) : clock_(clock) {}

  // In seconds. 0 if nothing is known yet.
  double expected(const Input& input) const;
  double expected_of_length(std::size_t values) const;

  bool allows(double expected) const;
  void charge(double expected, double seconds) { spent_[rank_of(expected)] += seconds; }
  void learn(const Input& input, double seconds);
  void learn_of_length(std::size_t values, double seconds);

  // How long one case may take, before it is given up.
  double patience() const;

 private:
  // Of logarithms, so that a pause or a cold start weighs little. It forgets old values.
  struct Mean {
    double logarithm = 0;
    int count = 0;
    void add(double seconds);
  };
  using Means = std::array<Mean, 65>;  // By bit width.

  std::size_t rank_of(double expected) const;

  Means by_length_{};
  std::vector<Means> by_variable_;
  std::array<double, 5> spent_{};
  double cheapest_ = 0;  // 0 until it is known.
  std::uint64_t learned_ = 0;
  Clock clock_;
  double started_ = clock_();
};

// Gives tracing time while it shows something new, and little when it does not.
class TracingShare {
 public:
  // `part` is of all the time that tracing gets.
  explicit TracingShare(double part, Clock clock = now) : part_(part), clock_(clock) {}

  bool allows() const;
  void charge(double seconds) { spent_ += seconds; }
  // A trace that took so long has reached something new.
  void reward(double seconds);

 private:
  double part_;
  double spent_ = 0;
  double earned_ = 0;
  Clock clock_;
  double started_ = clock_();
};

}  // namespace crosscheck
