// The measures that the search climbs, and the classes that a run reports.
#include <algorithm>
#include <utility>

#include "properties/fireball/problem.hpp"
#include "properties/fireball/story.hpp"

namespace fireball {
namespace {

struct Census {
  double pile_up = 0;
  double pile_up_with_sequel = 0;  // The largest of which a part went on to merge again.
  double heaviest_merge = 0;
  double population = 0;
  double quiet_gap = 0;
  double mass = 0;
  bool vanished = false;
};

Census take_census(const Input& input) {
  Census census{.population = static_cast<double>(input.fireballs.size())};
  std::vector<float> sizes;
  std::int64_t last_turn = 0;
  const auto on_merge = [&](const Merge& merge) {
    census.pile_up = std::max<double>(census.pile_up, sizes.emplace_back(merge.members.size()));
    census.heaviest_merge = std::max(census.heaviest_merge, static_cast<double>(merge.mass));
    census.quiet_gap = std::max(
        census.quiet_gap, static_cast<double>(merge.turn - std::exchange(last_turn, merge.turn)));
    census.vanished |= merge.part.mass == 0;
    for (const Actor& member : merge.members) {
      if (member.parent != kNobody)
        census.pile_up_with_sequel =
            std::max<double>(census.pile_up_with_sequel, sizes[member.parent]);
    }
  };
  const auto on_turn = [&](std::int64_t, std::span<const Actor> actors) {
    census.population = std::max(census.population, static_cast<double>(actors.size()));
    return true;
  };
  for (const Actor& actor : follow(input, on_merge, on_turn))
    census.mass += static_cast<double>(actor.ball.mass);
  return census;
}

// The engine asks for each figure in turn, and one simulation serves them all.
const Census& census_of(const Input& input) {
  static Input last{};
  static Census census;
  if (input != last) census = take_census(last = input);
  return census;
}

}  // namespace

void add_census(Problem& problem) {
  const auto measure = [&](const char* name, double Census::*figure) {
    problem.measure(name, [figure](const Input& input) { return census_of(input).*figure; });
  };
  measure("largest pile-up", &Census::pile_up);
  measure("largest pile-up with a sequel", &Census::pile_up_with_sequel);
  measure("heaviest merge", &Census::heaviest_merge);
  measure("peak population", &Census::population);
  measure("longest quiet gap before a merge", &Census::quiet_gap);
  measure("final mass", &Census::mass);

  problem.label("a merge", [](const Input& input) { return census_of(input).pile_up > 0; });
  problem.label("a second merge",
                [](const Input& input) { return census_of(input).pile_up_with_sequel > 0; });
  problem.label("three or more met",
                [](const Input& input) { return census_of(input).pile_up >= 3; });
  problem.label("mass vanished", [](const Input& input) { return census_of(input).vanished; });
  problem.label("answer 0", [](const Input& input) { return census_of(input).mass == 0; });
}

}  // namespace fireball
