// Reads saved cases and examples as inputs of the selected scope.
#pragma once

#include "harness/check/corpus/case_files.hpp"
#include "harness/check/setup/selection.hpp"

namespace crosscheck {

class CaseReader {
 public:
  explicit CaseReader(const Selection& selection) : selection_(selection) {}

  // These throw InvalidInput. They do not ask the validator.
  Case parse(const SavedCase& saved) const;
  // For a case that is to be run. One that the user names or that a failure left keeps its spacing.
  Case parse_to_run(const SavedCase& saved) const;
  // Where the rules are inferred, an example need not keep them.
  Case parse(const Example& example) const;

  // Of a text that `parse` refuses: whether it is legal, but in another profile or outside --where.
  bool lies_elsewhere(const std::string& text) const;

  // Where the rules are inferred from a generator, a hash of its source. Otherwise "".
  std::string generator_mark() const;

 private:
  Input read_inferred(const std::string& text, const std::string& name) const;

  const Selection& selection_;
  const LoadedProblem& problem_ = selection_.problem;
  const Rules where_ =
      parse_rules(problem_.format(), snippets_of(selection_.settings.where, "--where"),
                  selection_.profile.spec.rules());
};

}  // namespace crosscheck
