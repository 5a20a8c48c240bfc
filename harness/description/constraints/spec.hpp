// A format with its rules, and what follows from them for each variable.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/description/constraints/rules.hpp"

namespace crosscheck {

// What is known of a variable before any value is chosen.
struct VariableFacts {
  Interval range;
  Column choices;                  // Sorted. If there are any, no other value is allowed.
  std::vector<std::string> words;  // Likewise for a string, on its length variable.
  bool counts = false;             // Some axis's count reads it.
  bool limits = false;             // It bounds the values of variables in loops inside its own.

  // How to narrow `range` once the earlier variables have values. Rules index Spec::relations.
  std::vector<Id> rules;
  std::vector<Id> row_rules;  // These tie it to every row of an earlier, deeper variable.
  std::vector<Id> involved;   // The later variables that `rules` read, and this one.
  Id varies = 0;              // The narrowed range is the same throughout one row of this axis.
  bool ordered = false;       // A rule reads its other rows, so they are filled in order.
  bool gaps = false;          // Values inside the narrowed range can still break a rule.
};

class Spec {
 public:
  // Throws a UserError if the rules contradict each other or leave a variable unbounded.
  Spec(std::shared_ptr<const Format> format, Rules stated);

  Spec with(const Rules& more) const;

  // Bounds and sets are stretched to hold the input's values, and other rules that it breaks go.
  Spec widened_to(const Input& input) const;

  const Format& format() const { return *format_; }

  // The stated rules, and those that the format itself imposes. These decide what is valid.
  const Rules& rules() const { return rules_; }

  // The comparisons among rules(), and the bounds that the structures imply.
  const Rules& relations() const { return relations_; }

  const VariableFacts& facts(Id variable) const { return facts_[variable]; }

  // What the constraints allow but no input can hold, such as an empty word.
  const std::vector<std::string>& untestable() const { return untestable_; }

  // For an input whose counts match its rows.
  bool admits(const Input& input) const;

 private:
  void add_default_counts();
  void find_choices();
  void find_ranges();
  void find_roles();
  void plan(Id variable, const std::vector<bool>& settled);

  std::shared_ptr<const Format> format_;
  Rules stated_;
  Rules rules_;
  Rules relations_;
  std::vector<VariableFacts> facts_;
  std::vector<std::string> untestable_;
  bool ambiguous_ = false;
};

}  // namespace crosscheck
