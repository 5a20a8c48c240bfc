// The sequence of cases that a seed stands for.
//
// It comes in episodes. A case may build on earlier ones in its episode, but never on a verdict or
// on another episode, so any worker can make any episode and get the same cases.
#pragma once

#include <deque>

#include "harness/generate/generator.hpp"

namespace crosscheck {

constexpr std::size_t kEpisode = 64;

struct SearchSetup {
  std::uint64_t seed = 0;
  std::optional<Spec> reach = {};  // Where the oracle can answer, if that is not everywhere.
  std::vector<Spec> domains = {};  // Narrower scopes that solvers declare.
  std::vector<Input> saved = {};   // To mutate.
  bool costly = false;             // Running a case costs far more than making one.
};

class Search {
 public:
  Search(const Task& task, const Spec& scope, SearchSetup setup);

  void start(std::uint64_t episode);
  const Case& next();

 private:
  Generator& choose_generator(bool large);
  Case make();
  std::optional<Case> vary(Generator& generator);
  std::optional<Case> climb(Generator& generator);

  const Task& task_;
  SearchSetup setup_;
  std::deque<Generator> generators_;  // The scope, the reach if there is one, then the domains.
  Dice dice_{rc::Random()};
  std::uint64_t episode_ = 0;
  std::vector<Case> made_;
  std::vector<std::uint64_t> hashes_;
  std::vector<std::size_t> parents_;  // The cases in made_ that are cheap enough to build on.
  std::size_t climbing_ = 0;          // The measure that this episode climbs,
  std::optional<std::pair<Case, double>> summit_;  // and its highest case so far.
};

}  // namespace crosscheck
