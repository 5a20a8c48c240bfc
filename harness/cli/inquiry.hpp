// One problem's run: sweeps of cases, the shrinking of what fails, and the report on it.
#pragma once

#include "harness/cli/docket.hpp"
#include "harness/support/clock.hpp"

namespace crosscheck {

// After a failure, this many more cases may show other kinds of failure.
constexpr std::uint64_t kTail = 32;

class Inquiry {
 public:
  Inquiry(Session& session, std::vector<Subject> subjects, bool saving);

  // The corpus's cases that lie in the scope. Damaged ones are reported, and left out.
  std::vector<Loaded> load_corpus();

  // With `every`, each failing case is reported. Otherwise only the first of each kind is.
  void replay(const std::vector<Loaded>& cases, bool every);
  void search(const std::vector<Loaded>& seeds, std::uint64_t cases, double seconds,
              std::uint64_t tail = kTail);
  void enumerate(double estimate);

  // Runs the steps, and reports what they found even if they end in an error or an interrupt.
  ProblemReport conduct(const std::function<void()>& steps);

  Docket& docket() { return docket_; }
  const std::vector<Subject>& subjects() const { return subjects_; }
  const Ledger& ledger() const { return ledger_; }

 private:
  SweepOptions sweep_options(const char* doing, double cases, double seconds);
  Result result_of(std::size_t index) const;
  void summarise(const std::string& stopped_by);

  Session& session_;
  std::vector<Subject> subjects_;
  Docket docket_;
  Ledger ledger_;
  ProblemReport report_;
  bool searched_ = false;
  double started_ = now();
};

}  // namespace crosscheck
