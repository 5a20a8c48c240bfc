#include "harness/programs/run/program.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>

#include "harness/core/os/shared.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/file_names.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/input/call.hpp"
#include "harness/programs/run/method.hpp"
#include "harness/programs/run/warm.hpp"

namespace crosscheck {
namespace {

// Tells a launcher to let the program believe that its source lies in the scratch folder.
constexpr const char* kBeside = "CROSSCHECK_BESIDE=1";

constexpr std::uintmax_t kLeastRoom = 64 << 10;
// Beyond this, starting costs less than a warm run that turns out too long, and is made again.
constexpr std::size_t kMostWarmBytes = 1 << 20;
constexpr std::uint64_t kInputsForOneCold = 32;

enum class Trust { Trusted, Unsuitable, Differed };

// The files that a program may be trying to read: input.txt, and such names in its source.
Words likely_inputs(const std::string& source) {
  Words names{"input.txt"};
  for (const std::string_view ending : {".txt", ".in"}) {
    for (std::size_t at = source.find(ending); at != std::string::npos && names.size() < 8;
         at = source.find(ending, at + 1)) {
      const std::size_t end = at + ending.size();
      const std::size_t start = source.find_last_of("\"'/", at) + 1;
      const std::string name = source.substr(start, end - start);
      if ((source[end] == '"' || source[end] == '\'') && is_plain_name(name) &&
          !names_an_answer(name))
        names.push_back(name);
    }
  }
  return names;
}

// The name of a file that a program has left beside its input and that looks like its answer, or
// "".
std::string file_beside(const fs::path& input) {
  for (const fs::path& file : files_below(input.parent_path())) {
    std::string name = file.filename();
    if (file != input && names_an_answer(name)) return name;
  }
  return "";
}

void read_answer(const fs::path& file, const Limits& limits, Observation& seen) {
  std::error_code missing;
  const bool too_long = fs::file_size(file, missing) > limits.output && !missing;
  seen.answer = missing || too_long ? "" : read_file(file);
  if (!too_long) return;
  seen.verdict = Verdict::OutputLimit;
  seen.detail = describe({.overrun = Overrun::Output}, limits);
}

class Program : public Runnable {
 public:
  Program(std::string name, Built built, ProgramOptions options)
      : name_(std::move(name)), built_(std::move(built)), options_(std::move(options)) {
    if (!options_.input_file.empty() || !options_.output_file.empty())
      built_.environment.emplace_back(kBeside);
  }

  Observation run(const Case& input, const Limits& limits, Start start) override {
    const bool as_it_is = built_.method == nullptr && !options_.crlf;
    const std::string changed = as_it_is ? ""
                                : built_.method == nullptr
                                    ? replace_all(input.text(), "\n", "\r\n")
                                    : driver_arguments(input.problem().format(), input.input());
    const bool is_owed =
        start == Start::Quick &&
        (options_.is_timed ? owed_seconds_ > 0 : hash_text(input.text()) % kInputsForOneCold == 0);
    const double started = now();
    Observation seen = with_reports(
        run_on(as_it_is ? input.text() : changed, limits, is_owed ? Start::Fresh : start));
    if (start == Start::Quick)
      owed_seconds_ += (now() - started) * (options_.cold_share - (is_owed ? 1 : 0));
    if (built_.method != nullptr) read_returned(*built_.method, seen);
    return seen;
  }

  Observation run_on(const std::string& text, const Limits& limits, Start start) {
    if (owner_ != getpid()) adopt();
    // The first run is cold, so that a single case does not wait for a runner to start.
    std::uint64_t run = 0;
    const bool warm = start != Start::Fresh && !options_.cold && !built_.warm.empty() &&
                      text.size() < kMostWarmBytes && trust_[0] == Trust::Trusted && heavy_ < 3 &&
                      (run = ++runs_[0]) > 1;
    if (warm) {
      if (auto seen = run_warm(text, limits); seen && !is_sampled(run)) return std::move(*seen);
      if (start == Start::Rough && last_warm_ && !is_sampled(run))
        return {.verdict = Verdict::Crash, .warm = true};
    }
    Observation seen = run_cold(text, limits);
    if (last_warm_ && last_warm_->input == hash_text(text)) {
      const bool passed = seen.verdict == Verdict::Passed;
      if (passed != last_warm_->passed || (passed && hash_text(seen.answer) != last_warm_->output))
        return after_difference(text, limits, std::move(seen));
    }
    return seen;
  }

