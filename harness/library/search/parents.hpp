// Runs the cases that the strategies make, keeps those that show something new, and picks from them
// the parents of later cases.
#pragma once

#include <deque>

#include "harness/core/choices/number_seals.hpp"
#include "harness/library/search/case_survey.hpp"
#include "harness/library/search/knowledge.hpp"
#include "harness/library/search/worker.hpp"

namespace crosscheck::library {

// Each leaves room for a length just past a power of two.
constexpr std::array kLargeSizes{130, 258, 514, 1026, 2050, 4098};

class Parents {
 public:
  Parents(CaseRunner& given, Knowledge& knowledge) : runner(given), known(knowledge) {}

  void run(Choices choices, Style style = {}, ComparisonLog* log = nullptr);
  // For a case that the runner has just drawn afresh.
  void note_fresh(bool passed);

  // Each counts so many turns against the parent. There may be none.
  const Choices* pick_kept(int turns);
  std::optional<Choices> pick(int turns);
  // Any kept case or else a recent one, to take parts from.
  const Choices& pick_other();
  // A case that reached new code, and that has not been taken before.
  std::optional<Choices> take_untrimmed();

  Choices at_usual_size(Choices choices);
  // That its children may have.
  int most_size(const Choices& choices);

  Phase phase() const { return known.edges.empty() ? Phase::Untraced : survey.phase(at.started); }
  bool is_against_the_clock() const { return known.is_timed || runner.is_past_count(); }
  std::uint64_t runs() const { return runs_; }
  // Of the latest case, or none unless it passed.
  std::span<const Site> passing_sites() const {
    return std::span(runner.trace->sites).first(latest_passed_ ? runner.trace->site_count : 0);
  }

  CaseRunner& runner;
  Knowledge& known;
  Worker::Position& at = runner.worker.at[0];
  const Recorder& recorder = *runner.worker.recorder;
  Dice dice{rc::Random({runner.worker.seed, at.started, 1, 0})};
  const int usual_size = runner.params().maxSize;
  const std::span<const int> large_sizes{std::ranges::upper_bound(kLargeSizes, usual_size),
                                         kLargeSizes.end()};
  CaseSurvey survey;
  NumberSeals seals;
  double cost = 0;  // Each case adds its own.
  bool keeps_only_new_code = false;

 private:
  struct Promising {
    Choices choices;
    int turns;
  };

  void reseal(ComparisonLog* log);
  void note(bool passed);
  void follow_up(Gain gain, bool has_new_code);

  std::uint64_t runs_ = 0;
  bool latest_passed_ = false;
  Choices recent_ = no_choices(usual_size);  // One that passed.
  std::deque<Promising> promising_;
  std::deque<Choices> untrimmed_;
};

}  // namespace crosscheck::library
