#include "harness/core/choices/odometer.hpp"

#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

// The walk is shared where it has this many branches for each worker, so their parts are about
// equal.
constexpr double kBranchesForEach = 64;

}  // namespace

std::uint64_t Odometer::owner() const {
  std::uint64_t hash = 0;
  for (const Digit& digit : digits_) hash = mix(hash, static_cast<std::uint64_t>(digit.value));
  return hash % workers_;
}

Wide Odometer::take(Wide count) {
  const double enough = kBranchesForEach * static_cast<double>(workers_);
  const bool is_shared = width_ < enough && width_ * static_cast<double>(count) >= enough;
  width_ *= static_cast<double>(count);
  if (dice_) return dice_->next() % count;
  if (read_ == digits_.size()) {
    const Wide first = is_shared ? (worker_ + owner()) % workers_ : 0;
    if (first >= count) anothers_ = read_;
    digits_.push_back({std::min(first, count - 1), count, is_shared});
  }
  is_unsteady |= digits_[read_].count != count;
  return std::min(digits_[read_++].value, count - 1);
}

void Odometer::fill(Choice& choice, const std::vector<Wide>& among) {
  if (choice.kind == Choice::Kind::Raw) {
    met_unknown_range = true;
    choice.bits = mix(choice.bits, read_);
    return;
  }
  Interval range = choice.range();
  if (choice.kind == Choice::Kind::Length && range.hi == size_) {
    has_cut_lists = true;
    range.hi = longest_;
  }
  choice.set(among.empty() ? range.lo + take(range.width())
                           : among[static_cast<std::size_t>(take(among.size()))]);
}

bool Odometer::is_own() const {
  return std::ranges::any_of(digits_, &Digit::is_shared) ? !anothers_ : owner() == worker_;
}

void Odometer::start_at_random(std::uint64_t seed) {
  start_at_first();
  dice_ = Dice::from_bits(seed);
}

void Odometer::start_at_first() {
  dice_.reset();
  digits_.clear();
  read_ = 0;
  width_ = 1;
}

bool Odometer::advance() {
  is_unsteady |= read_ < digits_.size();
  if (anothers_) digits_.resize(*std::exchange(anothers_, std::nullopt));
  read_ = 0;
  width_ = 1;
  for (; !digits_.empty(); digits_.pop_back()) {
    Digit& last = digits_.back();
    last.value += last.is_shared ? workers_ : 1;
    if (last.value < last.count) return true;
  }
  return false;
}

}  // namespace crosscheck