  // Forks of one runner start alike. If two of them differ too, the cause lies in the program.
  Observation after_difference(const std::string& text, const Limits& limits, Observation cold) {
    const WarmResult first = last_warm_.value();
    const std::optional<Diagnostics> reported = reported_;
    if (built_.warm_forks && trust_[0] == Trust::Trusted) run_warm(text, limits);
    reported_ = reported;
    cold.unsteady = last_warm_ && *last_warm_ != first;
    last_warm_.reset();
    if (!cold.unsteady) distrust(Trust::Differed);
    if (!cold.unsteady || first.passed || cold.verdict != Verdict::Passed) return cold;
    return {Verdict::Crash, "", "it ended with a signal or a status other than 0"};
  }

  Observation run_with(const Partner& partner, const Limits& limits) override {
    const fs::path& folder = scratch_.emptied();
    Exit exit = partner(built_.command(built_.run, limits.megabytes, folder));
    return with_reports(observe(std::move(exit), limits, folder));
  }

  Limits allowance(Limits limits) const override { return built_.allowance.on(limits); }

  // An input file is the cause only if the program opens the file and then behaves differently.
  // Many use files when they exist and standard input otherwise, and those fail the same way with
  // both.
  std::string diagnose(const Case& input, const Limits& limits,
                       const Observation& failure) override {
    const Diagnostics said = failure.diagnostics.value_or(Diagnostics());
    if (!said.missing_library.empty())
      return fmt::format("{} needs {}, which is not installed", name_, said.missing_library);
    if (!said.driver_failure.empty())
      return fmt::format("{} cannot be called as the problem says: {}", name_, said.driver_failure);
    if (const std::string why = is_in(failure.verdict, bit(Verdict::Crash) | bit(Verdict::Memory))
                                    ? start_failure(limits)
                                    : "";
        !why.empty())
      return fmt::format("{} cannot be judged here: {}", name_, why);
    if (std::error_code error; fs::space(workspace(), error).available < kLeastRoom)
      return fmt::format("{} cannot be judged here: the disk with {} is full", name_,
                         workspace().parent_path().string());
    if (!options_.input_file.empty() || built_.method != nullptr || diagnosed_[0] ||
        !failure.dialogue.empty())
      return "";
    if (!said.reports.empty()) return "";
    Limits trial = limits;
    if (failure.verdict == Verdict::Timeout) trial.seconds /= 4;
    for (const std::string& name : likely_inputs(built_.source)) {
      const fs::path& folder = prepare(input.text(), name);
      Observation seen;
      const auto run = [&] {
        seen = observation_of(
            run_command(built_.command(built_.run, limits.megabytes, folder, {kBeside}),
                        input.text(), trial),
            trial, built_);
      };
      if (!is_opened_during(folder / name, run) || seen.verdict != Verdict::Passed) continue;
      const std::string written =
          options_.output_file.empty() ? file_beside(folder / name) : options_.output_file;
      if (!written.empty()) read_answer(folder / written, limits, seen);
      if (failure.verdict == Verdict::WrongAnswer && seen.answer == failure.answer) continue;
      return fmt::format("{} opens {} and does not read standard input; add --input-file {}{}",
                         name_, name, shell_word(name),
                         written.empty() ? "" : " --output-file " + shell_word(written));
    }
    diagnosed_[0] = true;
    return "";
  }

  std::string start_failure(const Limits& limits) override {
    if (has_started_[0] || !built_.start_failure) return "";
    std::string why = built_.start_failure(limits, scratch_.emptied());
    has_started_[0] = why.empty();
    return why;
  }

  std::vector<std::string> remarks() const override {
    std::vector<std::string> all;
    if (!built_.remark.empty()) all.push_back(built_.remark);
    if (trust_[0] == Trust::Differed)
      all.emplace_back(
          "a reused process and a new one gave different results, so it fell back to cold starts: "
          "a new process for each case");
    // A preloaded runner is a guess, so no remark is made if it fails.
    if (trust_[0] == Trust::Unsuitable && built_.preloading.empty())
      all.emplace_back(
          "it cannot run faithfully in a reused process, so it fell back to cold starts: a new "
          "process for each case");
    return all;
  }

 private:
  double owed_seconds_ = 0;  // To cold runs.

