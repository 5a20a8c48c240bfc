// Joins fireball's description, oracle and solvers.
#include "properties/fireball/problem.hpp"

#include "oracles/fireball/oracle.hpp"

crosscheck::Files fireball_corpus();

namespace fireball {

Problem problem() {
  Problem problem = typed_problem();
  problem.oracle([](const Input& input) { return oracle(input) + "\n"; })
      .explain(explain)
      .corpus(fireball_corpus());
  add_generators(problem);
  add_shrink_steps(problem);
  add_census(problem);
  add_properties(problem);
  return problem;
}

}  // namespace fireball
