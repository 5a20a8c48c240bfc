#include "harness/library/search/property_run.hpp"

#include <fmt/format.h>

#include "harness/core/guide/hook_copies.hpp"
#include "harness/core/os/open_files.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/run/case_export.hpp"
#include "harness/library/saved/ledger.hpp"
#include "harness/library/search/growth.hpp"

namespace crosscheck::library {
namespace {

// More of the cases than this may not end in the oracle's exception.
constexpr double kMostThrowing = 0.9;
// Of a campaign's time, for running its kept cases again.
constexpr double kShareForKept = 0.1;
constexpr double kLeastSecondsForKept = 0.5;
// A hundred quick cases are too few, and a run with no seed could not be repeated anyway.
constexpr double kExtraSeconds = 0.2;

const detail::DrawnProperty& unless_nested(const detail::DrawnProperty& property) {
  const std::string reason =
      "one property cannot run inside another; draw the inner one's values in the outer one, with "
      "*gen";
  if (refuse_inside_case(reason)) throw UserError(reason);
  return property;  // NOLINT(bugprone-return-const-ref-from-parameter): it outlives the run.
}

// What this build or this program lacks.
std::string what_is_off() {
  std::string text;
  if (is_portable_build())
    text +=
        "this portable build has no forks, so a crash or a hang ends all the tests; large sizes, "
        "fenced views, "
        "sanitizers' reports, the memory limit and CROSSCHECK_TOTAL_TIME are off\n";
  if (!can_record())
    text += fmt::format("cases are only drawn at random, as choices cannot be recorded: {}\n",
                        why_not_recorded());
  return text;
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

}  // namespace

PropertyRun::PropertyRun(const detail::DrawnProperty& property)
    : property_(unless_nested(property)),
      given_(given_case()),
      folder_(claim_folder(property)),
      subject_(property, folder_.path),
      was_in_process_(stays_in_process()) {
  connect_hooks_and_sanitizers();
  note_file_positions();
  const bool has_threads = !asked_in_process() && thread_count() > 1;
  if (has_threads)
    findings_.remark(
        "This program has started threads, which a fork would lack. So the property ran in the "
        "program's own process, where a crash or a hang ends all the tests.\n");
  stay_in_process(was_in_process_ || has_threads || asked_in_process());
  set_death_report([this](std::optional<DrawnCase> plan, const Outcome& outcome) {
    report_before_dying(std::move(plan), outcome);
  });
}

PropertyRun::~PropertyRun() {
  set_death_report({});
  stay_in_process(was_in_process_);
}

void PropertyRun::report_before_dying(std::optional<DrawnCase> plan, const Outcome& outcome) {
  Counterexample found =
      !plan ? failed_again(outcome)
            : Counterexample{{*plan, outcome},
                             plan->saved ? "on a saved case"
                                         : "in the program's own process, so it is not shrunk"};
  found.failure.drawn.draws = outcome.draws;
  found.variant = variant_name(subject_.variant_named(outcome.running));
  if (plan && !plan->saved) save(found, folder_, nullptr);
  findings_.goes_on = false;
  findings_.record(kWhole, found);
  std::fflush(stdout);
  write_error(publish(summary()).report);
}

std::string PropertyRun::variant_name(std::size_t variant) const {
  const std::vector<std::string>& names = property_.variants;
  return names.empty() ? "" : names[variant < names.size() ? variant : 0];
}

std::optional<detail::Ending> PropertyRun::run_for_death_test() {
  note_given_case_run();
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

detail::Ending PropertyRun::run_as_rapidcheck_asks() {
  for (const SavedFile& file : folder_.files) account_of(file.path).is_claimed |= file.is_covered;
  std::string id = !property_.name.empty()         ? property_.name
                   : subject_.framework == nullptr ? ""
                                                   : subject_.framework->current_test();
  if (const std::size_t dot = id.find('.'); property_.name.empty() && dot != std::string::npos)
    id[dot] = '/';
  const std::string said = detail::reproduce_as_asked(id, property_.check);
  return {said.empty() ? detail::Ending::Type::Passed : detail::Ending::Type::Failed,
          printable(said)};
}

std::optional<detail::Ending> PropertyRun::run_given_case() {
  if (subject_.framework != nullptr && subject_.framework->is_death_test_child())
    return run_for_death_test();
  if (only_counts_properties()) return detail::Ending{};
  if (detail::asked_to_reproduce()) return run_as_rapidcheck_asks();
  if (!given_) return std::nullopt;
  // A skip would end the test under some frameworks, before the property whose case it is.
  if (!known_.replay_only(*given_) || (findings_.summary.saved_cases == 0 && !has_failed()))
    return detail::Ending{.report =
                              "ran nothing, as CROSSCHECK_CASE is no case for this property\n" +
                              findings_.summary.remarks};
  leave_effects();
  return publish(summary());
}

Goal PropertyRun::usual_goal() {
  const detail::Options& options = property_.options;
  Goal goal{subject_.seed, subject_.params.maxSuccess, std::nullopt, take_campaign()};
  if (options.is_exhaustive && goal.cases > 0) {
    goal = {.seed = goal.seed,
            .cases = INT64_MAX,
            .campaign = {options.seconds, asked_jobs(available_cores())},
            .is_exhaustive = true};
    return goal;
  }
  findings_.goes_on = goal.campaign.seconds.has_value();
  if (!findings_.goes_on && options.seconds) goal.campaign = {options.seconds, asked_jobs(1)};
  const bool has_count = is_in_rc_params("max_success") || (options.cases && !findings_.goes_on);
  if (goal.campaign.seconds && !has_count) goal.cases = INT64_MAX;
  if (!goal.campaign.seconds && !has_count && !is_in_rc_params("seed"))
    goal.extra_seconds = kExtraSeconds;
  return goal;
}

void PropertyRun::check() {
  Goal goal = usual_goal();
  known_.run_examples();
  known_.replay_corpus();
  goal.saved = std::move(known_.parents);
  run_search(std::move(goal));
}

void PropertyRun::search_at(int size, int cases) { run_search({subject_.seed, cases, size}); }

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

void PropertyRun::record_unrepeated(const Search::Stop& stop, const std::string& when) {
  const Outcome& first = stop.outcome;
  std::size_t suspect = subject_.variant_named(first.running);
  if (suspect != kWhole && !subject_.active[suspect]) suspect = kWhole;
  // Two workers may have caught the same variant at once.
  if (suspect == kWhole && stop.active != subject_.active) return;
  Counterexample found{
      .failure = {stop.plan, first}, .when = when, .variant = variant_name(suspect)};
  Outcome& outcome = found.failure.outcome;
  found.failure.drawn.draws = outcome.draws = attempt_fresh(subject_.only(kWhole), stop.plan).draws;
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
  findings_.record(suspect, found);
}

// Returns whether it had anything to shrink.
bool PropertyRun::confirm_failure(Search::Stop stop, Search& search) {
  const Outcome& first = stop.outcome;
  DrawnCase& plan = stop.plan;
  if (plan.is_large() && !plan.choices.empty() && has_outgrown_scale(subject_, plan)) {
    search.stop_growing(
        fmt::format("gen::scale does not bound a generator at size {}", with_commas(plan.size)));
    return false;
  }
  if (plan.is_large() && !plan.choices.empty() && !first.broke_a_limit() &&
      is_upset_by_probes(subject_, plan)) {
    search.stop_growing("a generator has side effects, and cannot be tried at two sizes");
    return false;
  }
  if (stop.is_large && first.broke_a_limit() && is_too_large(plan)) {
    is_outgrown_ = !plan.is_large();
    search.stop_growing(fmt::format("its {} rose step by step until size {} took too much",
                                    first.verdict == Verdict::Timeout ? "time" : "memory",
                                    with_commas(plan.size)));
    return false;
  }
  const std::string when = "after " + counted(search.totals().passed + 1, "case");
  Blame blamed = blame(subject_, plan);
  if (blamed.empty()) record_unrepeated(stop, when);
  std::erase_if(blamed, [&](const auto& one) { return one.second.is_known_to(subject_); });
  for (auto& [variant, outcome] : blamed) {
    Counterexample found{
        .failure = {plan, std::move(outcome)}, .when = when, .variant = variant_name(variant)};
    found.failure.drawn.draws = found.failure.outcome.draws;
    shrink_and_save(found, folder_, subject_.only(variant));
    if (found.file && variant != kWhole) new_files_.push_back(*found.file);
    findings_.record(variant, found);
  }
  return !blamed.empty();
}

void PropertyRun::run_search(Goal goal) {
  if (findings_.is_over()) return;
  const bool is_usual = !goal.size;
  const bool is_exhaustive = goal.is_exhaustive;
  const bool is_timed = goal.campaign.seconds && !is_exhaustive;
  Search search(subject_, std::move(goal));
  Search::Stop stop;
  while (!findings_.is_over() && !is_outgrown_ && (stop = search.run(subject_)).outcome.failed()) {
    const double start = now();
    if (stop.outcome.verdict == Verdict::Flaky)
      findings_.stop(stop.outcome.message + "\n");
    else if (!confirm_failure(stop, search))
      search.charge(now() - start);
  }
  const Tried tried = search.tried();
  if (is_usual) {
    findings_.summary.tried = tried;
    reach_ = search.reach();
  } else {
    findings_.summary.tried.cases += tried.cases;
    std::ranges::transform(findings_.summary.tried.sizes, tried.sizes,
                           findings_.summary.tried.sizes.begin(), std::plus());
  }
  if (is_exhaustive && search.walk().is_whole)
    std::tie(walk_, walked_) = std::pair(search.walk(), tried.cases);
  if (is_timed)
    seconds_for_kept_ =
        std::max(tried.seconds * kShareForKept, std::min(tried.seconds, kLeastSecondsForKept));
  has_left_threads_ |= search.has_left_threads();
  conclude(search, stop.outcome);
  if (is_usual) kept_ = search.take_kept();
  if (is_usual && !findings_.has_failed()) check_shares(tried);
  for (const CaseFile& file : std::exchange(new_files_, {})) {
    if (!findings_.is_over()) known_.try_on_others(file);
  }
}

// A search that has compared too little is no pass.
void PropertyRun::conclude(const Search& search, const Outcome& last) {
  const Search::Totals at = search.totals();
  if (last.verdict == Verdict::Passed) findings_.remark(search.remarks());
  if (last.verdict == Verdict::NotRun) findings_.summary.skip = printable(last.message);
  if (last.verdict == Verdict::Rejected) findings_.stop(last.message + "\n");
  if (last.verdict == Verdict::Discarded && !(findings_.goes_on && has_failed()))
    findings_.stop(fmt::format("gave up: {} discarded, and {} passed\n{}\n",
                               counted(at.discarded, "case"), with_commas(at.passed),
                               printable(last.message)));
  if (!findings_.is_over() &&
      static_cast<double>(at.oracle_threw) > kMostThrowing * static_cast<double>(at.passed))
    findings_.stop(fmt::format(
        "{} threw an exception on {} of {}, so almost no answer was compared; make the generator "
        "give more valid inputs\n",
        printable(property_.oracle), with_commas(at.oracle_threw), counted(at.passed, "case")));
  for (std::size_t i = 0; i < at.declined.size() && !findings_.is_over(); ++i) {
    if (at.declined[i] == 0 || !subject_.active[i]) continue;
    const std::string text =
        fmt::format("the precondition of {} discarded {} of {}\n", printable(property_.variants[i]),
                    with_commas(at.declined[i]), counted(at.passed, "case"));
    if (at.declined[i] <= (at.passed - at.declined[i]) * subject_.params.maxDiscardRatio)
      findings_.remark(text);
    else
      findings_.give_up_on(i, "gave up: " + text);
  }
}

// RapidCheck puts quotes around a tag that is text.
void PropertyRun::check_shares(const Tried& tried) {
  for (const auto& [percent, tag] : property_.options.shares) {
    const std::array<std::string, 2> forms{tag, rc::toString(tag)};
    std::int64_t cases = 0;
    for (const auto& [tags, count] : tried.tags)
      cases += std::ranges::find_first_of(tags, forms) != tags.end() ? count : 0;
    if (100 * static_cast<double>(cases) < percent * static_cast<double>(tried.cases))
      findings_.complain(fmt::format("{} of {} had the tag {}, and at_least() asks for {:g}%\n",
                                     with_commas(cases), counted(tried.cases, "case"), quote(tag),
                                     percent));
  }
}

// A variant's threads would keep every later property from being forked, and stock RapidCheck has
// no check of variants whose effects could be missed.
void PropertyRun::leave_effects() {
  if (has_failed() || stays_in_process() || (has_left_threads_ && !property_.variants.empty()))
    return;
  const double end = now() + seconds_for_kept_;
  auto known = known_.passed.begin();
  CaseUnpacker kept(kept_);
  bool is_first = true;
  const auto next = [&](DrawnCase& plan) {
    if (known == known_.passed.end())
      return (end == kNever || std::exchange(is_first, false) || now() <= end) && kept.take(plan);
    plan = *known++;
    return true;
  };
  findings_.goes_on = false;
  rewind_files();
  if (std::optional<Outcome> outcome = attempt_again(subject_, next))
    findings_.record(kWhole, failed_again(std::move(*outcome)));
}

Summary PropertyRun::summary() const {
  Summary whole = findings_.whole();
  if (!has_failed()) whole.remarks += what_is_off();
  const std::string examples = known_.examples == 0 ? "" : counted(known_.examples, "example");
  const std::string saved = counted(whole.saved_cases, "saved case");
  if (!walk_) {
    whole.evidence = fmt::format("{}{}{} and {}{}", counted(whole.tried.cases, "new case"),
                                 examples.empty() ? "" : ", ", examples, saved, reach_);
    return whole;
  }
  whole.evidence =
      fmt::format("{}{}{}every one of {}", examples, examples.empty() ? "" : ", ",
                  whole.saved_cases == 0 ? "" : saved + ", ", counted(walked_, "case"));
  if (walk_->has_cut_lists)
    whole.evidence += " with lists of up to " + counted(subject_.params.maxSize, "item");
  if (whole.tried.discarded > 0)
    whole.remarks =
        fmt::format("{} more were discarded\n", with_commas(whole.tried.discarded)) + whole.remarks;
  return whole;
}

detail::Ending ending_for(const detail::DrawnProperty& property, const std::exception& error) {
  const detail::Framework* framework = running_framework();
  Summary summary{!property.name.empty() || framework == nullptr
                      ? property.name
                      : FolderNames(framework->test_name()).own(property.options.name),
                  {property.file, property.line}};
  summary.complaints = {{printable(error.what())}};
  return refuse_inside_case(error.what()) ? detail::Ending{summary.verdict(), summary.text()}
                                          : publish(summary);
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

Ending check_property(const DrawnProperty& property) {
  try {
    PropertyRun run(property);
    if (std::optional<Ending> given = run.run_given_case()) return *given;
    run.check();
    run.leave_effects();
    return publish(run.summary());
  } catch (const Error& error) {
    return ending_for(property, error);
  }
}

}  // namespace crosscheck::detail
