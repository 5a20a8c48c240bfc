// A problem setter's package, in Kattis's format or Polygon's. It is only ever read.
#pragma once

#include "harness/description/problem/manifest.hpp"
#include "harness/programs/toolchain/languages.hpp"

namespace crosscheck {

struct PackageTest {
  fs::path input;  // It may be missing, if there is a generator.
  fs::path answer;
  ToolName generator = {};
};

struct TestGroup {
  std::string name;
  std::vector<PackageTest> tests = {};
  Words validator_arguments = {};
  Words checker_arguments = {};  // With no checker, those of Kattis's default one.
  std::optional<double> points = {};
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
  ToolName checker = {};
  ToolName interactor = {};
  std::vector<ToolName> validators = {};
  std::vector<TestGroup> groups = {};        // None is empty.
  std::vector<Submission> submissions = {};  // The one to trust most comes first.
  std::vector<std::string> unsupported = {};

  // The one with the largest test, whose arguments stand for the whole problem's.
  const TestGroup& widest_group() const;
};

bool is_package(const fs::path& folder);

// Throws a UserError if it is damaged, or of a kind that cannot be judged here.
Package read_package(const fs::path& folder, const std::vector<Language>& languages);

// kattis.cpp and polygon.cpp
Package read_kattis(const fs::path& folder, const std::vector<Language>& languages);
Package read_polygon(const fs::path& folder, const std::vector<Language>& languages);

// For the readers.
inline ToolName tool_at(const fs::path& file, Words arguments = {}) {
  return {{file, "--package"}, std::move(arguments)};
}
constexpr Verdicts kWrong = bit(Verdict::WrongAnswer) | bit(Verdict::OutputLimit);
constexpr Verdicts kBroken = bit(Verdict::Crash) | bit(Verdict::Memory);

}  // namespace crosscheck
