// The input language: from the text of a format and its constraints to a Spec.
#pragma once

#include <set>

#include "harness/description/constraints/spec.hpp"

namespace crosscheck {

// Types that the rest of a problem.toml gives to plain integers, by name.
struct Promotions {
  std::set<std::string> bigints = {};
  std::set<std::string> trees = {};
};

Format parse_format(const Snippet& source, const Promotions& promotions = {});

// With the rules that the format's types add.
Spec stated_spec(const std::shared_ptr<const Format>& format,
                 const std::vector<Snippet>& constraints);

// `context` is the rules that these add to. It tells where vertex numbers start.
Rules parse_rules(const Format& format, const std::vector<Snippet>& constraints,
                  const Rules& context = {});

Spec narrowed(const Spec& spec, const std::vector<Snippet>& more);

// Nothing if `more` is empty, or if no input of the spec can keep it.
std::optional<Spec> try_narrowing(const Spec& spec, const std::vector<Snippet>& more);

}  // namespace crosscheck
