#include "harness/commands/report/json.hpp"

#include "harness/commands/report/report.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostOutput = std::size_t{1} << 20;

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json or_null(const std::optional<std::string>& text) { return text ? Json(*text) : Json(); }

Json slowness_json(const Slowness& slowness) {
  Json times = Json::array();
  for (const Slowness::Timing& timing : slowness.timings)
    times.push_back({{"sizes", timing.sizes}, {"seconds", timing.seconds}});
  return {{"hangs", slowness.hangs},
          {"sample", or_null(slowness.sample)},
          {"times", times},
          {"growth", or_null(slowness.growth)},
          {"hottest_line", slowness.line > 0 ? Json(slowness.line) : Json()}};
}

Json failure_json(const Failure& failure) {
  return {{"id", failure.id},
          {"kind", name_of(failure.seen.verdict)},
          {"input", failure.text},
          {"pasted", or_null(failure.pasted)},
          {"expected", or_null(failure.seen.expected)},
          {"actual", failure.seen.answer.substr(0, kMostOutput)},
          {"detail", failure.seen.detail},
          {"legality", name_of(failure.standing.legality)},
          {"departures", failure.standing.departures},
          {"stderr", failure.seen.errors},
          {"backtrace", failure.clues.backtrace.empty() && failure.seen.diagnostics
                            ? failure.seen.diagnostics->frames
                            : failure.clues.backtrace},
          {"dialogue", or_null(failure.seen.dialogue)},
          {"near_pass", failure.clues.near_pass ? Json{{"input", failure.clues.near_pass->text},
                                                       {"actual", failure.clues.near_pass->answer}}
                                                : Json()},
          {"source", or_null(failure.discovery.source)},
          {"found_after", failure.discovery.after_cases},
          {"found_by", or_null(failure.found_by)},
          {"original", failure.standing.original
                           ? Json{{"source", failure.standing.original->name},
                                  {"input", failure.standing.original->text},
                                  {"saved", or_null(failure.standing.original->saved)}}
                           : Json()},
          {"slowness", failure.clues.slowness ? slowness_json(*failure.clues.slowness) : Json()},
          {"tokens", failure.shrinkage.tokens},
          {"shrink_runs", failure.shrinkage.runs},
          {"saved", or_null(failure.saved)},
          {"reproduce", failure.rerun.reproduce},
          {"explain", failure.rerun.explain},
          {"notes", failure.notes}};
}

Json result_json(const ProblemReport& problem, const SolverResult& result) {
  const Evidence& evidence = result.evidence;
  Json failures = Json::array();
  std::vector<std::string> warnings = result.warnings;
  warnings.append_range(problem.warnings);
  for (const Failure& failure : result.failures) failures.push_back(failure_json(failure));
  Json groups = Json::array();
  for (const GroupResult& group : result.groups)
    groups.push_back({{"name", group.name},
                      {"verdict", name_of(group.verdict)},
                      {"seconds", group.seconds},
                      {"points", group.points ? Json(*group.points) : Json()}});
  return {{"problem", problem.problem},
          {"profile", problem.profile},
          {"solver", result.solver},
          {"status", name_of(result.status())},
          {"cases", result.cases},
          {"checked", result.cases - result.unchecked},
          {"unchecked", result.unchecked},
          {"discarded", result.discarded},
          {"outside_domain", result.outside_domain},
          {"agreed", result.agreed},
          {"largest_tokens", evidence.largest_run.tokens},
          {"largest_checked_tokens", evidence.largest_checked.tokens},
          {"slowest_seconds", evidence.slowest_seconds},
          {"peak_megabytes", evidence.peak_megabytes > 0 ? Json(evidence.peak_megabytes) : Json()},
          {"time_limit", result.limits.seconds},
          {"memory_limit", result.limits.megabytes},
          {"failures", failures},
          {"groups", groups},
          {"declared", or_null(result.declared)},
          {"caught_by", or_null(result.caught_by)},
          {"notes", notes_of(result)},
          {"warnings", warnings},
          {"lines_not_run", result.lines_not_run ? Json(*result.lines_not_run) : Json()},
          {"error", or_null(result.error)}};
}

