#include "harness/check/findings/results.hpp"

#include "harness/core/support/sequences.hpp"

namespace crosscheck {
namespace {

void add_new(std::vector<std::string>& all, const std::vector<std::string>& more) {
  for (const std::string& text : more) add_once(all, text);
}

}  // namespace

void SolverResult::set_whole_error(std::string text) {
  error = abridge(split_lines(text).at(0), 1, 400);
  whole_error = std::move(text);
}

void SolverResult::merge(SolverResult more) {
  for (const auto count : {&SolverResult::cases, &SolverResult::unchecked, &SolverResult::agreed,
                           &SolverResult::outside_domain, &SolverResult::discarded})
    this->*count += more.*count;
  for (const auto text : {&SolverResult::error, &SolverResult::whole_error, &SolverResult::declared,
                          &SolverResult::caught_by}) {
    if ((this->*text).empty()) this->*text = std::move(more.*text);
  }
  seconds += more.seconds;
  evidence.merge(more.evidence);
  limits = {std::max(limits.seconds, more.limits.seconds),
            std::max(limits.megabytes, more.limits.megabytes)};
  no_oracle |= more.no_oracle;
  does_not_compile |= more.does_not_compile;
  add_new(warnings, more.warnings);
  add_new(notes, more.notes);
  std::ranges::move(more.groups, std::back_inserter(groups));
  for (Failure& failure : more.failures) {
    const auto is_same = [&](const Failure& known) {
      return known.id == failure.id && known.seen.verdict == failure.seen.verdict;
    };
    if (std::ranges::none_of(failures, is_same)) failures.push_back(std::move(failure));
  }
  // What one run leaves out, another may reach.
  if (!lines_not_run) lines_not_run = more.lines_not_run;
  if (more.lines_not_run)
    std::erase_if(*lines_not_run, [&](std::uint32_t line) {
      return !std::ranges::contains(*more.lines_not_run, line);
    });
  if (!passed()) lines_not_run.reset();
}

void ProblemReport::merge(ProblemReport more) {
  // A solver may have been named twice, so each result takes in only one of the others.
  std::vector<bool> is_taken(results.size());
  for (SolverResult& result : more.results) {
    std::size_t own = 0;
    while (own < is_taken.size() && (is_taken[own] || results[own].name != result.name)) ++own;
    if (own == is_taken.size()) {
      results.push_back(std::move(result));
      continue;
    }
    results[own].merge(std::move(result));
    is_taken[own] = true;
  }
  seconds += more.seconds;
  more.tested.cases += tested.cases;
  more.tested.distinct += tested.distinct;
  tested = std::move(more.tested);
  if (more.inference) inference = std::move(more.inference);
  add_new(warnings, more.warnings);
  add_new(notes, more.notes);
  add_new(errors, more.errors);
  error_status = std::max(error_status, more.error_status);
}

}  // namespace crosscheck
