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
constexpr std::size_t kSampledTests = 3;  // Of each group.
constexpr std::size_t kMostSampledBytes = std::size_t{64} << 10;
constexpr std::size_t kMostGeneratedBytes = 2000;  // From a generator that is worth searching with.

ToolName with_arguments(ToolName tool, const Words& more) {
  tool.arguments.append_range(more);
  return tool;
}

void compare_as_kattis(const Words& flags, Manifest& manifest) {
  manifest.ignore_case = !std::ranges::contains(flags, "case_sensitive");
  manifest.keeps_spaces = std::ranges::contains(flags, "space_change_sensitive");
  std::array<double, 2> errors{};  // Absolute, and relative.
  for (std::size_t i = 0; i + 1 < flags.size(); ++i) {
    if (!flags[i].starts_with("float_")) continue;
    if (flags[i] != "float_relative_tolerance") errors[0] = std::atof(flags[i + 1].c_str());
    if (flags[i] != "float_absolute_tolerance") errors[1] = std::atof(flags[i + 1].c_str());
    manifest.float_tolerance = std::max(errors[0], errors[1]);
  }
  if (const double most = manifest.float_tolerance.value_or(0); errors[0] + errors[1] > 0)
    manifest.tolerance_shares = {errors[0] / most, errors[1] / most};
}

// What a problem.toml has said stays.
void take_from(const Package& package, const Judging& judging, Manifest& manifest) {
  if (manifest.checker.text.empty() && !manifest.is_interactive()) {
    manifest.checker = with_arguments(package.checker, judging.checker_arguments);
    manifest.interactor = with_arguments(package.interactor, judging.checker_arguments);
    manifest.checker_style = manifest.interactor_style = package.convention;
  }
  if (package.convention == Convention::Kattis && manifest.checker.text.empty())
    compare_as_kattis(judging.checker_arguments, manifest);
  // One that has arguments already is a script's interpreter.
  for (auto [name, tool] : package.validators) {
    const auto& all = judging.validator_arguments;
    const std::string stem = fs::path(name).stem();
    if (tool.arguments.empty())
      tool.arguments = all.at(all.contains(name) ? name : all.contains(stem) ? stem : "");
    tool.style = tool.style.value_or(package.convention == Convention::Kattis ? Convention::Kattis
                                                                              : Convention::Either);
    manifest.validators.push_back(std::move(tool));
  }
  std::tie(manifest.output_megabytes, manifest.input_file, manifest.output_file) =
      std::tie(package.output_limit, package.input_file, package.output_file);
  for (Profile& profile : manifest.profiles) {
    profile.time_limit = package.time_limit.value_or(profile.time_limit);
    profile.memory_limit = package.memory_limit;
  }
}

// Kattis runs Python with PyPy, and its time limits are set for that.
void build_as_its_judge(LoadedProblem& problem, const Settings& settings) {
  Words solutions = settings.solvers;
  solutions.push_back(settings.oracle);
  for (const Submission& submission : problem.package->submissions)
    solutions.push_back(submission.file);
  problem.adapt_builds = [solutions, package = problem.package](BuildOptions& options) {
    for (Language& language : options.languages) {
      if (language.tool == "python3" && !lacks_pypy(*package) &&
          package->convention == Convention::Kattis)
        language.tool = "pypy3";
    }
    options.sources = [=, languages = options.languages](const fs::path& file) {
      const bool is_solution = std::ranges::any_of(solutions, [&](const std::string& one) {
        return !one.empty() && lies_within(file, one);
      });
      return staged(*package, file, is_solution, languages);
    };
  };
}

// Those of these tests that the group's validators accept.
std::vector<Example> accepted_in(std::size_t group, std::vector<Example> tests,
                                 const LoadedProblem& problem, const Settings& settings) {
  const std::vector<const TestGroup*> groups = problem.package->groups();
  if (std::ranges::count(groups, groups[0]->rules(), &TestGroup::rules) == std::ssize(groups))
    return tests;
  const LoadedProblem own = problem_judged_by(problem, groups[group]->tests[0].judging, settings);
  Setup setup(own, settings.unnarrowed());
  std::erase_if(tests,
                [&](const Example& one) { return setup.judges.objection(one.text).has_value(); });
  return tests;
}

// Its validators' arguments stand for the whole problem's: they accept the most of the groups'
// small tests, and of such groups it has the largest test.
std::size_t widest_group(const LoadedProblem& problem, const Settings& settings) {
  const std::vector<const TestGroup*> groups = problem.package->groups();
  std::vector<Example> samples;
  std::vector<std::tuple<std::size_t, std::uintmax_t, std::size_t>> merits;
  for (const TestGroup* group : groups) {
    std::uintmax_t largest = 0;
    for (std::size_t taken = 0; const PackageTest& test : group->tests) {
      std::error_code missing;  // A test that is still to be generated counts as the largest.
      const std::uintmax_t size = fs::file_size(test.input, missing);
      largest = std::max(largest, size);
      if (size <= kMostSampledBytes && taken++ < kSampledTests)
        samples.push_back({test.input, input_of(test, settings)});
    }
    merits.emplace_back(0, largest, merits.size());
  }
  for (auto& [accepted, largest, group] : merits)
    accepted = accepted_in(group, samples, problem, settings).size();
  return std::get<2>(std::ranges::max(merits));
}

// The smallest, as many as inference can take in. The command of the least that has one becomes
// the problem's generator: to testlib, one more argument is another seed.
std::vector<Example> smaller_tests(const Package& package, const Settings& settings,
                                   Manifest& manifest) {
  std::multimap<std::size_t, std::pair<Example, const PackageTest*>> by_size;
  for (const TestGroup* group : package.groups()) {
    for (const PackageTest& test : group->tests) {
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

bool lacks_pypy(const Package& package) {
  return package.convention == Convention::Kattis && find_executable("pypy3").empty();
}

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
  build_as_its_judge(problem, settings);
  const std::vector<const TestGroup*> groups = package->groups();
  const auto named = std::ranges::find(groups, settings.profile, &TestGroup::name);
  const bool is_named = !is_described && !settings.profile.empty() && named != groups.end();
  problem.group = is_named ? named - groups.begin() : widest_group(problem, settings);
  take_from(*package, groups[problem.group]->tests[0].judging, manifest);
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
  if (is_named) {
    examples = accepted_in(problem.group, std::move(examples), problem, settings);
    if (settings.generator.empty()) manifest.generator = {};  // It may be another group's.
    manifest.profiles[0].name = settings.profile;
    manifest.name += "-" + replace_all(settings.profile, "/", "-");  // For a corpus of its own.
  }
  std::ranges::move(outputs_of_generator(problem, settings, events), std::back_inserter(examples));
  events.doing("inferring the format");
  return inferred_from(std::move(examples), std::move(problem), settings);
}

LoadedProblem problem_judged_by(const LoadedProblem& whole, const Judging& judging,
                                const Settings& settings) {
  LoadedProblem problem{verbatim_manifest(whole.name()), {}, whole.folder, whole.argument};
  problem.package = whole.package;
  problem.adapt_builds = whole.adapt_builds;
  take_from(*whole.package, judging, problem.manifest);
  problem.manifest.full_marks = judging.full_marks;
  problem.manifest.profiles[0].time_limit = whole.manifest.profiles[0].time_limit;
  return with_overrides(std::move(problem), settings);
}

}  // namespace crosscheck
