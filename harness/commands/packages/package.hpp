// A problem setter's package, in Kattis's format or Polygon's. It is only ever read.
#pragma once

#include "harness/description/problem/manifest.hpp"
#include "harness/programs/toolchain/languages.hpp"

namespace crosscheck {

// What the validators and the checker are told of a test.
struct Judging {
  std::map<std::string, Words> validator_arguments = {};  // By a validator's name, or "" for all.
  Words checker_arguments = {};  // With no checker, those of Kattis's default one.
  std::optional<double> full_marks = {};

  bool operator==(const Judging&) const = default;
};

struct PackageTest {
  fs::path input;  // It may be missing, if there is a generator.
  fs::path answer;
  Judging judging = {};
  double worth = 0;  // If it is passed, and the checker gives no marks.
  ToolName generator = {};
};

// How a group's points follow from those of its parts. All is Min, with nothing for partial marks.
enum class Scoring { Sum, Min, Max, Mean, All };

struct TestGroup {
  std::string name;
  std::vector<PackageTest> tests = {};
  std::vector<TestGroup> groups = {};
  Scoring scoring = Scoring::Sum;
  double failing_points = 0;
  Words needs = {};  // Earlier groups, without which it earns nothing.
  bool shows_points = false;
  bool stops_at_failure = true;
  bool forgives = false;    // It is accepted if any part is.
  bool is_ignored = false;  // Neither points nor verdicts depend on it.

  const auto& rules() const { return tests[0].judging.validator_arguments; }
};

struct Submission {
  fs::path file;
  std::string declared;  // In the package's own word.
  Verdicts allowed;      // The verdicts that agree with that.

  bool is_accepted() const { return allowed == bit(Verdict::Passed); }
  bool must_fail() const { return !is_in(Verdict::Passed, allowed); }
};

struct Package {
  fs::path folder;
  Convention convention = Convention::Kattis;
  // If none is given, it is so many times what the slowest accepted submission takes.
  std::optional<double> time_limit = {};
  double time_multiplier = 1;
  double memory_limit = 0;
  std::optional<double> output_limit = {};
  ToolName checker = {};
  ToolName interactor = {};
  std::vector<std::pair<std::string, ToolName>> validators = {};  // With their names.
  bool lacks_a_validator = false;  // One cannot be run, so the others cannot tell what is legal.
  std::string input_file = {};     // Empty for the standard stream, as is the next.
  std::string output_file = {};
  TestGroup all = {};
  std::vector<PackageTest> invalid = {};  // A validator must reject each.
  bool is_scored = false;
  std::optional<double> full_points = {};
  bool marks_are_percent = false;
  std::vector<Submission> submissions = {};  // The one to trust most comes first.
  std::vector<std::string> unsupported = {};

  // What staging.cpp needs to put a program together.
  std::map<fs::path, fs::path> folders =
      {};  // Of the programs that are folders, by their main files.
  std::map<std::string, std::string> constants = {};
  // By language, or "default": the files that are added to each solution, by their names there.
  std::map<std::string, std::map<fs::path, fs::path>> includes = {};

  // Those that have tests of their own, in order.
  std::vector<const TestGroup*> groups() const;
};

bool is_package(const fs::path& folder);

// Throws a UserError if it is damaged, or of a kind that cannot be judged here.
Package read_package(const fs::path& folder, const std::vector<Language>& languages);

// kattis.cpp and polygon.cpp
Package read_kattis(const fs::path& folder, const std::vector<Language>& languages);
Package read_polygon(const fs::path& folder, const std::vector<Language>& languages);

// staging.cpp: the program that the judge would make of this file. The first source stands for it,
// and the others are linked with that.
std::vector<fs::path> staged(const Package& package, const fs::path& file, bool is_solution,
                             const std::vector<Language>& languages);

// Replaces each {{name}}.
std::string with_constants(std::string text, const std::map<std::string, std::string>& constants);

// For the readers.
inline ToolName tool_at(const fs::path& file, Words arguments = {}) {
  return {{file, "--package"}, std::move(arguments)};
}
[[noreturn]] void refuse_feature(const fs::path& place, std::string_view feature);
constexpr Verdicts kWrong = bit(Verdict::WrongAnswer) | bit(Verdict::OutputLimit);
constexpr Verdicts kBroken = bit(Verdict::Crash) | bit(Verdict::Memory);

}  // namespace crosscheck
