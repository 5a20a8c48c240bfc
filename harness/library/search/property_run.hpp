// One run of a property: its saved cases, a search, and each variant's verdict.
#pragma once

#include "harness/library/saved/replay.hpp"
#include "harness/library/search/counterexample.hpp"
#include "harness/library/search/search.hpp"

namespace crosscheck::library {

class PropertyRun {
 public:
  explicit PropertyRun(const detail::DrawnProperty& property);
  PropertyRun(const PropertyRun&) = delete;
  ~PropertyRun();

  // If this process exists to run one given case, this runs it, and there is nothing more to do.
  std::optional<detail::Ending> run_given_case();

  void replay_corpus();
  // A variant that fails is left out from then on, and the search goes on with the others.
  void search();
  // On cases that come straight from the seed.
  void search_at(int size, int cases);

  // Runs the cases that were kept once more, in this process, if all has passed.
  void leave_effects();

  // Whether a size proved too large for the oracle or a variant.
  bool is_outgrown() const { return is_outgrown_; }
  bool has_failed() const { return !complaints_.empty(); }
  const Subject& subject() const { return subject_; }
  // "100 new cases and 2 saved cases, at sizes up to 258, with no coverage", on a line.
  std::string evidence() const;
  detail::Ending ending() const;

 private:
  // In place of a variant's number: the oracle, or a property that has no variants.
  static constexpr std::size_t kWhole = SIZE_MAX;
  using Blame = std::vector<std::pair<std::size_t, Outcome>>;

  bool is_over() const;
  void replay(const SavedFile& file);
  void take_replayed(const fs::path& file, const Replayed& run, bool earlier);
  Blame blame(const Subject& subject, const DrawnCase& plan) const;
  bool is_too_large(DrawnCase& plan) const;
  void run_search(Goal goal);
  void confirm_failure(Search::Stop stop, Search& search);
  std::string variant_name(std::size_t variant) const;
  void record(std::size_t variant, const Counterexample& found);
  void note_declined(std::size_t variant, std::int64_t declined, std::int64_t cases);
  void report_before_dying(std::optional<DrawnCase> plan, const Outcome& outcome) const;
  std::string table() const;

  const detail::DrawnProperty& property_;
  PropertyFolder folder_;
  Subject subject_;
  bool was_in_process_;
  bool stopped_ = false;  // No variant can get a verdict any more.
  bool is_outgrown_ = false;
  bool has_left_threads_ = false;
  bool has_counterexample_ = false;
  std::vector<std::vector<std::string>> rows_;  // For each variant that has failed.
  std::vector<fs::path> new_files_;
  KeptCases kept_;
  double seconds_for_kept_ = kNever;
  std::vector<Choices> saved_choices_;
  std::vector<std::string> complaints_;
  std::string reach_;
  std::string remarks_;
  std::optional<std::string> skip_;
  std::uint64_t replayed_ = 0;
  std::int64_t passed_ = 0;
};

}  // namespace crosscheck::library
