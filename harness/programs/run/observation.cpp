#include "harness/programs/run/observation.hpp"

#include <csignal>

namespace crosscheck {

Observation observation_of(Exit exit, const Limits& limits, const Built& built) {
  Observation seen{.answer = std::move(exit.out),
                   .cost = {.seconds = exit.seconds, .megabytes = exit.megabytes},
                   .errors = readable_errors(exit.err, built)};
  if (exit.clean()) return seen;
  seen.detail = describe(exit, limits);
  seen.verdict = verdict_of(exit);
  if (seen.verdict == Verdict::OutputLimit) {
    seen.answer.resize(std::min<std::size_t>(seen.answer.size(), 4096));
    if (exit.signal == SIGXFSZ) seen.detail = "it wrote too large a file";
  } else if (seen.verdict == Verdict::Crash) {
    const Diagnostics& said = seen.diagnostics.emplace(read_diagnostics(exit, built));
    if (said.shows(Sign::OutOfMemory)) seen.verdict = Verdict::Memory;
    if (!said.gist.empty()) seen.detail += "\n" + said.gist;
  }
  return seen;
}

}  // namespace crosscheck
