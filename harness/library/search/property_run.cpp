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
#include "harness/library/saved/ledger.hpp"
#include "harness/library/search/growth.hpp"

namespace crosscheck::library {
namespace {

// More of the cases than this may not end in the oracle's exception.
constexpr double kMostThrowing = 0.9;
// Of a campaign's time, for running its kept cases again.
constexpr double kShareForKept = 0.1;

const detail::DrawnProperty& unless_nested(const detail::DrawnProperty& property) {
  const std::string reason =
      "one property cannot run inside another; draw the inner one's values in the outer one, with "
      "*gen";
  if (refuse_inside_case(reason)) throw UserError(reason);
  return property;
}

std::vector<Argument> arguments_of(const detail::DrawnProperty& property) {
  const std::vector<std::string> names = argument_names(property.source);
  std::vector<Argument> arguments(std::max(names.size(), property.fixed_draws));
  for (Argument& argument : arguments) argument.takes_any_value = property.takes_any_values;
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

// A case that has passed in a worker, and failed in the test's own process.
Counterexample failed_again(Outcome outcome) {
  outcome.message = fmt::format("it passed in a worker, and then in the test's own process: {}\n{}",
                                verdict_text(outcome), outcome.message);
  outcome.verdict = Verdict::Flaky;
  return {
      {{}, std::move(outcome)},
      "when its cases ran again",
      {},
      "if its cases cannot run twice, as when they add to a file, set CROSSCHECK_IN_PROCESS=1\n"};
}

Counterexample on_saved_case(const fs::path& file, const DrawnCase& plan, Outcome outcome,
                             bool earlier) {
  return {{plan, std::move(outcome)},
          earlier ? "on a saved case" : "on another variant's counterexample",
          {file},
          earlier && plan.has_values() && !plan.matching.must_be_legal
              ? "saved values do not pass through the generators; if these are no longer legal, "
                "delete the file"
              : ""};
}

std::string stale_text(const fs::path& file, const Outcome& outcome) {
  return fmt::format("{} is stale, so it tests nothing: {}. Delete it, or undo that change\n",
                     path_text(file), printable(outcome.message));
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
      folder_(claim_folder(unless_nested(property))),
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
  set_death_report([this](std::optional<DrawnCase> plan, const Outcome& outcome) {
    report_before_dying(std::move(plan), outcome);
  });
}

PropertyRun::~PropertyRun() {
  set_death_report({});
  stay_in_process(was_in_process_);
}

void PropertyRun::report_before_dying(std::optional<DrawnCase> plan, const Outcome& outcome) const {
  Counterexample found =
      !plan ? failed_again(outcome)
            : Counterexample{{*plan, outcome},
                             plan->saved ? "on a saved case"
                                         : "in the program's own process, so it is not shrunk"};
  found.failure.drawn.draws = outcome.draws;
  found.variant = variant_name(std::ranges::find(property_.variants, outcome.running) -
                               property_.variants.begin());
  if (plan && !plan->saved) save(found, folder_, nullptr);
  std::fflush(stdout);
  write_all(STDERR_FILENO, report_text(found, subject_) + remarks_);
}

std::string PropertyRun::variant_name(std::size_t variant) const {
  const std::vector<std::string>& names = property_.variants;
  return names.empty() ? "" : names[variant < names.size() ? variant : 0];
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
  for (const SavedFile& file : folder_.files) account_of(file.path).is_claimed |= file.is_covered;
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
PropertyRun::Blame PropertyRun::blame(const Subject& subject, const DrawnCase& plan) const {
  Outcome whole = attempt_fresh(subject.only(kWhole), plan);
  if (whole.failed()) return {{kWhole, std::move(whole)}};
  Blame blamed;
  for (std::size_t i = 0; i < subject_.active.size(); ++i) {
    Outcome own = subject_.active[i] ? attempt_fresh(subject.only(i), plan) : Outcome{};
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

void PropertyRun::take_replayed(const fs::path& file, const Replayed& run, bool earlier) {
  const std::string path = path_text(file);
  if (run.outcome.verdict == Verdict::Discarded || run.outcome.verdict == Verdict::NotRun) {
    remarks_ += path + " is now discarded, so it tests nothing\n";
    return;
  }
  if (run.outcome.verdict != Verdict::Passed && !run.outcome.failed()) return;
  replayed_ += earlier ? 1 : 0;
  if (!run.note.empty()) remarks_ += path + ": " + printable(run.note);
  for (const std::size_t variant : earlier ? run.outcome.declined : std::vector<std::size_t>())
    remarks_ += fmt::format("{} tests nothing of {}, whose precondition discards it\n", path,
                            printable(property_.variants[variant]));
  if (!run.plan.choices.empty()) saved_choices_.push_back(run.plan.choices);
  if (!run.outcome.failed()) return kept_.add(run.plan);
  Blame blamed = subject_.active.empty() ? Blame() : blame(subject_, run.plan);
  if (blamed.empty()) blamed = {{kWhole, run.outcome}};
  for (auto& [variant, outcome] : blamed)
    record(variant, on_saved_case(file, run.plan, std::move(outcome), earlier));
}

// A case that may be another property's is first run only if this one's generators can give its
// values. Whatever it shows without that waits in the ledger, as the other may yet claim it.
void PropertyRun::replay(const SavedFile& file) {
  Account& account = account_of(file.path);
  const auto replayed = [&](bool must_be_legal) {
    DrawnCase saved = load_draws(file.path);
    saved.matching.must_be_legal = must_be_legal;
    return replay_saved(subject_, std::move(saved), file.origin.compiler);
  };
  const auto has_run = [&](const Replayed& run) {
    account.has_run = true;
    account.is_claimed |= (file.is_covered || file.standing != Standing::Related) &&
                          (file.is_recognised || file.origin.property.empty());
    take_replayed(file.path, run, true);
  };
  if (file.standing == Standing::InItsPlace || file.standing == Standing::Related) {
    const Replayed run = replayed(true);
    if (run.outcome.verdict == Verdict::Passed || run.outcome.failed()) return has_run(run);
    if (file.standing == Standing::Related) return;
  }
  const Replayed run = replayed(false);
  const bool is_stale = run.outcome.verdict == Verdict::CannotRun;
  if (file.standing != Standing::InItsPlace) {
    account.is_claimed = true;
    if (is_stale && file.standing == Standing::Own)
      complaints_.push_back(stale_text(file.path, run.outcome));
    take_replayed(file.path, run, true);
  } else if (is_stale) {
    account.doubt = stale_text(file.path, run.outcome);
    account.may_be_filtered_out = file.path.parent_path() != folder_.path;
  } else if (run.outcome.failed() && (!run.plan.matching.by_type.empty() ||
                                      !(file.origin.property + file.origin.variant).empty())) {
    account.failure = report_text(on_saved_case(file.path, run.plan, run.outcome, true), subject_);
  } else {
    has_run(run);
  }
}

void PropertyRun::replay_corpus() {
  std::set<fs::path> tried;  // A case has one name in every folder.
  for (const SavedFile& file : folder_.files) {
    const bool is_related = file.standing == Standing::Related;
    if (!tried.insert(file.path.filename()).second && is_related && !file.is_covered) continue;
    try {
      // A property without variants reports every saved case of its own that fails.
      if (!is_over() || (subject_.active.empty() && file.is_covered))
        replay(file);
      else
        account_of(file.path).is_claimed |= file.is_covered;
    } catch (const UserError& error) {
      if (is_related) continue;
      account_of(file.path).is_claimed = true;
      complaints_.push_back(printable(error.what()) + "\n");
    }
  }
}

// If not, the plan may have become a smaller one that fails too.
bool PropertyRun::is_too_large(DrawnCase& plan) const {
  const Blame costly = blame(tightened(subject_), plan);
  for (const auto& [variant, outcome] : costly) {
    DrawnCase least = plan;
    if (outcome.broke_a_limit() && is_merely_large(subject_.only(variant), least)) continue;
    plan = std::move(least);
    return false;
  }
  return !costly.empty();
}

void PropertyRun::confirm_failure(Search::Stop stop, Search& search) {
  const Outcome& first = stop.outcome;
  DrawnCase& plan = stop.plan;
  if (stop.is_large && first.broke_a_limit() && is_too_large(plan)) {
    is_outgrown_ = !plan.is_large();
    return search.stop_growing(fmt::format("its {} rose step by step until size {} took too much",
                                           first.verdict == Verdict::Timeout ? "time" : "memory",
                                           with_commas(plan.size)));
  }
  const std::string after = "after " + counted(search.totals().passed + 1, "case");
  Blame blamed = blame(subject_, plan);
  const auto& names = property_.variants;
  const auto named = std::ranges::find(names, first.running);
  const bool known = named != names.end() && subject_.active[named - names.begin()];
  const std::size_t suspect = known ? named - names.begin() : kWhole;
  // Two workers may have caught the same variant at once.
  if (blamed.empty() && !known && stop.active != subject_.active) return;
  for (auto& [variant, outcome] : blamed) {
    Counterexample found{
        .failure = {plan, std::move(outcome)}, .when = after, .variant = variant_name(variant)};
    found.failure.drawn.draws = found.failure.outcome.draws;
    shrink_and_save(found, folder_, subject_.only(variant));
    if (!found.saved.file.empty()) new_files_.push_back(found.saved.file);
    record(variant, found);
  }
  if (!blamed.empty()) return;
  Counterexample found{.failure = {plan, first}, .when = after, .variant = variant_name(suspect)};
  Outcome& outcome = found.failure.outcome;
  found.failure.drawn.draws = outcome.draws = attempt_fresh(subject_.only(kWhole), plan).draws;
  // Where nothing is forked, only UBSan can be made to repeat a report.
  if (const std::string tool = first.cause().tool;
      stays_in_process() && !tool.empty() && tool != kUndefinedBehaviorTool) {
    save(found, folder_, nullptr);
  } else {
    outcome.verdict = Verdict::Flaky;
    outcome.message = fmt::format(
        "it {}, and then passed on the same values in a fresh process, so it may keep state "
        "between cases or depend on timing\n{}",
        first.verdict == Verdict::Timeout ? "hung" : "failed", first.message);
  }
  record(suspect, found);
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
  const bool is_timed = goal.campaign.seconds.has_value();
  Search search(subject_, std::move(goal));
  Search::Stop stop;
  const Outcome& last = stop.outcome;
  while (!is_over() && !is_outgrown_ && (stop = search.run(subject_)).outcome.failed()) {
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
  for (const DrawnCase& plan : search.kept().plans) kept_.add(plan);
  has_left_threads_ |= search.has_left_threads();
  if (is_timed) seconds_for_kept_ = search.seconds() * kShareForKept;
  if (last.verdict == Verdict::Rejected) {
    complaints_.push_back(last.message + "\n");
    stopped_ = true;
  }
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
  for (const fs::path& file : std::exchange(new_files_, {})) {
    if (!is_over())
      take_replayed(file, replay_saved(subject_, load_draws(file), property_.compiler), false);
  }
}

// A variant's threads would keep every later property from being forked, and stock RapidCheck has
// no check of variants whose effects could be missed.
void PropertyRun::leave_effects() {
  if (has_failed() || stays_in_process() || (has_left_threads_ && !property_.variants.empty()))
    return;
  const double end = now() + seconds_for_kept_;
  std::size_t done = 0;
  const auto next = [&]() -> const DrawnCase* {
    const bool is_late =
        end != kNever && std::cmp_greater_equal(done, subject_.params.maxSuccess) && now() > end;
    return done == kept_.plans.size() || is_late ? nullptr : &kept_.plans[done++];
  };
  if (std::optional<Outcome> outcome = attempt_again(subject_, next))
    record(kWhole, failed_again(std::move(*outcome)));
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
    run.leave_effects();
    return run.ending();
  } catch (const Error& error) {
    return {Ending::Type::Failed, printable(error.what())};
  }
}

}  // namespace crosscheck::detail
