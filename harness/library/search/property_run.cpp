#include "harness/library/search/property_run.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <iostream>

#include "harness/core/os/pool.hpp"
#include "harness/core/os/usage.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/run/argument_names.hpp"
#include "harness/library/run/case_export.hpp"
#include "harness/library/saved/replay.hpp"

namespace crosscheck::library {
namespace {

// More of the cases than this may not end in the oracle's exception.
constexpr double kMostThrowing = 0.9;

std::vector<Argument> arguments_of(const detail::DrawnProperty& property) {
  const std::vector<std::string> names = argument_names(property.source);
  std::vector<Argument> arguments(std::max(names.size(), property.stock.size()));
  for (std::size_t i = 0; i < names.size(); ++i) arguments[i].name = names[i];
  for (std::size_t i = 0; i < property.stock.size(); ++i) arguments[i].stock = property.stock[i];
  return arguments;
}

detail::Params params_of(const detail::DrawnProperty& property) {
  detail::Params params = detail::process_params();
  if (property.options.cases && !is_in_rc_params("max_success"))
    params.maxSuccess = static_cast<int>(std::min<std::int64_t>(*property.options.cases, INT_MAX));
  if (!is_in_rc_params("max_size")) params.maxSize = property.usual_size;
  return params;
}

// The values of a counterexample, on one line.
std::string values_line(const Outcome& outcome) {
  std::vector<std::string> texts;
  for (const Draw& draw : outcome.draws) {
    if (!draw.is_placement()) texts.push_back(replace_all(draw.text, "\n", " "));
  }
  return join(texts, ", ");
}

}  // namespace

PropertyRun::PropertyRun(const detail::DrawnProperty& property)
    : property_(property),
      folder_(claim_folder(property)),
      subject_{&property,
               arguments_of(property),
               folder_.path.filename(),
               seed_for_run(folder_.path, detail::process_params().seed),
               params_of(property),
               case_limits(),
               watched_framework(),
               std::vector<bool>(property.variants.size(), true)},
      was_in_process_(stays_in_process()),
      rows_(property.variants.size()) {
  const bool has_threads = !asked_in_process() && thread_count() > 1;
  if (has_threads)
    remarks_ =
        "This program has started threads, which a fork would lack. So the property ran in the "
        "program's own process, where a crash or a hang ends all the tests.\n";
  stay_in_process(was_in_process_ || has_threads || asked_in_process());
  set_death_report([this](DrawnCase plan, const Outcome& outcome) {
    report_before_dying(std::move(plan), outcome);
  });
}

PropertyRun::~PropertyRun() {
  set_death_report({});
  stay_in_process(was_in_process_);
}

void PropertyRun::report_before_dying(DrawnCase plan, const Outcome& outcome) const {
  Counterexample found{
      {plan, outcome},
      plan.saved ? "on a saved case" : "in the program's own process, so it is not shrunk"};
  found.failure.drawn.draws = outcome.draws;
  if (!plan.saved) save(found, folder_, nullptr);
  std::fflush(stdout);
  write_all(STDERR_FILENO, report_text(found, subject_) + remarks_);
}

std::optional<detail::Ending> PropertyRun::run_given_case() {
  if (subject_.framework != nullptr && subject_.framework->is_death_test_child()) {
    if (const auto given = exported_case(); given && given->folder == subject_.folder) {
      set_death_report({});
      subject_.active.assign(given->active.begin(), given->active.end());
      Recorder recorder;
      Drawer drawer(given->plan, subject_.arguments, start_case(given->plan, &recorder));
      drawer.keeps_trees = true;
      attempt_here(subject_, drawer);
    }
    return detail::Ending{};
  }
  if (!detail::asked_to_reproduce()) return std::nullopt;
  std::string id = !property_.name.empty()         ? property_.name
                   : subject_.framework == nullptr ? ""
                                                   : subject_.framework->current_test();
  if (const std::size_t dot = id.find('.'); property_.name.empty() && dot != std::string::npos)
    id[dot] = '/';
  const std::string said = detail::reproduce_as_asked(id, property_.check);
  return detail::Ending{said.empty() ? detail::Ending::Type::Passed : detail::Ending::Type::Failed,
                        printable(said)};
}

bool PropertyRun::is_over() const {
  return stopped_ || (!subject_.active.empty() && std::ranges::count(subject_.active, true) == 0);
}

// Each variant runs by itself, so that one cannot be blamed for what another did to the process.
PropertyRun::Blame PropertyRun::blame(const DrawnCase& plan) const {
  Outcome whole = attempt_fresh(subject_.only(kWhole), plan);
  if (whole.failed()) return {{kWhole, std::move(whole)}};
  Blame blamed;
  for (std::size_t i = 0; i < subject_.active.size(); ++i) {
    Outcome own = subject_.active[i] ? attempt_fresh(subject_.only(i), plan) : Outcome{};
    if (own.failed()) blamed.emplace_back(i, std::move(own));
  }
  return blamed;
}

void PropertyRun::record(std::size_t variant, const Counterexample& found) {
  complaints_.push_back(report_text(found, subject_.only(variant)));
  has_counterexample_ = true;
  if (variant == kWhole) {
    stopped_ = true;
    return;
  }
  subject_.active[variant] = false;
  const Outcome& outcome = found.failure.outcome;

  rows_[variant] = {verdict_text(outcome), abridge(values_line(outcome), 1, 60)};
}

void PropertyRun::replay(const SavedFile& file, bool earlier) {
  const std::string path = printable(file.path.string());
  const Replayed run = replay_saved(subject_, load_draws(file.path));
  if (run.outcome.verdict == Verdict::CannotRun) {
    if (earlier && !file.may_be_anothers)
      complaints_.push_back(
          fmt::format("{} is stale, so it tests nothing: {}. Delete it, or undo that change\n",
                      path, printable(run.outcome.message)));
    return;
  }
  if (run.outcome.verdict == Verdict::Discarded || run.outcome.verdict == Verdict::NotRun) {
    remarks_ += path + " is now discarded, so it tests nothing\n";
    return;
  }
  replayed_ += earlier ? 1 : 0;
  if (!run.note.empty()) remarks_ += path + ": " + printable(run.note);
  for (const std::size_t variant : earlier ? run.outcome.declined : std::vector<std::size_t>())
    remarks_ += fmt::format("{} tests nothing of {}, whose precondition discards it\n", path,
                            printable(property_.variants[variant]));
  if (!run.plan.choices.empty()) saved_choices_.push_back(run.plan.choices);
  if (!run.outcome.failed()) return;
  Blame blamed = subject_.active.empty() ? Blame() : blame(run.plan);
  if (blamed.empty()) blamed = {{kWhole, run.outcome}};
  for (auto& [variant, outcome] : blamed)
    record(variant, {{run.plan, std::move(outcome)},
                     earlier ? "on a saved case" : "on another variant's counterexample",
                     {file.path},
                     earlier && run.plan.has_values()
                         ? "saved values do not pass through the generators; if "
                           "these are no longer legal, delete the file"
                         : ""});
}

void PropertyRun::replay_corpus() {
  for (const SavedFile& file : folder_.files()) {
    try {
      // A property without variants reports every saved case that fails.
      if (subject_.active.empty() || !is_over()) replay(file, true);
    } catch (const UserError& error) {
      complaints_.push_back(printable(error.what()) + "\n");
    }
  }
}

void PropertyRun::confirm_failure(const Search::Stop& stop, Search& search) {
  const Outcome& first = stop.outcome;
  const DrawnCase& plan = stop.plan;
  const std::string after = "after " + counted(search.totals().passed + 1, "case");
  Blame blamed = blame(plan);
  for (auto& [variant, outcome] : blamed) {
    Counterexample found{{plan, std::move(outcome)}, after};
    found.failure.drawn.draws = found.failure.outcome.draws;
    shrink_and_save(found, folder_, subject_.only(variant));
    if (!found.saved.file.empty()) new_files_.push_back({found.saved.file});
    record(variant, found);
  }
  const auto& names = property_.variants;
  const auto named = std::ranges::find(names, first.running);
  const bool known = named != names.end() && subject_.active[named - names.begin()];
  // Two workers may have caught the same variant at once.
  if (!blamed.empty() || (!known && stop.active != subject_.active)) return;
  // The worker is watched by the wall clock, so the machine may have held it up, but not twice.
  if (first.verdict == Verdict::Timeout && !std::exchange(stalled_, true)) return search.restart();
  Outcome flaky{Verdict::Flaky,
                "it failed, and then passed on the same values in a fresh process, so it may keep "
                "state between cases\n" +
                    first.message,
                first.running, attempt_fresh(subject_.only(kWhole), plan).draws};
  record(known ? named - names.begin() : kWhole, {{plan, std::move(flaky)}, after});
}

void PropertyRun::note_declined(std::size_t variant, std::int64_t declined, std::int64_t cases) {
  if (declined == 0 || !subject_.active[variant]) return;
  const std::string text = fmt::format("the precondition of {} discarded {} of {}\n",
                                       printable(property_.variants[variant]),
                                       with_commas(declined), counted(cases, "case"));
  if (declined <= (cases - declined) * subject_.params.maxDiscardRatio) {
    remarks_ += text;
    return;
  }
  complaints_.push_back("gave up: " + text);
  subject_.active[variant] = false;
  rows_[variant] = {"no verdict"};
}

void PropertyRun::search() {
  static bool told = false;
  if (!can_record() && !std::exchange(told, true))
    std::cerr
        << "crosscheck: the generators' choices cannot be recorded, as happens with a shared "
           "RapidCheck library or link-time optimisation, so cases are only drawn at random\n";
  const Campaign campaign = asked_campaign();
  const bool is_endless = campaign.seconds && !is_in_rc_params("max_success");
  run_search({subject_.seed, is_endless ? INT64_MAX : subject_.params.maxSuccess, std::nullopt,
              campaign, saved_choices_});
}

void PropertyRun::search_at(int size, int cases) { run_search({subject_.seed, cases, size}); }

void PropertyRun::run_search(Goal goal) {
  if (is_over()) return;
  const bool is_usual = !goal.size;
  Search search(subject_, std::move(goal));
  Search::Stop stop;
  const Outcome& last = stop.outcome;
  while (!is_over() && (stop = search.run(subject_)).outcome.failed()) {
    if (last.verdict == Verdict::Flaky) {
      complaints_.push_back(last.message + "\n");
      stopped_ = true;
    } else {
      confirm_failure(stop, search);
    }
  }
  const Search::Totals at = search.totals();
  passed_ += at.passed;
  if (is_usual) reach_ = search.reach();
  if (last.verdict == Verdict::Passed) remarks_ += search.remarks();
  if (last.verdict == Verdict::NotRun) skip_ = printable(last.message);
  if (last.verdict == Verdict::Discarded) {
    complaints_.push_back(fmt::format("gave up: {} discarded, and {} passed\n{}\n",
                                      counted(at.discarded, "case"), with_commas(at.passed),
                                      printable(last.message)));
    stopped_ = true;
  }
  if (!is_over() &&
      static_cast<double>(at.oracle_threw) > kMostThrowing * static_cast<double>(at.passed)) {
    complaints_.push_back(fmt::format(
        "{} threw an exception on {} of {}, so almost no answer was compared; make the generator "
        "give more valid inputs\n",
        printable(property_.oracle), with_commas(at.oracle_threw), counted(at.passed, "case")));
    stopped_ = true;
  }
  for (std::size_t i = 0; i < rows_.size() && !stopped_; ++i)
    note_declined(i, at.declined[i], at.passed);
  // The variants that have passed get the counterexamples of the others.
  for (const SavedFile& file : std::exchange(new_files_, {})) {
    if (!is_over()) replay(file, false);
  }
}

std::string PropertyRun::table() const {
  std::vector<std::vector<std::string>> rows{
      {"variant", "verdict", has_failed() ? "counterexample" : ""}};
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    rows.push_back(!rows_[i].empty()
                       ? rows_[i]
                       : std::vector<std::string>{stopped_ ? "no verdict" : "passed"});
    rows.back().insert(rows.back().begin(), printable(property_.variants[i]));
  }
  for (const std::string& name : property_.skipped) rows.push_back({printable(name), "skipped"});
  return rows_.empty() ? "" : join(align(rows), "\n") + "\n";
}

std::string PropertyRun::evidence() const {
  return fmt::format("{} and {}{}\n", counted(passed_, "new case"),
                     counted(replayed_, "saved case"), reach_);
}

detail::Ending PropertyRun::ending() const {
  using Type = detail::Ending::Type;
  if (has_failed())
    return {
        Type::Failed,
        (rows_.empty() ? ""
                       : table() + (is_over() ? "" : "each that passed ran " + evidence()) + "\n") +
            join(complaints_, "\n") + remarks_,
        has_counterexample_ ? reproduce_line(subject_) : ""};
  if (skip_) return {Type::Skipped, *skip_};
  return {Type::Passed, table() + "passed " + evidence() + remarks_};
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

Ending check_property(const DrawnProperty& property) {
  try {
    PropertyRun run(property);
    if (std::optional<Ending> given = run.run_given_case()) return *given;
    run.replay_corpus();
    run.search();
    return run.ending();
  } catch (const Error& error) {
    return {Ending::Type::Failed, printable(error.what())};
  }
}

}  // namespace crosscheck::detail
