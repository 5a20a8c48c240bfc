// A sequence of calls for agree_on(): how it is drawn, printed, saved and loaded.
#pragma once

#include "crosscheck/detail/sequences.hpp"

namespace crosscheck::library {

struct Call {
  const detail::Method* method;
  std::size_t kind;  // The method's index, unless it is the constructor.
  const detail::Value* arguments;
  const detail::Placement* placements;  // One for each argument.

  // Such as `object.put(1, "a")`.
  std::string text() const;
};

class Sequence {
 public:
  // The parts of `values` are the constructor's arguments, and then each call's kind and arguments.
  // A call that takes views has the offset of each argument's placement after those.
  Sequence(const detail::ClassAgreement& agreement, detail::Made values);
  Sequence(Sequence&&) = default;

  // The first is the constructor's.
  const std::vector<Call>& calls() const { return calls_; }

 private:
  detail::Made values_;
  std::vector<detail::Placement> placements_;  // One for each value.
  std::vector<Call> calls_;
};

// For RapidCheck, which shows a value that is saved as its choices.
void showValue(const Sequence& sequence,
               std::ostream& out);  // NOLINT(readability-identifier-naming)

// From now on, sequences are saved and loaded as calls of these methods.
rc::Gen<detail::Any> sequences_for(const detail::ClassAgreement& agreement);

}  // namespace crosscheck::library
