// Runs an instrumented build for its trace. A tracer gives no verdict.
#pragma once

#include <atomic>
#include <map>

#include "harness/core/guide/trace.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/programs/run/program.hpp"
#include "harness/programs/toolchain/places.hpp"

namespace crosscheck {

class Tracer {
 public:
  Tracer(Built built, ProgramOptions options, Limits limits);
  // For a C++ solver of a problem that has an instrumented copy.
  Tracer(const LoadedProblem& problem, const std::string& solver, Limits limits,
         TraceInto record = in_process_tracing());

  // Nothing if the run left no trace.
  std::optional<Trace> trace(const Case& input);

  bool is_in_library(const Site& site) const;

  // How often each of the source's lines ran, by its number.
  std::map<std::uint32_t, std::uint64_t> line_hits(const Trace& trace) const;
  std::string_view line(std::uint32_t number) const { return lines_[number - 1]; }

  // Counts the trace's lines as run by the case with this number, in any worker.
  void credit(const Trace& trace, std::uint64_t number);

  // By the cases before `end`. Nothing if that cannot be told.
  std::optional<std::vector<std::uint32_t>> lines_not_run(std::uint64_t end) const;

  // Why it is no longer run, or "".
  std::string trouble() const;

 private:
  struct Record {
    std::atomic<std::uint64_t> traced;
    std::atomic<std::uint64_t> cut;    // Of those that were credited,
    std::atomic<std::uint64_t> whole;  // and the others.
    std::atomic<std::uint64_t> untraced;
    std::atomic<std::uint64_t> overruns;
  };

  void adopt();
  // Leaves what the run wrote in read_.
  Observation run(const Case& input);

  Built built_;
  ProgramOptions options_;
  Limits limits_;
  Places places_;
  std::vector<std::string_view> lines_;
  Shared<std::atomic<std::uint64_t>> first_case_;  // For each line, the first that ran it.
  Shared<Record> record_;

  pid_t owner_ = 0;
  Descriptor file_;
  std::shared_ptr<Runnable> runnable_;
  std::unique_ptr<TraceFile> read_ = std::make_unique<TraceFile>();
};

}  // namespace crosscheck
