#include "harness/library/search/strategies.hpp"

#include <deque>

#include "harness/core/choices/choice_steering.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/mutating.hpp"
#include "harness/core/choices/number_seals.hpp"
#include "harness/core/choices/text_search.hpp"

namespace crosscheck::library {
namespace {

// Each leaves room for a length just past a power of two.
constexpr std::array kLargeSizes{130, 258, 514, 1026, 2050, 4098};
// A size is tried only if the one before it took less CPU time than this.
constexpr double kQuickSeconds = 0.025;
constexpr std::int64_t kPassesBeforeLarge = 20;
constexpr double kCostOfNoList = 16;
// A short run must still cover what stock RapidCheck would, so guidance starts with a small share.
constexpr std::uint64_t kEarlyCases = 200;

constexpr std::uint64_t kShapedForOneSweep = 3;
constexpr std::uint64_t kSweeps = 1000;

constexpr std::size_t kMostPromising = 32;
constexpr int kTurnsIfNewCode = 600;
constexpr int kTurnsIfFurther = 200;
constexpr int kTurnsIfCheaper = 60;
constexpr std::size_t kCheapValues = 40;  // So many cost about as much as running any case does.
constexpr int kTurnsOfSteering = 10;      // It counts as this many mutations.
constexpr int kSteeringRuns = 40;
constexpr int kTurnsOfText = 12;
constexpr unsigned kShowcasePercent = 50;
constexpr unsigned kClimbPercent = 30;
constexpr unsigned kStretchPercent = 8;
constexpr unsigned kLiteralsPercent = 15;
// Of the large sizes. Most leave room for 256 copies of a piece of two to four bytes.
constexpr std::array kStretchedSteps{2, 2, 2, 3, 3, 3, 5};
constexpr std::uint64_t kRunsBetweenSamples = 128;
constexpr std::size_t kBytesForOneNumber = 4;
constexpr std::uint64_t kTagsSite = std::uint64_t{1} << 63;

enum class Phase : std::uint8_t {
  Untraced,
  Early,
  Values,
  Bytes,   // The cases are made of bytes.
  Format,  // And those that are drawn afresh do not get far.
};

struct Promising {
  Choices choices;
  int turns;
};

class Strategies {
 public:
  Strategies(CaseRunner& runner, Knowledge& known)
      : runner_(runner),
        at_(runner.worker.at[0]),
        known_(known),
        dice_(rc::Random({runner.worker.seed, at_.started, 1, 0})) {}

  void run_cached(std::size_t worker, std::size_t workers) {
    while (runner_.goes_on() && at_.cached_cases_run * workers + worker < known_.cached.size())
      run(known_.cached[at_.cached_cases_run++ * workers + worker], {});
  }

  // Each turn goes to the strategy that is furthest behind its share.
  void take_turns() {
    struct Row {
      void (Strategies::*turn)();
      std::array<double, 5> shares;  // For each Phase.
    };
    static constexpr std::array kRows{Row{&Strategies::uniform, {35, 25, 6, 3, 0.5}},
                                      Row{&Strategies::shaped, {40, 30, 14, 9, 1.5}},
                                      Row{&Strategies::mutated, {15, 15, 45, 52, 60}},
                                      Row{&Strategies::steered, {0, 20, 28, 31, 36}},
                                      Row{&Strategies::large, {10, 10, 7, 5, 2}}};
    std::array<double, kRows.size()> due{};
    while (runner_.goes_on()) {
      const std::size_t next = std::ranges::min_element(due) - due.begin();
      const double share = kRows[next].shares[static_cast<std::size_t>(phase())];
      cost_ = 0;
      if (share > 0) (this->*kRows[next].turn)();
      // One that had nothing to do waits for the uniform cases, which always run.
      due[next] = cost_ > 0 ? due[next] + cost_ / share : std::nextafter(due[0], kNever);
    }
  }

 private:
  Phase phase() const {
    if (known_.edges.empty()) return Phase::Untraced;
    if (at_.started < kEarlyCases) return Phase::Early;
    if (2 * sampled_bytes_ <= sampled_values_) return Phase::Values;
    return most_sites_ > 2 * most_fresh_sites_ ? Phase::Format : Phase::Bytes;
  }

