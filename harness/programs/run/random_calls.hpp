// A generator program's calls to `random`, as choices.
//
// With CROSSCHECK_CHOICES set, a launcher writes "SITE VALUE LEAST MOST\n" for each call to a file
// in the working folder. SITE tells one place in the program from another. If the other file is
// there, its words are the values to give, in turn; a ? leaves that call to chance.
#pragma once

#include "harness/core/choices/choices.hpp"

namespace crosscheck {

constexpr const char* kChoicesMade = ".choices-made";
constexpr const char* kChoicesGiven = ".choices-given";

// A site that comes again starts a new round of a loop. So the rounds become the items of a list.
Choices choices_of_calls(const std::string& made);

std::string values_to_give(const Choices& choices);

}  // namespace crosscheck
