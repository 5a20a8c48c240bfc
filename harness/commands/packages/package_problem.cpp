#include "harness/commands/packages/package_problem.hpp"

#include <fmt/format.h>

#include "harness/check/setup/samples.hpp"
#include "harness/check/setup/setup.hpp"
#include "harness/check/setup/undescribed.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostInferredBytes = std::size_t{1} << 20;
constexpr std::size_t kMostGeneratedBytes = 2000;  // From a generator that is worth searching with.

ToolName with_arguments(ToolName tool, const Words& more) {
  tool.arguments.insert(tool.arguments.end(), more.begin(), more.end());
  return tool;
}

// Our tolerance is for either error, so one that is only absolute or relative becomes more lenient.
void compare_as_kattis(const Words& flags, Manifest& manifest) {
  manifest.ignore_case = std::ranges::count(flags, "case_sensitive") == 0;
  manifest.is_exact =
      std::ranges::count(flags, "space_change_sensitive") > 0 && !*manifest.ignore_case;
  for (std::size_t i = 0; i + 1 < flags.size(); ++i) {
    if (flags[i].starts_with("float_"))
      manifest.float_tolerance =
          std::max(manifest.float_tolerance.value_or(0), std::atof(flags[i + 1].c_str()));
  }
  manifest.is_exact &= !manifest.float_tolerance;
}

// What a problem.toml has said stays.
void take_from(const Package& package, const TestGroup& group, Manifest& manifest) {
  if (manifest.checker.text.empty() && !manifest.is_interactive()) {
    manifest.checker = with_arguments(package.checker, group.checker_arguments);
    manifest.interactor = with_arguments(package.interactor, group.checker_arguments);
    manifest.checker_style = manifest.interactor_style = package.convention;
  }
  if (package.convention == Convention::Kattis && manifest.checker.text.empty())
    compare_as_kattis(group.checker_arguments, manifest);
  for (const ToolName& validator : package.validators) {
    manifest.validators.push_back(validator.arguments.empty()
                                      ? with_arguments(validator, group.validator_arguments)
                                      : validator);
  }
  for (Profile& profile : manifest.profiles) {
    profile.time_limit = package.time_limit.value_or(profile.time_limit);
    profile.memory_limit = package.memory_limit;
  }
}

// The smallest, as many as inference can take in. The command of the least that has one becomes
// the problem's generator: to testlib, one more argument is another seed.
std::vector<Example> smaller_tests(const Package& package, const Settings& settings,
                                   Manifest& manifest) {
  std::multimap<std::size_t, std::pair<Example, const PackageTest*>> by_size;
  for (const TestGroup& group : package.groups) {
    for (const PackageTest& test : group.tests) {
      if (is_file(test.input) && fs::file_size(test.input) > kMostInferredBytes) continue;
      Example example{test.input, input_of(test, settings)};
      const std::size_t size = example.text.size();
      if (size <= kMostInferredBytes) by_size.emplace(size, std::pair(std::move(example), &test));
    }
  }
  std::vector<Example> examples;
  std::size_t bytes = 0;
  for (auto& [size, entry] : by_size) {
    if ((bytes += size) > kMostInferredBytes) break;
    examples.push_back(std::move(entry.first));
    if (manifest.generator.text.empty() && size <= kMostGeneratedBytes)
      manifest.generator = entry.second->generator;
  }
  return examples;
}

// A generator that does not take one more argument is done without.
std::vector<Example> outputs_of_generator(LoadedProblem& problem, const Settings& settings,
                                          const Events& events) {
  try {
    return Setup(problem, settings.unnarrowed(), events).examples.all();
  } catch (const HarnessError&) {
    problem.manifest.generator = {};
    return load_samples(settings.samples);
  }
}

}  // namespace

std::string input_of(const PackageTest& test, const Settings& settings) {
  if (is_file(test.input) || test.generator.text.empty()) return decode_text(read_file(test.input));
  Tool generator(build_file(test.generator.text, {load_languages("", settings.languages)}, nullptr),
                 {kHelperLimits.seconds, kHelperLimits.megabytes, kMaxFileBytes}, true);
  generator.empty_folder();
  Exit exit = generator.run_cold(test.generator.arguments, "");
  if (!exit.clean())
    throw HarnessError(
        fmt::format("{} {} did not make {}: {}", test.generator.text,
                    join(test.generator.arguments, " "), test.input.string(),
                    observation_of(std::move(exit), kHelperLimits, generator.built()).detail));
  return decode_text(exit.out);
}

LoadedProblem package_problem(const std::string& folder, const Settings& settings,
                              const Events& events) {
  const auto package =
      std::make_shared<const Package>(read_package(folder, load_languages("", settings.languages)));
  const bool is_described = is_file(package->folder / "problem.toml");
  const std::string name = fs::canonical(folder).filename();
  LoadedProblem problem =
      is_described ? folder_problem(folder)
                   : LoadedProblem{verbatim_manifest(is_plain_name(name) ? name : "package"),
                                   {},
                                   folder,
                                   folder,
                                   true};
  Manifest& manifest = problem.manifest;
  problem.package = package;
  take_from(*package, package->widest_group(), manifest);
  for (const Submission& submission : package->submissions) {
    const Snippet source{submission.file.lexically_relative(folder)};
    if (submission.is_accepted() && manifest.oracle.text.empty() && !manifest.is_interactive())
      manifest.oracle = source;
    else if (submission.is_accepted())
      manifest.solvers.push_back(source);
    else if (submission.must_fail())
      manifest.faulty.push_back(source);
  }
  problem = with_overrides(std::move(problem), settings);
  if (is_described) return problem;
  std::vector<Example> examples = smaller_tests(*package, settings, problem.manifest);
  std::ranges::move(outputs_of_generator(problem, settings, events), std::back_inserter(examples));
  events.doing("inferring the format");
  return inferred_from(std::move(examples), std::move(problem), settings);
}

LoadedProblem group_problem(const LoadedProblem& whole, const TestGroup& group,
                            const Settings& settings) {
  LoadedProblem problem{verbatim_manifest(whole.name()), {}, whole.folder, whole.argument};
  problem.package = whole.package;
  Manifest& manifest = problem.manifest;
  take_from(*whole.package, group, manifest);
  manifest.profiles[0].time_limit = whole.manifest.profiles[0].time_limit;
  problem = with_overrides(std::move(problem), settings);
  const bool has_answers = std::ranges::all_of(
      group.tests, [](const PackageTest& test) { return is_file(test.answer); });
  problem.manifest.oracle = has_answers ? Snippet() : whole.manifest.oracle;
  problem.manifest.reference = {};
  problem.manifest.no_oracle = has_answers;
  return problem;
}

}  // namespace crosscheck
