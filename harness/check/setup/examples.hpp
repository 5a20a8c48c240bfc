// The inputs that a user brings: samples, and what a generator prints.
#pragma once

#include "harness/check/setup/settings.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/description/problem/problem.hpp"
#include "harness/programs/run/generator_program.hpp"

namespace crosscheck {

// Files, and the inputs in folders, with the answers that lie beside them.
std::vector<Example> load_samples(const std::vector<std::string>& paths);
// The files in those folders that it passes over.
std::vector<std::string> unused_beside_samples(const std::vector<std::string>& paths);

// The generator's first seeds are the same in every run, and are dealt out in so many parts.
constexpr std::uint64_t kExampleParts = 4;
constexpr std::uint64_t kFirstSeeds = 160;

// One part. It ends early if the generator is slow, or its inputs are large.
std::vector<Example> first_outputs(GeneratorProgram& generator, std::uint64_t part,
                                   const Settings& settings);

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

}  // namespace crosscheck
