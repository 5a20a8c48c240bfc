// Shrinks findings in workers, and reports each improvement once a cold run has confirmed it.
#pragma once

#include "harness/judge/sweep.hpp"

namespace crosscheck {

struct ShrinkNews {
  enum class Type : std::uint8_t {
    Progress,
    Smaller,    // `finding` replaces the best so far.
    OtherKind,  // `finding` fails in another kind of way.
    Finished,
    OutOfTime,
  };
  Type type;
  std::uint64_t runs;
  std::size_t tokens;
  Finding finding = {};

  static void fields(auto& self, auto visit) {
    visit(self.type, self.runs, self.tokens, self.finding);
  }
};

struct ShrinkOptions {
  int jobs;
  double seconds;  // For each finding.
  std::function<void(std::size_t index, ShrinkNews)> receive;
};

void shrink_findings(Judge& judge, const Spec& scope, const std::vector<Subject>& subjects,
                     const std::vector<Finding>& findings, const ShrinkOptions& options);

}  // namespace crosscheck
