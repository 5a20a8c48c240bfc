// Guessed constraints give way: to what the user states, and to evidence that they are too tight.
#pragma once

#include "harness/check/setup/setup.hpp"

namespace crosscheck {

using Constraints = std::vector<std::string>;

// `stated`, and as much of the guesses as goes with it. `problem` has the guesses.
Constraints overridden(const LoadedProblem& problem, Constraints guesses,
                       const Constraints& stated);

// Lets there be a single test, if the oracle answers each test by itself.
void loosen_tests(Setup& setup, const std::vector<Example>& examples, Constraints& guesses);

// Weakens each guess that the validators say may be broken.
void loosen_by_validators(Setup& setup, Constraints& guesses);

// Raises each guessed upper limit to the last round number before the validators object.
void raise_by_validators(Setup& setup, Constraints& guesses);

// Of the guesses that a few samples may well keep by chance.
std::vector<Loosening> likely_loosenings(const LoadedProblem& problem, const Constraints& guesses,
                                         const std::vector<Input>& samples);

// Draws inputs that break one guess, and keep the others.
class Departures {
 public:
  Departures(const LoadedProblem& problem, Constraints guesses, const Loosening& loosening);

  std::optional<Case> draw(Dice& dice);

 private:
  Rules broken_;
  std::optional<Generator> generator_;  // Nothing if the other guesses need this one.
};

}  // namespace crosscheck
