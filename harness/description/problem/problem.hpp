// A problem as the engine holds it: its description, and the C++ that a built-in one adds.
#pragma once

#include "crosscheck/detail/definition.hpp"
#include "harness/core/choices/choices.hpp"
#include "harness/core/support/files.hpp"
#include "harness/description/problem/manifest.hpp"

namespace crosscheck {

// An input that the user vouches for: a sample, or what their generator printed.
struct Example {
  std::string name;  // A file, or such as "gen.py 17".
  std::string text;
  std::optional<std::string> answer = {};
  bool generated = false;
  std::string failure = {};  // Of the generator. Then there is no text.
  double seconds = 0;        // That the generator took, with any run after it that was given up.
  std::uint64_t seed = 0;
  Choices choices = {};  // The generator's calls to `random`, if they were recorded.
  std::vector<std::string> stated = {};  // The list of constraints on the page that it is from.

  static void fields(auto& self, auto visit) {
    visit(self.name, self.text, self.answer, self.generated, self.failure, self.seconds, self.seed,
          self.choices, self.stated);
  }
};

// A guessed constraint, and a weaker one that may be all that is true. That may be empty.
struct Loosening {
  std::string guess;
  std::string weaker;
};

// What stands in for a problem.toml.
struct Inference {
  std::vector<Example> examples;
  std::string input = {};  // Empty if no format fits.
  std::vector<std::string> constraints = {};
  std::string tail = {};     // The end of a problem.toml, if it comes from a signature.
  bool needs_value = false;  // An oracle that returns none has been given an illegal input.
  bool can_build = false;    // Whether further inputs can be made from it.
  std::vector<std::string> notes = {};
  std::vector<std::string> common = {};    // The constraints that all the examples keep.
  std::vector<Loosening> loosenings = {};  // Of those that rest on little evidence.
};

struct BuildOptions;
struct Package;

struct LoadedProblem {
  Manifest manifest;
  detail::Definition code;  // Empty for a folder.
  fs::path folder;          // What the manifest's paths are relative to.
  std::string argument;     // How to name it on a command line.
  bool is_folder = false;
  std::optional<Inference> inference = {};
  std::string damage = {};  // Why it could not be read. Then it has only a name.
  // The user built its C++ solvers with crosscheck_instrument, so there is no second copy.
  bool is_instrumented_in_place = false;
  // If it was read from a package: that, how its judge builds programs, and whose rules it has.
  std::shared_ptr<const Package> package = {};
  std::function<void(BuildOptions&)> adapt_builds = {};
  std::size_t group = 0;

  const Format& format() const { return *manifest.format; }
  const std::string& name() const { return manifest.name; }

  // The format's input for a typed one. It may break constraints.
  Input from_typed(const void* typed) const;

  std::vector<std::string> class_names() const;

  // The registered and listed solvers that are meant to be right, or to be caught.
  std::vector<std::string> solver_names(bool faulty) const;

  // Null if no C++ solver has the name.
  const detail::Variant* variant(const std::string& name) const;

  // A file that problem.toml or an option names. A missing one is reported at its line.
  fs::path path_of(const Snippet& name) const;

  // Takes apart each tool's name that is no file's, but a file's and some arguments.
  void split_arguments();
};

LoadedProblem built_in_problem(const detail::Definition& code);

// `path` is a problem.toml or its folder.
LoadedProblem folder_problem(const std::string& path);

// How one of a problem's own generators made an input.
struct Birth {
  std::size_t generator = 0;
  std::uint64_t seed = 0;
  Input base;
  static void fields(auto& self, auto visit) { visit(self.generator, self.seed, self.base); }
};

// An input, with the forms that solvers take it in, each made when it is first needed.
class Case {
 public:
  Case(const LoadedProblem& problem, Input input) : problem_(&problem), input_(std::move(input)) {}

  const Input& input() const { return input_; }
  const std::string& text() const;
  const void* typed() const;
  std::uint64_t hash() const;
  const LoadedProblem& problem() const { return *problem_; }

  // One bit for each of the problem's classes that the input is in.
  std::uint64_t classes() const;

  // The manifest's measures come first, then the code's.
  std::size_t measures() const {
    return problem_->manifest.measures.size() + problem_->code.measures.size();
  }
  double measure(std::size_t index) const;

  std::shared_ptr<const Birth> birth;
  std::string example;  // Its name, if it is a sample or a generator's output.
  std::uint64_t seed = 0;
  Choices choices;         // From which, and that seed, the generator made it, if they are known.
  bool is_edited = false;  // We chose them, and the generator may count on their being random.

  // Whether it may be illegal. Then the failure of an oracle or a checker says only that it is.
  bool is_doubted() const { return problem_->inference && (example.empty() || is_edited); }

 private:
  const LoadedProblem* problem_;
  Input input_;
  mutable std::string text_;
  mutable detail::Typed typed_;
  mutable std::optional<std::uint64_t> hash_;
  mutable std::optional<std::uint64_t> classes_;
};

}  // namespace crosscheck
