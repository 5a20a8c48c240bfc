// One call of an oracle, and the same call of each variant.
#pragma once

#include "crosscheck/detail/functions.hpp"
#include "harness/core/isolation/cause.hpp"

namespace crosscheck::library {

struct CallInputs {
  const detail::Value* values;          // One for each draw.
  const detail::Placement* placements;  // One for each argument.
};

// How answers are judged.
struct Judging {
  detail::Tolerance tolerance;
  void* predicate = nullptr;
};

// A function, and what its latest call gave. That lasts until it is cleared.
class Caller {
 public:
  enum class Ending : std::uint8_t { Returned, Threw, Refused };

  explicit Caller(const detail::Function& function)
      : function_(function), call_(function.start(function.callable.get())) {
    if (std::ranges::any_of(function.arguments, &detail::Argument::may_hold_outputs))
      views_.resize(function.arguments.size());
  }

  // An RC_PRE refuses the call. Any other RC_ macro ends the case. So does an exception, unless
  // `may_throw`.
  Ending call(const CallInputs& inputs, void* object, bool may_throw);
  void clear();

  Ending ending() const { return ending_; }
  // Ends the case as the RC_PRE that refused the call would have.
  [[noreturn]] void discard_case() const { std::rethrow_exception(refusal_); }
  const void* answer() const { return call_->answer; }

  // How this one's call differs from the oracle's. To throw what the oracle throws is to return
  // what it returns.
  std::optional<std::string> difference_from(Caller& oracle, const CallInputs& inputs,
                                             const Judging& judging);

 private:
  const detail::Value& answer_value();
  std::string ending_text();
  std::optional<std::string> answer_difference(Caller& oracle, const Judging& judging);
  std::optional<std::string> argument_difference(Caller& oracle, std::size_t index,
                                                 const CallInputs& inputs,
                                                 const detail::Tolerance& tolerance);

  void keep_views();
  std::optional<std::string> view_difference(const Caller& oracle, std::size_t index,
                                             const detail::Tolerance& tolerance) const;

  const detail::Function& function_;
  std::unique_ptr<detail::Invocation> call_;
  Ending ending_ = Ending::Returned;
  Thrown thrown_;
  std::exception_ptr refusal_;
  std::optional<detail::Value> answer_;
  std::vector<std::vector<detail::KeptView>> views_;  // For each argument, if any may hold outputs.
};

// Clears it at the end of a scope.
class Cleared {
 public:
  explicit Cleared(Caller& caller) : caller_(caller) {}
  Cleared(const Cleared&) = delete;
  ~Cleared() { caller_.clear(); }

 private:
  Caller& caller_;
};

// Whether any of the functions takes a view of that argument.
bool has_views(const std::vector<const detail::Function*>& functions, std::size_t argument);

}  // namespace crosscheck::library
