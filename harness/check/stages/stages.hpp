// The stages, by the file that describes them. plans.cpp puts them in order.
#pragma once

#include "harness/check/stages/plan.hpp"

namespace crosscheck {

// replay.cpp
extern const Stage kReplayGiven;
extern const Stage kReplaySaved;
extern const Stage kReplayGuesses;
extern const Stage kReplaySamples;

// generator.cpp
extern const Stage kFirstOutputs;
extern const Stage kOutputsBeforeGuesses;
extern const Stage kGeneratorAlone;

// prepare.cpp
extern const Stage kPrepare;
SearchSettings search_settings(Context& context);

// draws.cpp
extern const Stage kEnumerate;
extern const Stage kLoosened;
extern const Stage kSmallDraws;
extern const Stage kDrawsWhileBuilding;
extern const Stage kGuidedDraws;

// large.cpp
extern const Stage kLargeCheckable;
extern const Stage kLargeFullSize;
extern const Stage kTryPutOff;

// instrument.cpp
extern const Stage kStartBuilds;
extern const Stage kInstrument;
// Whether the run is long enough to instrument its programs, and has some that can be.
bool can_instrument(const Context& context);

// worst_case.cpp
extern const Stage kClimbSteps;
extern const Stage kClimbTime;
extern const Stage kTryClimbed;
constexpr const char* kWorstCaseSearch = "the worst-case search";  // In a "found by" line.

// slowest.cpp
extern const Stage kClimbFullSize;

// second_opinion.cpp
extern const Stage kSecondOpinion;
extern const Stage kVetSecondOpinion;
// Gives a vote to one of the problem's own solvers, if that can help. True if a solver was added.
bool add_second_opinion(Context& context);

// sanitizers.cpp
extern const Stage kSanitizeJudged;
extern const Stage kSanitizeUnjudged;
extern const Stage kRecheckUnanswered;
// For each solver that has not failed, the checked builds that its language has.
std::vector<std::pair<std::size_t, Check>> open_checks(const Context& context);
inline SideBuilds::Kind kind_of(Check check) {
  return check == Check::Sanitizers ? SideBuilds::Kind::Sanitizers : SideBuilds::Kind::Overflow;
}

// checked_build.cpp
extern const Stage kTryKept;
extern const Stage kTryRecipes;

// speed.cpp
extern const Stage kTimeSolvers;

// shrink.cpp
extern const Stage kShrinkFailures;

}  // namespace crosscheck
