// One run of a property: its known cases, a search, and each variant's verdict.
#pragma once

#include "harness/library/search/known_cases.hpp"
#include "harness/library/search/search.hpp"

namespace crosscheck::library {

class PropertyRun {
 public:
  explicit PropertyRun(const detail::DrawnProperty& property);
  PropertyRun(const PropertyRun&) = delete;
  ~PropertyRun();

  // If this process exists to run one given case, or none, this does that, and there is nothing
  // more to do.
  std::optional<detail::Ending> run_given_case();

  // The examples, the saved cases and the search.
  void check();
  // On cases that come straight from the seed.
  void search_at(int size, int cases);
  // Runs the cases that were kept once more, in this process, if all has passed.
  void leave_effects();

  // Whether a size proved too large for the oracle or a variant.
  bool is_outgrown() const { return is_outgrown_; }
  bool has_failed() const { return findings_.has_failed(); }
  const Subject& subject() const { return subject_; }
  Summary summary() const;

 private:
  std::optional<detail::Ending> run_for_death_test();
  detail::Ending run_as_rapidcheck_asks();
  Goal usual_goal();
  void run_search(Goal goal);
  void conclude(const Search& search, const Outcome& last);
  bool is_too_large(DrawnCase& plan) const;
  bool confirm_failure(Search::Stop stop, Search& search);
  void record_unrepeated(const Search::Stop& stop, const std::string& when);
  std::string variant_name(std::size_t variant) const;
  void check_shares(const Tried& tried);
  void report_before_dying(std::optional<DrawnCase> plan, const Outcome& outcome);

  const detail::DrawnProperty& property_;
  std::optional<GivenCase> given_;
  PropertyFolder folder_;
  Subject subject_;
  Findings findings_{subject_};
  KnownCases known_{subject_, folder_, findings_};
  bool was_in_process_;
  bool is_outgrown_ = false;
  bool has_left_threads_ = false;
  std::vector<CaseFile> new_files_;
  KeptCases kept_;
  double seconds_for_kept_ = kNever;
  std::string reach_;
  std::optional<Walk> walk_;  // If every case has been tried, as is the next.
  std::int64_t walked_ = 0;
};

// What a property ends in if it cannot be run at all.
detail::Ending ending_for(const detail::DrawnProperty& property, const std::exception& error);

}  // namespace crosscheck::library
