#include "harness/library/search/strategies.hpp"

#include "harness/core/choices/choice_steering.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/mutating.hpp"
#include "harness/library/search/text_turns.hpp"

namespace crosscheck::library {
namespace {

// A size is tried only if the one before it took less CPU time than this.
constexpr double kQuickSeconds = 0.025;
constexpr std::int64_t kPassesBeforeLarge = 20;
constexpr double kCostOfNoList = 16;
constexpr unsigned kOneRunPercent = 25;  // Of large cases, whose items are then all alike.

constexpr unsigned kUsualSizePercent = 80;
constexpr std::uint64_t kShapedForOneSweep = 3;
constexpr std::uint64_t kSweeps = 1000;

// Of their turns, which go to the edits of text if a case is all bytes.
constexpr unsigned kMutatedTextPercent = 92;
constexpr unsigned kSteeredTextPercent = 75;
constexpr unsigned kShortFillPercent = 30;  // What a mutation leaves open then stays small.
constexpr unsigned kFewItemsPercent = 12;
constexpr int kTurnsOfSteering = 10;  // It counts as this many mutations.
constexpr int kSteeringRuns = 40;
constexpr unsigned kSwapTextsPercent = 35;
constexpr std::size_t kMostSwaps = 6;

class Strategies {
 public:
  Strategies(CaseRunner& runner, Knowledge& known) : runner_(runner), known_(known) {}

  void run_cached(std::size_t worker, std::size_t workers) {
    while (runner_.goes_on() && at_.cached_cases_run * workers + worker < known_.cached.size())
      parents_.run(known_.cached[at_.cached_cases_run++ * workers + worker]);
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
      // Unlike min_element, this has only one branch to mispredict.
      const std::size_t next = std::ranges::find(due, std::ranges::min(due)) - due.begin();
      const double share = kRows[next].shares[static_cast<std::size_t>(parents_.phase())];
      parents_.cost = 0;
      if (share > 0) (this->*kRows[next].turn)();
      // One that had nothing to do waits for the uniform cases, which always run.
      due[next] =
          parents_.cost > 0 ? due[next] + parents_.cost / share : std::nextafter(due[0], kNever);
    }
  }

 private:
  void uniform() { parents_.note_fresh(runner_.run_uniform()); }

  void shaped() {
    Style style = draw_style(dice_);
    if (++shaped_ % kShapedForOneSweep == 0 && shaped_ <= kShapedForOneSweep * kSweeps)
      style.sweep = first_sweep_ + shaped_ / kShapedForOneSweep;
    const int usual = parents_.usual_size;
    const int size = style.sweep > 0 || dice_.chance(kUsualSizePercent)
                         ? usual
                         : static_cast<int>(dice_.skewed(usual));
    parents_.note_fresh(runner_.run_new(size, style));
    // At a smaller size, a byte does not have all its values.
    if (size == usual && parents_.survey.wants_sample(parents_.runs()))
      parents_.survey.add_sample(recorder_.choices(), parents_.runs());
  }

  // Each size comes half as often as the one before.
  void large() {
    if (!known_.may_grow || at_.passed < kPassesBeforeLarge) return;
    const double start = cpu_seconds();
    if (at_.large_steps == 0 &&
        start - first_cpu_ > kQuickSeconds / 4 * static_cast<double>(parents_.runs()))
      return;
    const int step = std::min({std::countr_zero(++large_turns_), at_.large_steps,
                               static_cast<int>(parents_.large_sizes.size()) - 1});
    Style style = draw_style(dice_);
    style.lengths = Style::Lengths::Longest;
    if (dice_.chance(kOneRunPercent)) style.runs = 100;
    parents_.run(no_choices(parents_.large_sizes[step]), style);
    const bool was_long = recorder_.volume() >= static_cast<std::size_t>(parents_.usual_size);
    // Where there is no list, a size changes nothing.
    if (!was_long && longest_list(recorder_.choices()) == 0) parents_.cost *= kCostOfNoList;
    if (cpu_seconds() - start >= kQuickSeconds)
      at_.large_steps = step;
    else if (was_long || step == 0)
      at_.large_steps = std::max(at_.large_steps, step + 1);
  }

