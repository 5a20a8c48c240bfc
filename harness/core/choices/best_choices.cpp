#include "harness/core/choices/best_choices.hpp"

#include "harness/core/choices/byte_lists.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck {

BestChoices::BestChoices(Choices failing, const ChoiceTrial& given)
    : trial(given), best_(std::move(failing)) {
  if (trial.log != nullptr && !byte_lists(best_).empty() && trial.fails(best_)) note_seals();
}

void BestChoices::note_seals() {
  seals_.clear();
  if (trial.log == nullptr) return;
  for (const ByteList& list : byte_lists(best_)) seals_.push_back(seals_of(list.bytes, *trial.log));
}

std::optional<Choices> BestChoices::repaired(const Choices& candidate) const {
  if (std::ranges::all_of(seals_, &std::vector<Seal>::empty)) return std::nullopt;
  const std::vector<ByteList> lists = byte_lists(candidate);
  for (std::size_t i = 0; i < std::min(lists.size(), seals_.size()); ++i) {
    if (const std::optional<Repair> found = repair(lists[i].bytes, *trial.log, seals_[i]))
      return with_bytes(candidate, lists[i], found->splice.applied_to(lists[i].bytes),
                        size_of(candidate));
  }
  return std::nullopt;
}

std::optional<Choices> BestChoices::fails(const Choices& candidate) {
  std::optional<Choices> mended;
  for (int repairs = 0; repairs <= kMostRepairs && goes_on(); ++repairs) {
    const Choices& latest = mended ? *mended : candidate;
    --runs_left_;
    if (std::optional<Choices> made = trial.fails(latest)) return made;
    mended = repaired(latest);
    if (!mended || *mended == best_) break;
  }
  return std::nullopt;
}

bool BestChoices::takes(const Choices& candidate) {
  const std::string_view bytes(reinterpret_cast<const char*>(candidate.data()),
                               candidate.size() * sizeof(Choice));
  if (candidate == best_ || !goes_on() ||
      !tried_.insert(hash_text(bytes, takes_ties ? 1 : 0)).second)
    return false;
  std::optional<Choices> made = fails(candidate);
  return made && takes_failed(std::move(*made));
}

bool BestChoices::takes_failed(Choices made) {
  const auto order = compare_choices(made, best_);
  if (std::is_gt(order) || (std::is_eq(order) && !takes_ties)) return false;
  gains_ += std::is_lt(order) ? 1 : 0;
  best_ = std::move(made);
  note_seals();
  trial.improved(best_);
  return true;
}

void BestChoices::allow(Patience patience) {
  runs_left_ = patience.runs;
  end_ = now() + patience.seconds;
}

bool BestChoices::goes_on() const {
  return runs_left_ > 0 && (end_ == kNever || now() < end_) && trial.in_time();
}

}  // namespace crosscheck
