// One problem as the settings set it up: the parts that a search of it works with.
#pragma once

#include "harness/check/corpus/corpus.hpp"
#include "harness/check/setup/examples.hpp"
#include "harness/check/setup/judges.hpp"

namespace crosscheck {

Corpus corpus_of(const LoadedProblem& problem, const Settings& settings);

// A saved case that is valid in the scope.
struct ParsedCase {
  SavedCase saved;
  Case input;
};

struct Setup : Selection {
  // If the settings choose no profile, it is the first that admits `wanted`, or else the default.
  Setup(const LoadedProblem& problem, const Settings& settings, Events events = {},
        const SavedCase* wanted = nullptr);
  Setup(const Setup&) = delete;

  const Corpus corpus = corpus_of(problem, settings);
  const CaseReader reader{*this};
  Builds builds{*this};
  Judges judges{*this, builds};
  Solvers solvers{*this, builds};
  Examples examples{*this, builds, solvers, reader};

  // A case that is to be run. Throws InvalidInput.
  ParsedCase load(SavedCase saved);
  // Brings what an earlier format stored up to date.
  ParsedCase migrated(ParsedCase one);
  // A file that the user gave, with the validator asked too.
  Case read(const std::string& file);

  // Whether it has no stored answer, and the oracle cannot give one.
  bool is_unanswered(const ParsedCase& one) {
    return !one.saved.answer && !judges.oracle().covers(one.input);
  }
};

}  // namespace crosscheck
