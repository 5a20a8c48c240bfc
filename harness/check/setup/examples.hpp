// The inputs that a user brings: samples, and what a generator prints.
#pragma once

#include "harness/check/search/strategy.hpp"
#include "harness/check/setup/case_reader.hpp"
#include "harness/check/setup/solvers.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/programs/run/generator_program.hpp"

namespace crosscheck {

// The generator's first seeds are the same in every run.
constexpr std::uint64_t kFirstSeeds = 160;

// Keeps the first of the complaints that any worker has.
class FirstComplaint {
 public:
  void add(const std::string& text) const;
  std::string text() const { return kept_->text.data(); }

 private:
  struct Kept {
    std::atomic<bool> taken;
    std::array<char, 1000> text;
  };
  Shared<Kept> kept_;
};

class Examples {
 public:
  Examples(const Selection& selection, Builds& builds, Solvers& solvers, const CaseReader& reader)
      : selection_(selection), builds_(builds), solvers_(solvers), reader_(reader) {}

  // The samples, and the generator's first inputs. The solvers are built meanwhile.
  const std::vector<Example>& all();
  // How long the user has waited for the generator's part in them.
  double generating_seconds();

  // Null if the problem has none.
  GeneratorProgram* generator();
  // Nothing if the generator fails or its input is illegal. `complaint` then says so, unless we
  // gave it the choices.
  std::optional<Case> generated(std::uint64_t seed, const Choices& given = {});
  Generate generating() {
    return [this](std::uint64_t seed, const Choices& given) { return generated(seed, given); };
  }
  FirstComplaint complaint;

 private:
  const Selection& selection_;
  const LoadedProblem& problem_ = selection_.problem;
  const Settings& settings_ = selection_.settings;
  Builds& builds_;
  Solvers& solvers_;
  const CaseReader& reader_;
  std::optional<std::vector<Example>> examples_;
  std::optional<GeneratorProgram> generator_;
};

}  // namespace crosscheck