  struct WarmResult {
    std::uint64_t input;
    bool passed;
    std::uint64_t output;
    bool operator==(const WarmResult&) const = default;
  };

  // A fork of the process that owned this must not share its runner.
  void adopt() {
    owner_ = getpid();
    runner_.reset();
    last_warm_.reset();
    heavy_ = 0;
  }

  void distrust(Trust why) {
    trust_[0] = why;
    runner_.reset();
  }

  const fs::path& prepare(const std::string& text, const std::string& input_file) {
    const fs::path& folder = scratch_.emptied();
    if (!input_file.empty()) write_file(folder / input_file, text);
    return folder;
  }

  Observation finish(Observation seen, const Limits& limits, const fs::path& folder) const {
    if (seen.verdict == Verdict::Passed) has_started_[0] = true;
    if (!options_.output_file.empty() &&
        !(options_.may_print && !is_file(folder / options_.output_file)))
      read_answer(folder / options_.output_file, limits, seen);
    return seen;
  }

  Observation observe(Exit exit, const Limits& limits, const fs::path& folder) {
    exit.err = replace_all(std::move(exit.err), folder.string() + "/", "");
    keep_reports(exit);
    return finish(observation_of(std::move(exit), limits, built_), limits, folder);
  }

  void keep_reports(const Exit& exit) {
    reported_.reset();
    if (built_.is_checked && exit.err.contains(kReportMark))
      reported_ = read_diagnostics(exit, built_);
  }

  Observation with_reports(Observation seen) const {
    if (!reported_ || reported_->reports.empty() || seen.verdict == Verdict::Crash) return seen;
    seen.verdict = Verdict::Crash;
    seen.detail = reported_->gist;
    seen.diagnostics = reported_;
    return seen;
  }

  Observation run_cold(const std::string& text, const Limits& limits) {
    const fs::path& folder = prepare(text, options_.input_file);
    if (cold_.folder != folder || cold_megabytes_ != limits.megabytes)
      cold_ = built_.command(built_.run, limits.megabytes, folder);
    cold_megabytes_ = limits.megabytes;
    return observe(run_command(cold_, text, limits), limits, folder);
  }

  std::optional<Observation> run_warm(const std::string& text, const Limits& limits) {
    const fs::path& folder = prepare(text, options_.input_file);
    if (!runner_ || runner_->is_gone())
      runner_.emplace(built_.warm_command({}, limits.megabytes, folder), limits.megabytes);
    Exit exit;
    const double started = now();
    const WarmRunner::Result result = runner_->run(text, limits, exit);
    Observation seen{.answer = std::move(exit.out),
                     .warm = true,
                     .cost = {.seconds = now() - started, .megabytes = exit.megabytes}};
    last_warm_.reset();
    heavy_ = result == WarmRunner::Result::TooHeavy ? heavy_ + 1 : 0;
    if (result == WarmRunner::Result::TooHeavy) runner_.reset();
    if (result == WarmRunner::Result::Broken) distrust(Trust::Unsuitable);
    if (result == WarmRunner::Result::Failed) last_warm_ = {hash_text(text), false, 0};
    if (result != WarmRunner::Result::Answered) return std::nullopt;
    keep_reports(exit);
    seen = finish(std::move(seen), limits, folder);
    if (seen.verdict != Verdict::Passed) return std::nullopt;
    last_warm_ = {hash_text(text), true, hash_text(seen.answer)};
    return seen;
  }

  std::string name_;
  Built built_;
  ProgramOptions options_;
  Shared<std::atomic<Trust>> trust_;
  Shared<std::atomic<bool>> diagnosed_;
  Shared<std::atomic<bool>> has_started_;  // Its runtime is known to work.

  pid_t owner_ = 0;
  std::optional<Diagnostics> reported_;  // By the latest run, if it is of a checked build.
  Scratch scratch_;
  Command cold_;
  double cold_megabytes_ = 0;
  std::optional<WarmRunner> runner_;
  std::optional<WarmResult> last_warm_;
  Shared<std::atomic<std::uint64_t>> runs_;  // In every worker.
  int heavy_ = 0;                            // Warm runs in a row that came near a limit.
};

}  // namespace

std::shared_ptr<Runnable> program_runnable(std::string name, Built built, ProgramOptions options) {
  return std::make_shared<Program>(std::move(name), std::move(built), std::move(options));
}

}  // namespace crosscheck
