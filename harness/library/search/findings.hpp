// What a run of a property has found so far, and so which variants are still to be checked.
#pragma once

#include "harness/library/search/counterexample.hpp"

namespace crosscheck::library {

// Those that fail on a case. Each variant runs by itself, so that one cannot be blamed for what
// another did to the process.
using Blame = std::vector<std::pair<std::size_t, Outcome>>;
Blame blame(const Subject& subject, const DrawnCase& plan);

class Findings {
 public:
  explicit Findings(Subject& subject);

  // A campaign goes on after a failure, and reports each cause once.
  bool goes_on = false;
  Summary summary;

  // Unless the search goes on, the variant is left out from now on.
  void record(std::size_t variant, const Counterexample& found);
  // Each fails the property. After the second, no variant can get a verdict, and after the third,
  // that one cannot.
  void complain(const std::string& text) { summary.complaints.push_back({text}); }
  void stop(const std::string& text);
  void give_up_on(std::size_t variant, const std::string& text);
  void remark(const std::string& text) { summary.remarks += text; }

  bool has_failed() const { return !summary.complaints.empty(); }
  bool is_over() const;
  // With the table of variants.
  Summary whole() const;

 private:
  Subject& subject_;
  bool is_stopped_ = false;
  bool has_oracle_failed_ = false;
  bool has_flaky_ = false;
  std::vector<std::vector<std::string>> rows_;  // For each variant that has failed.
};

}  // namespace crosscheck::library
