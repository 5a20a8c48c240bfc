// A typed problem for the unit tests.
#pragma once

#include "crosscheck/problem.hpp"
#include "harness/description/problem/problem.hpp"

namespace crosscheck {

// Its variants are right, wrong on all but the shortest lists, wrong only on the longest, and
// broken.
inline const LoadedProblem& lists_problem() {
  using List = std::vector<std::int64_t>;
  static const LoadedProblem problem = [] {
    Problem<List, bool> lists(
        "name = 'lists'\ninput = \"n\\na[n]\"\nconstraints = ['1 <= n <= 3000', '0 <= a <= 9']",
        [](const Values& values) { return values.numbers("a"); },
        [](const bool& right) { return right ? "1\n" : "0\n"; });
    lists.oracle([](const List&) { return true; })
        .solver("right", [](const List&) { return true; })
        .solver("wrong", [](const List& list) { return list.size() < 3; })
        .solver("wrong-if-longest", [](const List& list) { return list.size() < 3000; })
        .solver("crashes-twice",
                [](const List& list) -> bool {
                  if (list.size() >= 5) throw std::length_error("long");
                  throw std::domain_error("short");
                })
        .solver("out-of-memory", [](const List&) -> bool { throw std::bad_alloc(); });
    return built_in_problem(AnyProblem(lists));
  }();
  return problem;
}

}  // namespace crosscheck
