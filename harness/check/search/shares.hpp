// How time is shared within a stage. The values stand in stages/plans.cpp with their reasons,
// beside the stages' own shares.
#pragma once

#include <array>

namespace crosscheck {

struct Shares {
  double grace;
  double least_rest;
  double first_outputs;
  double cases_while_building;
  double waiting_for_builds;
  double middle_sizes;
  std::array<double, 4> costly_cases;
  double one_case;
  double least_tracing;
  double most_tracing;
  double tracing_for_guidance;
  double least_checked_round;
  double all_checked_rounds;
  double seeking_generated;
  double breaking_the_oracle;
  double cold_runs;
};

extern const Shares kShares;

}  // namespace crosscheck
