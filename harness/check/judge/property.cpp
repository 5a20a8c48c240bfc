// The judge that runs one of the problem's properties on a C++ solver.
#include <fmt/format.h>

#include <map>

#include "crosscheck/detail/rapidcheck.hpp"
#include "harness/check/judge/judge.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

const detail::Property& named(const LoadedProblem& problem, const std::string& name) {
  std::vector<std::string> names;
  for (const detail::Property& property : problem.code.properties) {
    if (property.name == name) return property;
    names.push_back(property.name);
  }
  throw UserError(
      fmt::format("{} has no property {}; {}", problem.name(), quote(name), suggest(name, names)));
}

AssertionWatch assertion_watch = [](detail::Assertions&, const std::function<void()>& check) {
  check();
};

// Draws are seeded by the input, so that a failure repeats.
class InputDraws : public detail::DrawSource {
 public:
  explicit InputDraws(std::uint64_t seed) : random_(seed) {}

  detail::Any draw(const rc::Gen<detail::Any>& gen) override {
    made_.push_back(gen(random_.split(), rc::kNominalSize));
    return made_.back().value();
  }

  std::string listing() const {
    std::ostringstream text;
    for (const auto& made : made_) text << "drew " << made.value() << "\n";
    return text.str();
  }

 private:
  rc::Random random_;
  std::vector<rc::Shrinkable<detail::Any>> made_;
};

Observation check(const detail::Property& property, const detail::Variant& variant,
                  const Case& input) {
  using Type = detail::Checked::Type;
  InputDraws draws(input.hash());
  detail::Checked checked{};
  detail::Assertions heard;
  assertion_watch(heard, [&] {
    const auto run = [&] { property.check(input.typed(), variant, input.hash()); };
    if (auto said = detail::check_case(run, draws, []() -> std::string { throw; })) checked = *said;
  });
  if (heard.failures.empty() && checked.type != Type::Fails)
    return {checked.type == Type::Holds ? Verdict::Passed : Verdict::Discarded};
  const std::string said = checked.type == Type::Fails
                               ? replace_all(checked.message_and_log(), "\n\n", "\n") + "\n"
                               : "";
  const CodePlace place = heard.failures.empty() ? read_place(checked.assertion)
                                                 : CodePlace{heard.first_file, heard.first_line};
  return {.verdict = Verdict::WrongAnswer,
          .answer = heard.failures + said + draws.listing(),
          .diagnostics = Diagnostics{{.verdict = Verdict::WrongAnswer, .place = place}}};
}

}  // namespace

void watch_assertions_with(AssertionWatch watch) { assertion_watch = watch; }

bool has_property(const LoadedProblem& problem, const std::string& solver,
                  const std::string& property) {
  const std::vector<std::string>& only = named(problem, property).solvers;
  return problem.variant(solver) != nullptr &&
         (only.empty() || std::ranges::contains(only, solver));
}

Judge property_judge(const LoadedProblem& problem, const std::string& property) {
  const detail::Property& wanted = named(problem, property);
  std::map<const detail::Variant*, std::shared_ptr<Runnable>> checks;
  for (const detail::Variant& variant : problem.code.variants)
    checks[&variant] =
        function_runnable([&](const Case& input) { return check(wanted, variant, input); });
  return {[](const Trial&) { return true; },
          [checks](Trial& trial, const Solver& solver, const Attempt& attempt) {
            Observation seen =
                checks.at(solver.variant)->run(trial.input, attempt.limits, attempt.start);
            seen.about_answer = false;
            if (is_in(seen.verdict, kFailures)) seen.expected = "the property holds\n";
            return seen;
          }};
}

}  // namespace crosscheck
