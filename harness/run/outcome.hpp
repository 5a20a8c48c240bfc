// How one run of a solver ended.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace crosscheck {

enum class Kind : std::uint8_t { Passed, WrongAnswer, Crash, Timeout, Memory, OutputLimit, Flaky };

constexpr std::array kKindNames{"passed", "wrong-answer", "crash", "timeout",
                                "memory", "output-limit", "flaky"};
constexpr const char* name_of(Kind kind) { return kKindNames[static_cast<std::size_t>(kind)]; }

struct Limits {
  double seconds;    // CPU time.
  double megabytes;  // Resident memory.
  std::size_t output = std::size_t{32} << 20;
};

struct Outcome {
  Kind kind = Kind::Passed;
  std::string output;
  std::string detail;  // Why it did not pass.
  bool warm = false;   // It came from a warm runner, so it proves no failure.

  static void fields(auto& self, auto visit) { visit(self.kind, self.output, self.detail); }
};

}  // namespace crosscheck
