// A problem, with the profile and the scope that the settings select.
#pragma once

#include "harness/check/setup/settings.hpp"
#include "harness/description/problem/problem.hpp"

namespace crosscheck {

struct Selection {
  const LoadedProblem& problem;
  const Settings settings;
  const Events events;
  const Profile& profile;
  const Spec scope = narrowed(profile.spec, snippets_of(settings.where, "--where"));
  // The part within oracle_where, if there is such a key.
  const std::optional<Spec> oracle_scope = try_narrowing(scope, problem.manifest.oracle_where);

  const std::string& site() const {
    return settings.site.empty() ? problem.manifest.judge : settings.site;
  }
  // Whether inputs may be built from the description, which may be inferred.
  bool may_guess() const {
    return !problem.inference || (problem.inference->can_build && !settings.no_guess);
  }
  // Whether some inputs are beyond the oracle, and no reference answers them.
  bool has_unchecked_part() const {
    return oracle_scope && problem.manifest.reference.text.empty();
  }
};

}  // namespace crosscheck
