#include "harness/programs/run/observation.hpp"

#include <csignal>

#include "harness/programs/run/diagnostics.hpp"

namespace crosscheck {

Observation observation_of(Exit exit, const Limits& limits) {
  Observation seen{.answer = std::move(exit.out),
                   .cost = {.seconds = exit.seconds, .megabytes = exit.megabytes},
                   .errors = without_foreign_frames(exit.err)};
  if (exit.clean()) return seen;
  seen.detail = describe(exit, limits);
  seen.verdict = verdict_of(exit);
  if (seen.verdict == Verdict::OutputLimit) {
    seen.answer.resize(std::min<std::size_t>(seen.answer.size(), 4096));
    if (exit.signal == SIGXFSZ) seen.detail = "it wrote too large a file";
  } else if (seen.verdict == Verdict::Crash) {
    if (ran_out_of_memory(exit.err)) seen.verdict = Verdict::Memory;
    if (const std::string said = gist_of_errors(exit.err); !said.empty())
      seen.detail += "\n" + said;
  }
  return seen;
}

}  // namespace crosscheck
