#include "harness/engine/undescribed.hpp"

#include "harness/engine/setup.hpp"
#include "harness/generate/generator.hpp"
#include "harness/infer/infer.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// As a problem.toml beside the trusted files would be named, so that one can take over the corpus.
std::string name_for(const Settings& settings) {
  const fs::path file = settings.oracle.empty() ? settings.generator : settings.oracle;
  std::error_code error;
  const std::string name =
      fs::weakly_canonical(file.has_parent_path() ? file.parent_path() : ".", error).filename();
  return is_plain_name(name) ? name : "problem";
}

// Rules that the examples keep by the way that they were made can be too much for the builder.
bool can_build(const LoadedProblem& problem) {
  Generator generator(problem, problem.manifest.profiles[0].spec);
  Dice dice{rc::Random(0)};
  return generator.try_fresh(dice, 4, 100).has_value();
}

}  // namespace

LoadedProblem with_overrides(LoadedProblem problem, const Settings& settings) {
  Manifest& manifest = problem.manifest;
  if (settings.no_oracle && !(settings.oracle + settings.reference).empty())
    throw UserError("--no-oracle goes with neither --oracle nor --reference");
  if (settings.no_oracle || !settings.oracle.empty()) problem.code.oracle = nullptr;
  if (settings.no_oracle) {
    manifest.no_oracle = true;
    manifest.oracle = manifest.reference = {};
    manifest.oracle_where.clear();
  }
  const auto take = [](Snippet& own, const std::string& given, const char* option) {
    if (!given.empty()) own = {given, option};
  };
  take(manifest.oracle, settings.oracle, "--oracle");
  take(manifest.reference, settings.reference, "--reference");
  take(manifest.generator, settings.generator, "--generator");
  take(manifest.checker, settings.checker, "--checker");
  take(manifest.validator, settings.validator, "--validator");
  if (settings.tolerance > 0 && !manifest.checker.text.empty())
    throw UserError("a checker decides alone, so --tolerance would do nothing");
  if (settings.tolerance > 0) manifest.float_tolerance = settings.tolerance;
  return problem;
}

LoadedProblem undescribed_problem(const Settings& settings, const Events& events) {
  const std::string name = name_for(settings);
  LoadedProblem problem = with_overrides({verbatim_manifest(name), {}, "."}, settings);
  Settings plain = settings;
  plain.profile.clear();
  plain.where.clear();
  Inference inference{Setup(problem, plain, events).examples()};
  std::vector<std::string> texts;
  for (const Example& example : inference.examples) {
    if (example.failure.empty()) texts.push_back(example.text);
  }
  events.doing("inferring the format");
  if (const auto description = infer_description(texts, !settings.generator.empty())) {
    problem = with_overrides(
        {parse_manifest(as_toml(*description), "the inferred description", name), {}, "."},
        settings);
    inference.input = description->input;
    inference.constraints = description->constraints;
    inference.can_build = can_build(problem);
  }
  problem.inference = std::move(inference);
  return problem;
}

}  // namespace crosscheck