  void mutated() {
    if (parents_.survey.turns_to_text(kMutatedTextPercent, dice_))
      return texts_.take(TextTurns::Turn::Mutations);
    std::optional<Choices> parent = parents_.pick(1);
    if (!parent) return;
    if (!dice_.chance(kFewItemsPercent) || !keep_to_few_items(*parent, dice_))
      mutate(*parent, dice_, {parents_.pick_other(), texts_.words(), parents_.most_size(*parent)});
    parents_.run(std::move(*parent), dice_.chance(kShortFillPercent)
                                         ? Style{Style::Kind::Shaped, Style::Lengths::Short}
                                         : draw_style(dice_));
  }

  void steered() {
    if (parents_.survey.turns_to_text(kSteeredTextPercent, dice_))
      return texts_.take(TextTurns::Turn::Substitutions);
    const Choices* parent = parents_.pick_kept(kTurnsOfSteering);
    if (parent == nullptr) return;
    if (log_ == nullptr) log_ = std::make_unique<ComparisonLog>();
    parents_.run(parents_.at_usual_size(*parent), {}, log_.get());
    if (runner_.trace->site_count == 0) return;
    const ChoiceSteering::Point base{0, recorder_.choices(), read_trace(*runner_.trace)};
    learn_seals(base.input);
    const auto trace = [&](const Choices& choices) {
      parents_.run(choices);
      return runner_.trace->site_count == 0 ? std::nullopt
                                            : std::optional(read_trace(*runner_.trace));
    };
    if (dice_.chance(kSwapTextsPercent) && swap_texts(base)) return;
    ChoiceSteering steering(dice_, trace, kSteeringRuns, parents_.most_size(base.input));
    const auto attempt = steering.solve_one(
        base, [&](const Site& site) { return known_.frontier.promise(0, site); });
    if (!attempt) return;
    known_.frontier.attempt(0, attempt->site);
    for (const Choices& found : attempt->found) parents_.run(found);
  }

  // The log is of these choices.
  void learn_seals(const Choices& choices) {
    parents_.seals.learn(choices, *log_);
    std::optional<Choices> guess = parents_.seals.guess_at_one(choices, *log_, dice_);
    if (!guess) return;
    parents_.run(std::move(*guess), {}, log_.get());
    parents_.seals.learn(recorder_.choices(), *log_);
  }

  // Where the case holds one of two strings that were compared, it gets the other.
  bool swap_texts(const ChoiceSteering::Point& base) {
    bool swapped = false;
    for (std::size_t tries = std::min(2 * base.trace.texts.size(), kMostSwaps); tries > 0;
         --tries) {
      const auto& pair = dice_.pick(base.trace.texts);
      Choices choices = base.input;
      if (!swap_text(choices, pair[tries % 2], pair[1 - tries % 2], dice_,
                     parents_.most_size(choices)))
        continue;
      swapped = true;
      texts_.learn_word(pair[1 - tries % 2]);
      parents_.run(std::move(choices));
    }
    return swapped;
  }

  CaseRunner& runner_;
  Knowledge& known_;
  Parents parents_{runner_, known_};
  TextTurns texts_{parents_};
  Worker::Position& at_ = parents_.at;
  const Recorder& recorder_ = parents_.recorder;
  Dice& dice_ = parents_.dice;
  const double first_cpu_ = cpu_seconds();
  std::uint64_t large_turns_ = 0;
  std::uint64_t shaped_ = 0;
  const std::uint64_t first_sweep_ = dice_.below(UINT16_MAX - kSweeps);
  std::unique_ptr<ComparisonLog> log_;  // Of the case that is steered.
};

}  // namespace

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
