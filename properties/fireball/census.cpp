// The measures that the search climbs, and the classes that a run reports.
#include <algorithm>

#include "properties/fireball/problem.hpp"
#include "properties/fireball/story.hpp"

namespace fireball {
namespace {

struct Census {
  double pile_up = 0;
  double pile_up_with_sequel = 0;  // The largest of which a part went on to merge again.
  double mass = 0;
  bool vanished = false;
};

Census take_census(const Input& input) {
  Census census;
  std::vector<float> sizes;
  const auto on_merge = [&](const Merge& merge) {
    census.pile_up = std::max<double>(census.pile_up, sizes.emplace_back(merge.members.size()));
    census.vanished |= merge.part.mass == 0;
    for (const Actor& member : merge.members) {
      if (member.parent != kNobody)
        census.pile_up_with_sequel =
            std::max<double>(census.pile_up_with_sequel, sizes[member.parent]);
    }
  };
  for (const Actor& actor : follow(input, on_merge))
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
  problem.measure("largest pile-up", [](const Input& input) { return census_of(input).pile_up; });
  problem.measure("largest pile-up with a sequel",
                  [](const Input& input) { return census_of(input).pile_up_with_sequel; });

  problem.label("a merge", [](const Input& input) { return census_of(input).pile_up > 0; });
  problem.label("a second merge",
                [](const Input& input) { return census_of(input).pile_up_with_sequel > 0; });
  problem.label("three or more met",
                [](const Input& input) { return census_of(input).pile_up >= 3; });
  problem.label("mass vanished", [](const Input& input) { return census_of(input).vanished; });
  problem.label("answer 0", [](const Input& input) { return census_of(input).mass == 0; });
}

}  // namespace fireball