  bool is_against_the_clock() const { return known_.is_timed || runner_.is_past_count(); }

  void note_fresh(bool passed) {
    note(passed);
    most_fresh_sites_ = std::max(most_fresh_sites_, runner_.trace->site_count);
  }

  void uniform() { note_fresh(runner_.run_uniform()); }

  // Edits of bytes take over from the others as far as a case is one list of bytes. Any other
  // number counts for several.
  void sample_texts() {
    next_sample_ = runs_ + std::min(runs_ / 4, kRunsBetweenSamples);
    const Choices latest = recorder_.choices();
    std::size_t longest = 0;
    std::size_t bytes = 0;
    auto numbers = std::ranges::count_if(latest, &Choice::has_known_range);
    for (const ByteList& list : byte_lists(latest)) {
      longest = std::max(longest, list.bytes.size());
      bytes += list.bytes.size();
      numbers -= std::count_if(&latest[list.first], latest.data() + list.end,
                               std::mem_fn(&Choice::has_known_range));
    }
    sampled_bytes_ += longest;
    sampled_values_ += bytes + kBytesForOneNumber * numbers;
  }

  bool turns_to_text(unsigned most_percent) {
    return dice_.below(100 * sampled_values_) < most_percent * sampled_bytes_;
  }

  void take_turn_at_usual_size(Choices parent, TextSearch::Turn turn) {
    const int size = longest_list(parent) > usual_size_ ? size_of(parent) : usual_size_;
    resize(parent, size);
    texts_.take_turn(std::move(parent), turn, size);
  }

  void trim_text() {
    Choices parent = std::move(untrimmed_.back());
    untrimmed_.pop_back();
    take_turn_at_usual_size(std::move(parent), TextSearch::Turn::Trim);
  }

  void edit_text(TextSearch::Turn turn) {
    const bool is_under_way = phase() > Phase::Early;
    if (const std::optional<TextSearch::Turn> due = texts_.turn_due(); due && is_under_way) {
      turn = *due;
      if (const Choices* known =
              turn == TextSearch::Turn::Joins ? texts_.pick_for_joins() : nullptr)
        return texts_.take_turn(*known, turn, most_size(*known));
    } else if (!untrimmed_.empty() && is_under_way) {
      return trim_text();
    } else if (!known_.edges.empty()) {
      if (const Choices* showcase =
              dice_.chance(kShowcasePercent) ? texts_.pick_showcase() : nullptr)
        return take_turn_at_usual_size(*showcase, turn);
      if (dice_.chance(kClimbPercent)) turn = TextSearch::Turn::Climb;
      if (dice_.chance(kStretchPercent)) turn = TextSearch::Turn::Stretch;
    } else if (is_against_the_clock() && dice_.chance(kLiteralsPercent)) {
      // Literals differ from build to build, and a seed with a number of cases must not.
      turn = TextSearch::Turn::Literals;
    }
    const Choices* rich =
        turn >= TextSearch::Turn::Climb && dice_.chance(50) ? texts_.pick_rich() : nullptr;
    std::optional<Choices> parent = rich != nullptr ? *rich : pick_parent(kTurnsOfText);
    if (!parent) return;
    if (size_of(*parent) < usual_size_) resize(*parent, usual_size_);
    const Choices* other = dice_.chance(50) ? texts_.pick_rich() : nullptr;
    if (other == nullptr) other = known_.frontier.pick(dice_);
    if (other != nullptr) texts_.offer(*other);
    is_stretching_ = turn == TextSearch::Turn::Stretch;
    const int most = is_stretching_ ? stretched_size() : most_size(*parent);
    texts_.take_turn(std::move(*parent), turn, most);
    is_stretching_ = false;
  }

