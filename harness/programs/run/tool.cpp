#include "harness/programs/run/tool.hpp"

#include <csignal>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

bool ended_alike(const Exit& one, const Exit& other) {
  return one.status == other.status && one.signal == other.signal && one.out == other.out;
}

}  // namespace

Tool::Tool(Built built, Limits limits, bool cold) : built_(std::move(built)), limits_(limits) {
  distrusted_[0] = cold;
}

std::optional<Exit> Tool::run_warm(const Words& arguments, std::string_view input, bool is_seeded) {
  if (!runner_ || runner_of_.first != folder_ || runner_of_.second != arguments ||
      runner_->is_gone()) {
    runner_.emplace(built_.warm_command(arguments, limits_.megabytes / 2, folder_,
                                        is_seeded ? Words{"CROSSCHECK_SEEDED=1"} : Words()),
                    limits_.megabytes);
    runner_of_ = {folder_, arguments};
  }
  Exit exit;
  const WarmRunner::Result result = runner_->run(input, limits_, exit);
  if (result == WarmRunner::Result::Broken) distrusted_[0] = true;
  // A validator may reject an input by a failed assertion, which aborts.
  const bool is_plain =
      result == WarmRunner::Result::Answered ||
      (result == WarmRunner::Result::Failed && (exit.signal == 0 || exit.signal == SIGABRT));
  return is_plain ? std::optional(std::move(exit)) : std::nullopt;
}

Command Tool::command(const Words& arguments, const fs::path& folder) const {
  Command start = built_.command(built_.run, limits_.megabytes / 2, folder);
  start.words.append_range(arguments);
  return start;
}

Exit Tool::run_cold(const Words& arguments, std::string_view input) {
  return run_command(command(arguments, folder_), input, limits_);
}

Exit Tool::run(const Words& arguments, std::string_view input, bool is_seeded) {
  const std::uint64_t run = ++runs_[0];
  // A single case should not wait for a runner to start, but a generator is always run many times.
  std::optional<Exit> warm =
      runs_warm() && (run > 1 || is_seeded) ? run_warm(arguments, input, is_seeded) : std::nullopt;
  if (warm && (run > 2 || (is_seeded && built_.warm_forks)) && !is_sampled(run))
    return std::move(*warm);
  const Words words =
      is_seeded ? fill_in(arguments, {{"seed", std::string(trim(input))}}) : arguments;
  Exit cold = run_cold(words, input);
  // A generator may never repeat itself, which says nothing against its runner.
  if (warm && !ended_alike(*warm, cold) &&
      (!is_seeded || ended_alike(cold, run_cold(words, input))))
    distrusted_[0] = true;
  return cold;
}

}  // namespace crosscheck
