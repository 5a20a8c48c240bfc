#include "harness/suite/trials.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>

#include "harness/format/read.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kFaultyCases = 200'000;
constexpr int kLeastClassCases = 2000;

// RapidCheck's own default seed is random, and a suite must give the same result every time.
rc::detail::TestParams parameters() {
  static const rc::detail::TestParams params = [] {
    setenv("RC_PARAMS", ("seed=1 max_success=200 " + environment("RC_PARAMS")).c_str(), 1);
    return rc::detail::configuration().testParams;
  }();
  return params;
}

// Shows `holds` inputs of the spec until it returns false. Returns RapidCheck's complaint, if any.
std::string check_inputs(const Task& task, const Spec& spec, const rc::detail::TestParams& params,
                         const std::function<bool(const Case&)>& holds) {
  const rc::Gen<Input> inputs = inputs_of(task, spec);
  const auto result = rc::detail::checkTestable([&] { RC_ASSERT(holds(Case(task, *inputs))); },
                                                rc::detail::TestMetadata(), params);
  std::ostringstream complaint;
  if (!result.is<rc::detail::SuccessResult>()) rc::detail::printResultMessage(result, complaint);
  return complaint.str();
}

std::string complaint_in(const ProblemReport& report) {
  return Report{.problems = {report}}.status() == kAgreed
             ? ""
             : as_text(report, false) + printable(join(report.errors, "\n"));
}

}  // namespace

std::string property_trial(const Task& task, Options options, const std::string& solver) {
  const rc::detail::TestParams params = parameters();
  options.seed = params.seed;
  options.solvers = {solver};
  Session session(task, options);
  Inquiry inquiry(session, session.subjects(), true);
  const Subject& subject = inquiry.subjects()[0];
  const std::optional<Spec> domain = try_narrowing(session.scope, subject.domain);
  if (!domain && !subject.domain.empty())
    return session.profile.name == "default" ? "no input lies in the domain of " + solver : "";

  Judge& judge = session.judge();
  std::uint64_t cases = 0;
  const std::string complaint =
      check_inputs(task, domain.value_or(session.scope), params, [&](const Case& input) {
        if (judge.objection(input)) return true;
        ++cases;
        Expected expected =
            subject.property.empty() ? judge.expect(input, Start::Fresh) : Expected{};
        Outcome outcome = judge.attempt(subject, input, expected, Start::Fresh);
        if (outcome.kind == Kind::Passed) return true;
        outcome = judge.confirm(subject, input, expected, std::move(outcome));
        inquiry.docket().add({0, cases, input.input(), expected.text.has_value(),
                              expected.text.value_or(""), std::move(outcome)},
                             cases);
        return false;
      });
  if (inquiry.docket().entries().empty())
    return complaint.empty() && cases == 0 ? "no case was judged" : complaint;
  return complaint_in(inquiry.conduct([&] { inquiry.docket().shrink(); }));
}

std::string replay_trial(const Task& task, const Options& options, const std::string& solver,
                         const SavedCase& saved) {
  Session session(task, options);
  Inquiry inquiry(session, {session.subject(solver)}, false);
  return complaint_in(inquiry.conduct([&] {
    inquiry.replay({{saved, session.parse(saved)}}, true);
  }));
}

std::string faulty_trial(const Task& task, Options options, const std::string& solver) {
  options.seed = parameters().seed;
  Session session(task, options);
  Inquiry inquiry(session, {session.subject(solver)}, false);
  const ProblemReport report = inquiry.conduct([&] { inquiry.search({}, kFaultyCases, 0, 0); });
  if (!report.errors.empty()) return complaint_in(report);
  return inquiry.docket().entries().empty()
             ? fmt::format("{} was not caught in {}", solver, counted(kFaultyCases, "case"))
             : "";
}

std::string classes_trial(const Task& task) {
  rc::detail::TestParams params = parameters();
  params.maxSuccess = std::max(params.maxSuccess, kLeastClassCases);
  std::uint64_t seen = 0;
  std::string complaint =
      check_inputs(task, task.manifest.profiles[0].spec, params, [&](const Case& input) {
        seen |= input.classes();
        return true;
      });
  const std::vector<std::string> names = task.class_names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if ((seen >> i & 1) == 0)
      complaint += fmt::format("none of {} was in the class {}\n",
                               counted(params.maxSuccess, "input"), quote(names[i]));
  }
  return complaint;
}

bool in_domain(const Task& task, const Profile& profile, const SavedCase& saved,
               const std::string& solver) {
  for (const detail::Variant& variant : task.code.variants) {
    if (variant.name != solver || variant.domain.empty()) continue;
    const Rules rules =
        parse_rules(task.format(), snippets_of(variant.domain, "the domain of " + solver),
                    profile.spec.rules());
    return !find_violation(task.format(), rules, read_input(profile.spec, saved.text, saved.path));
  }
  return true;
}

}  // namespace crosscheck