  void shaped() {
    Style style = draw_style(dice_);
    if (++shaped_ % kShapedForOneSweep == 0 && shaped_ <= kShapedForOneSweep * kSweeps)
      style.sweep = first_sweep_ + shaped_ / kShapedForOneSweep;
    const int size = style.sweep > 0 || dice_.chance(80)
                         ? usual_size_
                         : static_cast<int>(dice_.skewed(usual_size_));
    note_fresh(runner_.run_new(size, style));
    // At a smaller size, a byte does not have all its values.
    if (runs_ >= next_sample_ && size == usual_size_) sample_texts();
  }

  // Each size comes half as often as the one before.
  void large() {
    if (!known_.may_grow || at_.passed < kPassesBeforeLarge) return;
    const double start = cpu_seconds();
    if (at_.large_steps == 0 && start - first_cpu_ > kQuickSeconds / 4 * static_cast<double>(runs_))
      return;
    const int step = std::min({std::countr_zero(++large_turns_), at_.large_steps,
                               static_cast<int>(large_sizes_.size()) - 1});
    Style style = draw_style(dice_);
    style.lengths = Style::Lengths::Longest;
    if (dice_.chance(25)) style.runs = 100;
    run(no_choices(large_sizes_[step]), style);
    const bool was_long = recorder_.volume() >= static_cast<std::size_t>(usual_size_);
    // Where there is no list, a size changes nothing.
    if (!was_long && longest_list(recorder_.choices()) == 0) cost_ *= kCostOfNoList;
    if (cpu_seconds() - start >= kQuickSeconds)
      at_.large_steps = step;
    else if (was_long || step == 0)
      at_.large_steps = std::max(at_.large_steps, step + 1);
  }

  void mutated() {
    if (turns_to_text(92)) return edit_text(TextSearch::Turn::Mutations);
    std::optional<Choices> parent = pick_parent(1);
    if (!parent) return;
    const Choices* other = known_.frontier.pick(dice_);
    mutate(*parent, dice_,
           {other != nullptr ? *other : recent_, texts_.words(), most_size(*parent)});
    run(std::move(*parent),
        dice_.chance(30) ? Style{Style::Kind::Shaped, Style::Lengths::Short} : draw_style(dice_));
  }

  void steered() {
    if (turns_to_text(75)) return edit_text(TextSearch::Turn::Substitutions);
    const Choices* parent = pick_kept(kTurnsOfSteering);
    if (parent == nullptr) return;
    if (log_ == nullptr) log_ = std::make_unique<ComparisonLog>();
    run(at_usual_size(*parent), {}, log_.get());
    if (runner_.trace->site_count == 0) return;
    const ChoiceSteering::Point base{0, recorder_.choices(), read_trace(*runner_.trace)};
    seals_.learn(base.input, *log_);
    const auto trace = [&](const Choices& choices) {
      run(choices, {});
      return runner_.trace->site_count == 0 ? std::nullopt
                                            : std::optional(read_trace(*runner_.trace));
    };
    if (dice_.chance(35) && swap_texts(base)) return;
    ChoiceSteering steering(dice_, trace, kSteeringRuns, most_size(base.input));
    const auto attempt = steering.solve_one(
        base, [&](const Site& site) { return known_.frontier.promise(0, site); });
    if (!attempt) return;
    known_.frontier.attempt(0, attempt->site);
    for (const Choices& found : attempt->found) run(found, {});
  }

  // Where the case holds one of two strings that were compared, it gets the other.
  bool swap_texts(const ChoiceSteering::Point& base) {
    bool swapped = false;
    for (std::size_t tries = std::min<std::size_t>(2 * base.trace.texts.size(), 6); tries > 0;
         --tries) {
      const auto& pair = dice_.pick(base.trace.texts);
      Choices choices = base.input;
      if (!swap_text(choices, pair[tries % 2], pair[1 - tries % 2], dice_, most_size(choices)))
        continue;
      swapped = true;
      texts_.learn_word(pair[1 - tries % 2]);
      run(std::move(choices), {});
    }
    return swapped;
  }

