#include "harness/judge/source.hpp"

#include "harness/generate/enumerator.hpp"

namespace crosscheck {

Source search_source(const Task& task, const Spec& scope, SearchSetup setup, std::uint64_t cases) {
  return {cases, [search = std::make_shared<Search>(task, scope, std::move(setup)),
                  next = kEndless](std::uint64_t number) mutable {
            if (next % kUnit == 0 || next / kUnit != number / kUnit) {
              search->start(number / kUnit);
              next = number / kUnit * kUnit;
            }
            for (; next < number; ++next) search->next();
            ++next;
            return Offer{true, &search->next()};
          }};
}

// Every worker walks the whole scope, which costs little beside validating and judging its share.
Source scope_source(const Task& task, const Spec& scope) {
  return {kEndless, [&task, walk = std::make_shared<Enumerator>(scope), next = std::uint64_t{0},
                     current = std::optional<Case>()](std::uint64_t number) mutable {
            for (; next <= number; ++next) {
              if (!walk->advance()) return Offer{false};
            }
            return walk->valid() ? Offer{true, &current.emplace(task, walk->input())} : Offer{};
          }};
}

}  // namespace crosscheck
