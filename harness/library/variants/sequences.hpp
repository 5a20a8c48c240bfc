// A sequence of calls for agree_on(): how it is drawn, printed, saved and loaded.
#pragma once

#include "crosscheck/detail/sequences.hpp"

namespace crosscheck::library {

struct Sequence {
  const detail::ClassAgreement* agreement;
  // The first part is the constructor's call. Each call has its method's index in `whole`. Its
  // parts are its arguments, and then the offset of each one's placement, if any of them has views.
  detail::Made calls;

  const detail::Method& method(std::size_t call) const;
  // Such as `object.put(1, "a")`.
  std::string call_text(std::size_t call) const;
};

// For RapidCheck, which shows a value that is saved as its choices.
void showValue(const Sequence& sequence,
               std::ostream& out);  // NOLINT(readability-identifier-naming)

// From now on, sequences are saved and loaded as calls of these methods.
rc::Gen<detail::Any> sequences_for(const detail::ClassAgreement& agreement);

// One for each argument of the call, and one more.
void read_placements(const detail::Method& method, const detail::Value& call,
                     std::vector<detail::Placement>& placements);

}  // namespace crosscheck::library
