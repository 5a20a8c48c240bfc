#include "harness/library/search/parents.hpp"

#include "harness/core/choices/lists.hpp"

namespace crosscheck::library {
namespace {

// A case that has just beaten a score is the likeliest to get further still.
constexpr unsigned kPromisingPercent = 70;
constexpr std::size_t kMostPromising = 32;
constexpr int kTurnsIfNewCode = 600;
constexpr int kTurnsIfFurther = 200;
constexpr int kTurnsIfCheaper = 60;
constexpr std::size_t kCheapValues = 40;  // So many cost about as much as running any case does.
constexpr int kTriesForACheapParent = 20;
// With no coverage, kept cases are no better than others, and saved ones are the only hint.
constexpr unsigned kSavedPercent = 10;
constexpr unsigned kBlindSavedPercent = 50;
constexpr unsigned kBlindKeptPercent = 30;
// At a small size, a case's ranges are narrow. Most edits do better with all of them.
constexpr unsigned kWidenPercent = 70;
constexpr unsigned kGrowPercent = 10;
constexpr std::uint64_t kTagsSite = std::uint64_t{1} << 63;

}  // namespace

// Each parent is to get about the same time, so a large one is picked less often.
const Choices* Parents::pick_kept(int turns) {
  const auto weight = [](const Choices& choices) { return 1 + volume(choices) / kCheapValues; };
  while (!promising_.empty() && promising_.back().turns <= 0) promising_.pop_back();
  if (!promising_.empty() && dice.chance(kPromisingPercent)) {
    promising_.back().turns -= turns * static_cast<int>(weight(promising_.back().choices));
    return &promising_.back().choices;
  }
  const Choices* kept = known.frontier.pick(dice);
  for (int left = kTriesForACheapParent;
       left > 0 && kept != nullptr && dice.below(weight(*kept)) > 0; --left)
    kept = known.frontier.pick(dice);
  return kept;
}

// Only a run tells the ranges of a case that was read from a file, or has another size.
std::optional<Choices> Parents::pick(int turns) {
  const bool guided = !known.edges.empty();
  const bool is_saved =
      !known.saved.empty() && dice.chance(guided ? kSavedPercent : kBlindSavedPercent);
  if (latest_passed_ && !guided) recent_ = recorder.choices();
  const Choices* parent = is_saved                                   ? &dice.pick(known.saved)
                          : guided || dice.chance(kBlindKeptPercent) ? pick_kept(turns)
                                                                     : &recent_;
  if (parent == nullptr) return std::nullopt;
  Choices copy = at_usual_size(*parent);
  if (size_of(copy) == size_of(*parent) && !is_saved) return copy;
  run(std::move(copy));
  return recorder.choices();
}

const Choices& Parents::pick_other() {
  const Choices* kept = known.frontier.pick(dice);
  return kept != nullptr ? *kept : recent_;
}

std::optional<Choices> Parents::take_untrimmed() {
  if (untrimmed_.empty()) return std::nullopt;
  Choices latest = std::move(untrimmed_.back());
  untrimmed_.pop_back();
  return latest;
}

// A large size is only a cost to a case that has no long list.
Choices Parents::at_usual_size(Choices choices) {
  if (size_of(choices) < usual_size
          ? dice.chance(kWidenPercent)
          : size_of(choices) > usual_size && longest_list(choices) <= usual_size)
    resize(choices, usual_size);
  return choices;
}

int Parents::most_size(const Choices& choices) {
  const bool grows = known.may_grow && at.large_steps > 0 && dice.chance(kGrowPercent);
  return std::max(size_of(choices), grows ? large_sizes[dice.below(at.large_steps)] : usual_size);
}

void Parents::run(Choices choices, Style style, ComparisonLog* log) {
  const int most = known.may_grow ? kLargeSizes.back() : usual_size;
  if (size_of(choices) > most) resize(choices, most);
  note(runner.run(std::move(choices), style, log));
  reseal(log);
}

// The latest case runs again, if a number in it no longer matches what is computed from the rest.
void Parents::reseal(ComparisonLog* log) {
  const TraceFile& file = *runner.trace;
  const std::size_t before = file.site_count;
  const auto broken = seals.broken_in(std::span(file.sites).first(before));
  if (!broken || !broken->record.is_to_repair(dice)) return;
  if (std::optional<Choices> mended = broken->resealed(recorder.choices()))
    note(runner.run(std::move(*mended), {}, log));
  broken->record.add(file.site_count > before);
}

void Parents::note_fresh(bool passed) {
  note(passed);
  survey.add_fresh_reach(runner.trace->site_count);
}

// Charges for the latest case, and keeps it if it showed something new.
void Parents::note(bool passed) {
  TraceFile& file = *runner.trace;
  const std::size_t values = recorder.volume();
  const double growth = std::max(1.0, at.size / (usual_size + 1.0));
  // With a number of cases to run, each costs one. Time goes into values and steps. Either way, a
  // property may well be quadratic.
  const std::size_t work = 30 + values + file.steps / 16;
  cost += growth * (is_against_the_clock() ? static_cast<double>(work) : growth);
  ++runs_;
  if (passed && !latest_passed_ && known.edges.empty()) recent_ = recorder.choices();
  latest_passed_ = passed;

  // A case's tags count as an edge. Without a trace, so does its size, to have parents at all.
  const std::span traced(file.sites.data(), file.site_count);
  std::size_t sites = traced.size();
  if (keeps_only_new_code && !known.has_new_edge(traced)) return;
  if (at.size <= usual_size) survey.add_reach(file.site_count);
  if (passed && sites < file.sites.size())
    file.sites[sites++] = {kTagsSite | runner.tags_hash << 1, traced.empty() ? values + 1 : 1};
  // Of two cases that show the same, the one with wide ranges is the better parent.
  const std::uint64_t handicap = at.size < usual_size ? 256 * (values + 8) : 0;
  const Gain gain =
      known.frontier.consider(0, std::span(file.sites).first(sites), file.steps + handicap, values,
                              [&] { return recorder.choices(); });
  if (gain != Gain::None && !traced.empty()) follow_up(gain, known.add_edges(traced));
}

// The latest case has beaten a score. A long text does that by its length alone.
void Parents::follow_up(Gain gain, bool has_new_code) {
  if (!has_new_code && at.size > usual_size && phase() >= Phase::Bytes) return;
  if (promising_.size() == kMostPromising) promising_.pop_front();
  promising_.push_back({recorder.choices(), has_new_code            ? kTurnsIfNewCode
                                            : gain == Gain::Further ? kTurnsIfFurther
                                                                    : kTurnsIfCheaper});
  if (!has_new_code || !latest_passed_) return;
  runner.note_new_code(known.edges.size());
  if (untrimmed_.size() == kMostPromising) untrimmed_.pop_front();
  untrimmed_.push_back(promising_.back().choices);
}

}  // namespace crosscheck::library
