#include "harness/check/search/time_shares.hpp"

#include "harness/check/search/shares.hpp"

#include <bit>
#include <cmath>

namespace crosscheck {
namespace {

constexpr double kLeastCost = 0.0003;  // Seconds. Anything less is as good as free.
constexpr double kHeadStart = 1;       // Seconds, whose shares may be spent at once.
constexpr int kLeastCount = 4;
constexpr int kMemory = 32;

constexpr double kTracesForNews = 40;

std::size_t magnitude_of(const Column& column) {
  std::uint64_t bits = 0;
  for (const std::int64_t value : column) bits |= value < 0 ? ~value : value;
  return std::bit_width(bits);
}

}  // namespace

void TimeShares::Mean::add(double seconds) {
  count = std::min(count + 1, kMemory);
  logarithm += (std::log(std::max(seconds, kLeastCost)) - logarithm) / count;
}

// A length that has not been seen is taken to cost in proportion to the next below it.
double TimeShares::expected_of_length(std::size_t values) const {
  double factor = 1;
  for (std::size_t bits = std::bit_width(values) + 1; bits-- > 0; factor *= 2) {
    if (by_length_[bits].count > 0) return factor * std::exp(by_length_[bits].logarithm);
  }
  return 0;
}

double TimeShares::expected(const Input& input) const {
  double most = -kNever;
  for (Id variable = 0; variable < by_variable_.size(); ++variable) {
    const Mean& mean = by_variable_[variable][magnitude_of(input.columns[variable])];
    if (mean.count > 1) most = std::max(most, mean.logarithm);
  }
  return std::max(std::exp(most), expected_of_length(volume(input)));
}

std::size_t TimeShares::rank_of(double expected) const {
  std::size_t rank = 0;
  for (double bound = 4 * cheapest_;
       cheapest_ > 0 && expected > bound && rank < kShares.costly_cases.size(); bound *= 4)
    ++rank;
  return rank;
}

bool TimeShares::allows(double expected) const {
  const std::size_t rank = rank_of(expected);
  return rank == 0 || spent_[rank] + expected / 2 <=
                          kShares.costly_cases[rank - 1] * (clock_() - started_ + kHeadStart);
}

void TimeShares::learn_of_length(std::size_t values, double seconds) {
  by_length_[std::bit_width(values)].add(seconds);
}

void TimeShares::learn(const Input& input, double seconds) {
  learn_of_length(volume(input), seconds);
  by_variable_.resize(input.columns.size());
  for (Id variable = 0; variable < by_variable_.size(); ++variable)
    by_variable_[variable][magnitude_of(input.columns[variable])].add(seconds);
  if (++learned_ > 64 && learned_ % 64 != 0) return;
  double least = kNever;
  const auto look_at = [&](const Means& means) {
    for (const Mean& mean : means)
      least = mean.count < kLeastCount ? least : std::min(least, mean.logarithm);
  };
  look_at(by_length_);
  std::ranges::for_each(by_variable_, look_at);
  cheapest_ = least < kNever ? std::exp(least) : 0;
}

double TimeShares::patience() const {
  return cheapest_ == 0 ? kNever
                        : std::max({0.5, 20 * cheapest_, kShares.one_case * (clock_() - started_)});
}

bool TracingShare::allows() const {
  const double elapsed = clock_() - started_;
  return spent_ <= part_ * std::min(kShares.most_tracing * elapsed,
                                    kShares.least_tracing * elapsed + earned_);
}

void TracingShare::reward(double seconds) { earned_ += kTracesForNews * seconds; }

}  // namespace crosscheck
