// Runs the cases that come before a search: a property's examples, and its saved cases.
#pragma once

#include "harness/library/saved/given_case.hpp"
#include "harness/library/saved/replay.hpp"
#include "harness/library/search/findings.hpp"

namespace crosscheck::library {

class KnownCases {
 public:
  KnownCases(const Subject& subject, const PropertyFolder& folder, Findings& findings)
      : subject_(subject), folder_(folder), findings_(findings) {}

  void run_examples();
  void replay_corpus();
  // False if that is no case for this property.
  bool replay_only(const GivenCase& given);
  // One variant's new counterexample, on the variants that have passed.
  void try_on_others(const CaseFile& file);

  std::vector<Choices> parents;  // For the search.
  std::vector<DrawnCase> passed;
  std::size_t examples = 0;

 private:
  // `label` names the case, and `when` says where a failure came from.
  bool take(const std::string& label, const std::string& when, const std::optional<CaseFile>& file,
            const Replayed& run);
  void take_saved(const SavedFile& saved, const CaseFile& file, const Replayed& run);
  void replay(const SavedFile& saved);
  void replay_or_complain(const SavedFile& saved);

  const Subject& subject_;
  const PropertyFolder& folder_;
  Findings& findings_;
};

}  // namespace crosscheck::library
