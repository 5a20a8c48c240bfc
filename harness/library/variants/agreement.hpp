// The property that agree() checks, and that compare() checks before it times anything.
#pragma once

#include "crosscheck/detail/variants.hpp"
#include "harness/library/variants/calls.hpp"

namespace crosscheck::library {

class AgreementCheck {
 public:
  explicit AgreementCheck(const detail::Agreement& agreement);
  AgreementCheck(const AgreementCheck&) = delete;

  const detail::DrawnProperty& property() const { return property_; }
  // The oracle's, and then those of the variants that can run here.
  const std::vector<const detail::Function*>& functions() const { return functions_; }

 private:
  void check_case();

  const detail::Agreement& agreement_;
  std::vector<const detail::Function*> functions_;
  std::vector<Caller> callers_;
  std::vector<rc::Gen<detail::Any>> inputs_;
  std::vector<std::optional<rc::Gen<detail::Any>>> placements_;  // For each argument.
  detail::DrawnProperty property_;
};

// What a check ends in if every variant is skipped.
detail::Ending all_skipped(const std::vector<std::string>& names);

}  // namespace crosscheck::library
