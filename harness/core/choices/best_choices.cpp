#include "harness/core/choices/best_choices.hpp"

#include "harness/core/support/hash.hpp"

namespace crosscheck {

BestChoices::BestChoices(Choices failing, const ChoiceTrial& given)
    : trial(given), best_(std::move(failing)) {
  if (trial.log != nullptr && trial.fails(best_)) note_guards();
}

Checksums BestChoices::checksums_of(const ByteList& list, std::vector<Comparison> comparisons) {
  return find_checksums(
      list.bytes, std::move(comparisons), [&](const std::string& bytes) -> const ComparisonLog* {
        const auto probe =
            goes_on() ? with_bytes(best_, list, bytes, size_of(best_)) : std::nullopt;
        if (!probe) return nullptr;
        trial.fails(*probe);
        return trial.log;
      });
}

// The log is the best case's. Its checksums are looked for again only if they may have moved.
void BestChoices::note_guards(bool looks_for_checksums) {
  if (trial.log == nullptr) return;
  number_seals_.learn(best_, *trial.log);
  const std::vector<ByteList> lists = byte_lists(best_);
  std::vector<std::size_t> probed;
  guards_.resize(lists.size());
  for (std::size_t i = 0; i < lists.size(); ++i) {
    Guards& guards = guards_[i];
    if (looks_for_checksums ||
        (!guards.checksums.empty() && guards.bytes.size() != lists[i].bytes.size()))
      probed.push_back(i);
    guards.bytes = lists[i].bytes;
    guards.seals = seals_of(guards.bytes, *trial.log);
  }
  if (probed.empty()) return;
  const std::vector<Comparison> own(trial.log->all().begin(), trial.log->all().end());
  for (const std::size_t i : probed) guards_[i].checksums = checksums_of(lists[i], own);
}

bool BestChoices::finds_checksums() {
  if (guards_.empty() || !goes_on() || !trial.fails(best_)) return false;
  note_guards(true);
  if (std::ranges::all_of(guards_, &Checksums::empty, &Guards::checksums)) return false;
  tried_.clear();
  return true;
}

// `given` has just run, and is the candidate after the repairs so far.
std::optional<Choices> BestChoices::repaired(const Choices& candidate, const Choices& given) {
  if (trial.log == nullptr) return std::nullopt;
  if (const auto broken = number_seals_.broken_in(*trial.log); broken && trial.latest) {
    if (std::optional<Choices> mended = broken->resealed(trial.latest())) return mended;
  }
  if (std::ranges::all_of(
          guards_, [](const Guards& one) { return one.seals.empty() && one.checksums.empty(); }))
    return std::nullopt;
  // Only a run shows which letter an edited choice makes.
  const bool has_letters = trial.latest && std::ranges::any_of(given, &Choice::alphabet);
  const Choices made = has_letters ? trial.latest() : Choices();
  const Choices& latest = has_letters ? made : given;
  const std::vector<ByteList> edited = byte_lists(candidate);
  const std::vector<ByteList> lists = byte_lists(latest);
  for (std::size_t i = 0; i < std::min({edited.size(), lists.size(), guards_.size()}); ++i) {
    const Guards& guards = guards_[i];
    const std::string& bytes = lists[i].bytes;
    if (const std::optional<Repair> found =
            repair(bytes, *trial.log, guards.seals,
                   moved_checksums(guards.checksums, guards.bytes, edited[i].bytes)))
      return with_bytes(latest, lists[i], found->splice.applied_to(bytes), size_of(latest));
  }
  return std::nullopt;
}

std::optional<Choices> BestChoices::fails_unrepaired(const Choices& candidate) {
  runs_left_ -= std::min<std::uint64_t>(runs_left_, 1);
  return trial.fails(candidate);
}

std::optional<Choices> BestChoices::fails(const Choices& candidate) {
  std::optional<Choices> mended;
  for (int repairs = 0; repairs <= kMostRepairs && goes_on(); ++repairs) {
    const Choices& latest = mended ? *mended : candidate;
    if (std::optional<Choices> made = fails_unrepaired(latest)) return made;
    mended = repaired(candidate, latest);
    if (!mended || *mended == best_) break;
  }
  return std::nullopt;
}

std::optional<Choices> BestChoices::finds_another() {
  if (!trial.restart || !goes_on()) return std::nullopt;
  const Restart restart = trial.restart({runs_left_, end_ - now()});
  runs_left_ -= restart.runs;
  return restart.found && goes_on() ? fails_unrepaired(*restart.found) : std::nullopt;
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
  trial.improved(best_);
  note_guards();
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