  // A case that has just beaten a score is the likeliest to get further still. Each parent is to
  // get about the same time, so a large one is picked less often.
  const Choices* pick_kept(int turns) {
    const auto weight = [](const Choices& choices) { return 1 + volume(choices) / kCheapValues; };
    while (!promising_.empty() && promising_.back().turns <= 0) promising_.pop_back();
    if (!promising_.empty() && dice_.chance(70)) {
      promising_.back().turns -= turns * static_cast<int>(weight(promising_.back().choices));
      return &promising_.back().choices;
    }
    const Choices* kept = known_.frontier.pick(dice_);
    for (int tries = 0; tries < 20 && kept != nullptr && dice_.below(weight(*kept)) > 0; ++tries)
      kept = known_.frontier.pick(dice_);
    return kept;
  }

  // At a small size, a case's ranges are narrow. Most edits do better with all of them. A large
  // size is only a cost to a case that has no long list.
  Choices at_usual_size(Choices choices) {
    if (size_of(choices) < usual_size_
            ? dice_.chance(70)
            : size_of(choices) > usual_size_ && longest_list(choices) <= usual_size_)
      resize(choices, usual_size_);
    return choices;
  }

  // Only a run tells the ranges of a case that was read from a file, or has another size.
  std::optional<Choices> pick_parent(int turns) {
    const bool guided = !known_.edges.empty();
    const bool is_saved = !known_.saved.empty() && dice_.chance(guided ? 10 : 50);
    if (latest_passed_ && !guided) recent_ = recorder_.choices();
    const Choices* parent = is_saved                     ? &dice_.pick(known_.saved)
                            : guided || dice_.chance(30) ? pick_kept(turns)
                                                         : &recent_;
    if (parent == nullptr) return std::nullopt;
    Choices copy = at_usual_size(*parent);
    if (size_of(copy) == size_of(*parent) && !is_saved) return copy;
    run(std::move(copy), {});
    return recorder_.choices();
  }

  int most_size(const Choices& choices) {
    const bool grows = known_.may_grow && at_.large_steps > 0 && dice_.chance(10);
    return std::max(size_of(choices),
                    grows ? large_sizes_[dice_.below(at_.large_steps)] : usual_size_);
  }

  int stretched_size() {
    if (!known_.may_grow || at_.large_steps == 0) return usual_size_;
    return large_sizes_[std::min(dice_.pick(kStretchedSteps), at_.large_steps - 1)];
  }

  void run(Choices choices, Style style, ComparisonLog* log = nullptr) {
    const int most = known_.may_grow ? kLargeSizes.back() : usual_size_;
    if (size_of(choices) > most) resize(choices, most);
    note(runner_.run(std::move(choices), style, log));
    reseal(log);
  }

  // The latest case runs again, if a number in it no longer matches what is computed from the rest.
  void reseal(ComparisonLog* log) {
    const TraceFile& file = *runner_.trace;
    const std::size_t before = file.site_count;
    const auto broken = seals_.broken_in(std::span(file.sites).first(before));
    if (!broken || !broken->record.is_to_repair(dice_)) return;
    if (std::optional<Choices> mended = broken->resealed(recorder_.choices()))
      note(runner_.run(std::move(*mended), {}, log));
    broken->record.add(file.site_count > before);
  }

  // Charges for the latest case, and keeps it if it showed something new.
  void note(bool passed) {
    TraceFile& file = *runner_.trace;
    const std::size_t values = recorder_.volume();
    const double growth = std::max(1.0, at_.size / (usual_size_ + 1.0));
    // With a number of cases to run, each costs one. Time goes into values and steps. Either way, a
    // property may well be quadratic.
    const std::size_t work = 30 + values + file.steps / 16;
    cost_ += growth * (is_against_the_clock() ? static_cast<double>(work) : growth);
    ++runs_;
    if (passed && !latest_passed_ && known_.edges.empty()) recent_ = recorder_.choices();
    latest_passed_ = passed;

    // A case's tags count as an edge. Without a trace, so does its size, to have parents at all.
    const std::span traced(file.sites.data(), file.site_count);
    std::size_t sites = traced.size();
    // Nearly every stretched case has more hits than any before it, and would be a slow parent.
    if (is_stretching_ && !known_.has_new_edge(traced)) return;
    if (at_.size <= usual_size_) most_sites_ = std::max(most_sites_, file.site_count);
    if (passed && sites < file.sites.size())
      file.sites[sites++] = {kTagsSite | runner_.tags_hash << 1, traced.empty() ? values + 1 : 1};
    // Of two cases that show the same, the one with wide ranges is the better parent.
    const std::uint64_t handicap = at_.size < usual_size_ ? 256 * (values + 8) : 0;
    const Gain gain =
        known_.frontier.consider(0, std::span(file.sites).first(sites), file.steps + handicap,
                                 values, [&] { return recorder_.choices(); });
    if (gain != Gain::None && !traced.empty()) follow_up(gain, known_.add_edges(traced));
  }

