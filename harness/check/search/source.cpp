#include "harness/check/search/source.hpp"

#include "harness/description/generate/enumerator.hpp"

namespace crosscheck {

// Every worker walks the whole scope, which costs little beside validating and judging its share.
Source scope_source(const LoadedProblem& problem, const Spec& scope) {
  return {[&problem, walk = std::make_shared<Enumerator>(scope), next = std::uint64_t{0},
           current = std::optional<Case>()](std::uint64_t number) mutable {
    for (; next <= number; ++next) {
      if (!walk->advance()) return Offer{false};
    }
    return walk->valid() ? Offer{true, &current.emplace(problem, walk->input())} : Offer{};
  }};
}

}  // namespace crosscheck