Json explained_json(const ExplainedCase& explained) {
  Json steps = Json::array();
  for (const Step& step : explained.explanation.steps) {
    steps.push_back({{"title", step.title},
                     {"notes", step.notes},
                     {"expected", step.expected},
                     {"actual", step.actual},
                     {"departs", step.departs}});
  }
  return {{"title", explained.title},
          {"expected", or_null(explained.expected)},
          {"stderr", explained.errors},
          {"summary", explained.explanation.summary},
          {"steps", steps}};
}

Json speed_json(const SpeedTable& table) {
  Json json{{"baseline", table.solvers[table.baseline]}, {"solvers", Json::array()}};
  for (std::size_t i = 0; i < table.solvers.size(); ++i) {
    const std::optional<Ratio> last = table.ratio_at_largest(i);
    const std::optional<double> growth = table.growth(i);
    Json sizes = Json::array();
    for (const SpeedTable::Size& size : table.sizes) {
      if (size.rounds[i].empty()) continue;
      const std::optional<Ratio> ratio = table.ratio(size, i);
      sizes.push_back({{"label", size.label},
                       {"size", size.amount},
                       {"rounds", size.rounds[i].size()},
                       {"median_seconds", median(size.rounds[i])},
                       {"spread", spread(size.rounds[i])},
                       {"ratio", ratio ? Json(ratio->value) : Json()},
                       {"tie", ratio && ratio->tie},
                       {"peak_megabytes", size.megabytes[i]}});
    }
    json["solvers"].push_back({{"solver", table.solvers[i]},
                               {"verdict", table.verdict(i)},
                               {"ratio", last ? Json(last->value) : Json()},
                               {"growth", growth ? Json(*growth) : Json()},
                               {"sizes", sizes}});
  }
  return json;
}

Json problem_json(const ProblemReport& problem) {
  const Tested& tested = problem.tested;
  Json classes = Json::object();
  for (const auto& [name, count] : tested.classes) classes[name] = count;
  Json json{{"problem", problem.problem},  {"seconds", problem.seconds},
            {"cases", tested.cases},       {"replayed", tested.replayed},
            {"distinct", tested.distinct}, {"scope", tested.scope ? Json(*tested.scope) : Json()},
            {"classes", classes},          {"bounds_missed", tested.bounds_missed},
            {"notes", problem.notes},      {"errors", problem.errors}};
  if (const auto& inference = problem.inference)
    json["inferred"] = {{"input", or_null(inference->input)},
                        {"constraints", inference->constraints}};
  if (const auto& worst = problem.worst)
    json["worst"] = {{"shape", worst->shape},
                     {"tokens", worst->tokens},
                     {"input", worst->text},
                     {"file", or_null(worst->file)}};
  if (problem.speed) json["comparison"] = speed_json(*problem.speed);
  if (problem.explained) json["explanations"].push_back(explained_json(*problem.explained));
  for (const SolverResult& result : problem.results) {
    for (const Failure& failure : result.failures) {
      if (failure.clues.explained)
        json["explanations"].push_back(explained_json(*failure.clues.explained));
    }
  }
  return json;
}

}  // namespace

std::string json_text(const Json& json) {
  // GitHub's runner takes ##[ for a command wherever it stands. It can only stand in a string.
  return replace_all(json.dump(2, ' ', true, Json::error_handler_t::replace), "##[", "#\\u0023[") +
         "\n";
}

std::string as_json(const Report& report) {
  Json json{{"seed", std::to_string(report.seed)},
            {"results", Json::array()},
            {"problems", Json::array()}};
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results)
      json["results"].push_back(result_json(problem, result));
    json["problems"].push_back(problem_json(problem));
  }
  return json_text(json);
}

}  // namespace crosscheck
