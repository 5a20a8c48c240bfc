// What the rules on a whole string share: a speller, which says what may come next.
#pragma once

#include "harness/description/structures/structures.hpp"

namespace crosscheck {

class Speller {
 public:
  virtual ~Speller() = default;

  virtual void restart() = 0;
  // Whether the string can go on with `letter`, and then end after `left` more.
  virtual bool allows(std::int64_t letter, Row left) = 0;
  virtual void take(std::int64_t letter) = 0;
  // The first length from `from` upwards that a string can have, or kInfinity.
  virtual Wide next_length(Wide from) = 0;
};

// `alphabet` is what the other constraints allow.
using MakeSpeller = std::unique_ptr<Speller> (*)(const Expr& rule, const Column& alphabet);

// The rule's argument is a variable of characters, and its axis that of their rows.
std::span<const std::int64_t> spelled_in(const Group& group);

// `accepts` tests a whole string.
void plan_spelling(const Spec& spec, const Expr& rule, VariablePlans& plan, MakeSpeller make,
                   bool (*accepts)(const Expr&, std::span<const std::int64_t>));

}  // namespace crosscheck