  // The latest case has beaten a score. A long text does that by its length alone.
  void follow_up(Gain gain, bool has_new_code) {
    if (!has_new_code && at_.size > usual_size_ && phase() >= Phase::Bytes) return;
    if (promising_.size() == kMostPromising) promising_.pop_front();
    promising_.push_back({recorder_.choices(), has_new_code            ? kTurnsIfNewCode
                                               : gain == Gain::Further ? kTurnsIfFurther
                                                                       : kTurnsIfCheaper});
    if (!has_new_code || !latest_passed_) return;
    runner_.note_new_code(known_.edges.size());
    if (untrimmed_.size() == kMostPromising) untrimmed_.pop_front();
    untrimmed_.push_back(promising_.back().choices);
  }

  CaseRunner& runner_;
  Worker::Position& at_;
  const Recorder& recorder_ = *runner_.worker.recorder;
  Knowledge& known_;
  Dice dice_;
  const int usual_size_ = runner_.params().maxSize;
  const std::span<const int> large_sizes_{std::ranges::upper_bound(kLargeSizes, usual_size_),
                                          kLargeSizes.end()};
  const double first_cpu_ = cpu_seconds();
  std::uint64_t runs_ = 0;
  std::uint64_t large_turns_ = 0;
  std::uint64_t shaped_ = 0;
  const std::uint64_t first_sweep_ = dice_.below(UINT16_MAX - kSweeps);
  double cost_ = 0;  // Of this turn.
  bool latest_passed_ = false;
  bool is_stretching_ = false;
  Choices recent_ = no_choices(usual_size_);  // One that passed.
  NumberSeals seals_;
  std::unique_ptr<ComparisonLog> log_;  // Of the case that is steered.
  std::deque<Promising> promising_;
  std::deque<Choices> untrimmed_;  // That reached new code.
  // In one case of the usual sizes, and in one that was drawn afresh.
  std::uint64_t most_sites_ = 0;
  std::uint64_t most_fresh_sites_ = 0;
  TextSearch texts_{dice_,
                    [this](Choices choices, ComparisonLog* log) {
                      run(std::move(choices), {}, log);
                      return std::span<const Site>(runner_.trace->sites)
                          .first(latest_passed_ ? runner_.trace->site_count : 0);
                    },
                    [this] { return recorder_.choices(); }};
  std::uint64_t next_sample_ = 0;
  std::uint64_t sampled_bytes_ = 0;
  std::uint64_t sampled_values_ = 0;
};

}  // namespace

bool Knowledge::has_new_edge(std::span<const Site> sites) const {
  return std::ranges::any_of(
      sites, [&](const Site& site) { return !site.is_comparison() && !edges.contains(site.id); });
}

bool Knowledge::add_edges(std::span<const Site> sites) {
  const std::size_t before = edges.size();
  for (const Site& site : sites) {
    if (!site.is_comparison()) edges.insert(site.id);
  }
  return edges.size() > before;
}

void run_strategies(CaseRunner& runner, Knowledge& known, std::size_t worker, std::size_t workers) {
  if (runner.worker.recorder == nullptr) {
    while (runner.goes_on()) runner.run_uniform();
    return;
  }
  Strategies strategies(runner, known);
  strategies.run_cached(worker, workers);
  strategies.take_turns();
}

}  // namespace crosscheck::library
