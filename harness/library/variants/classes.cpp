// crosscheck::agree_on: makes each call on an object of every class, and compares at once.
#include <fmt/format.h>

#include "harness/core/support/text.hpp"
#include "harness/library/run/attempt.hpp"
#include "harness/library/values/names.hpp"
#include "harness/library/variants/calls.hpp"
#include "harness/library/variants/sequences.hpp"

namespace crosscheck::library {
namespace {

// The longest sequence that is not a large case.
constexpr int kUsualCalls = 300;

class ClassCheck {
 public:
  explicit ClassCheck(const detail::ClassAgreement& agreement)
      : judging_{agreement.options.tolerance},
        sequences_(sequences_for(agreement).as("calls")),
        constructors_(callers_of(agreement.constructor)),
        property_{.check = [this] { check_case(); },
                  .options = agreement.options,
                  .fixed_draws = 1,
                  .oracle = type_name(agreement.classes[0]),
                  .usual_size = kUsualCalls,
                  .file = agreement.line.file,
                  .line = agreement.line.number} {
    for (const detail::Method& method : agreement.methods) methods_.push_back(callers_of(method));
    for (std::size_t i = 1; i < agreement.classes.size(); ++i)
      property_.variants.push_back(type_name(agreement.classes[i]));
  }
  ClassCheck(const ClassCheck&) = delete;

  const detail::DrawnProperty& property() const { return property_; }

 private:
  using Callers = std::vector<Caller>;  // One for each class.
  using Ending = Caller::Ending;

  static Callers callers_of(const detail::Method& method) {
    return {method.functions.begin(), method.functions.end()};
  }

  // The constructors' callers own the objects, which a case that fails must not leave behind.
  struct Objects {
    Callers& constructors;
    ~Objects() {
      for (Caller& one : constructors) one.clear();
    }
    void* operator[](std::size_t index) const {
      return const_cast<void*>(constructors[index].answer());
    }
  };

  void compare(Caller& variant, Caller& oracle, const Call& call, std::size_t number) const {
    if (const auto found =
            variant.difference_from(oracle, {call.arguments, call.placements}, judging_))
      detail::fail_case(fmt::format(
          "{}:\n{}",
          number == 0 ? "in the constructor" : fmt::format("in call {}, {}", number, call.text()),
          *found));
  }

  // False if the oracle's constructor throws, as the others must then.
  bool construct(const Call& call) {
    const CallInputs inputs{call.arguments, call.placements};
    Caller& oracle = constructors_[0];
    begin_oracle();
    if (oracle.call(inputs, nullptr, true) == Ending::Refused) oracle.discard_case();
    for (std::size_t i = 1; i < constructors_.size(); ++i) {
      if (!turn_to_variant(i - 1)) continue;
      constructors_[i].call(inputs, nullptr, oracle.ending() == Ending::Threw);
      compare(constructors_[i], oracle, call, 0);
    }
    return oracle.ending() == Ending::Returned;
  }

  Ending make_call(const Call& call, std::size_t number, const Objects& objects) {
    Callers& callers = methods_[call.kind];
    const CallInputs inputs{call.arguments, call.placements};
    Caller& oracle = callers[0];
    const Cleared oracle_cleared(oracle);
    turn_to_oracle();
    const Ending ending = oracle.call(inputs, objects[0], true);
    for (std::size_t i = 1; i < callers.size() && ending != Ending::Refused; ++i) {
      if (!turn_to_variant(i - 1)) continue;
      const Cleared cleared(callers[i]);
      callers[i].call(inputs, objects[i], ending == Ending::Threw);
      compare(callers[i], oracle, call, number);
    }
    return ending;
  }

  void check_case() {
    const detail::Any drawn = draw_in_case(sequences_).value;
    const std::vector<Call>& calls = drawn.get<Sequence>().calls();
    const Objects objects{constructors_};
    if (!construct(calls[0])) return note_oracle_threw();
    std::size_t returned = 0;
    std::size_t threw = 0;
    // To throw is slow. A call with no arguments that was refused will be again, until another is
    // made.
    std::vector<std::size_t> refused;
    for (std::size_t number = 1; number < calls.size(); ++number) {
      const Call& call = calls[number];
      if (std::ranges::contains(refused, call.kind)) continue;
      const Ending ending = make_call(call, number, objects);
      if (ending != Ending::Refused) refused.clear();
      if (ending == Ending::Refused && call.method->types.empty()) refused.push_back(call.kind);
      returned += ending == Ending::Returned ? 1 : 0;
      threw += ending == Ending::Threw ? 1 : 0;
    }
    // A destructor may crash too.
    turn_to_oracle();
    for (std::size_t i = 0; i < constructors_.size(); ++i) {
      if (i == 0 || turn_to_variant(i - 1)) constructors_[i].clear();
    }
    if (returned + threw == 0)
      detail::discard_case("no call was made, as an RC_PRE refused every one");
    if (returned == 0) note_oracle_threw();
  }

  Judging judging_;
  rc::Gen<detail::Any> sequences_;
  Callers constructors_;
  std::vector<Callers> methods_;

  detail::DrawnProperty property_;
};

// A saved call is known by its name and its number of arguments.
std::optional<detail::Ending> refusal_of(const std::vector<detail::Method>& methods) {
  std::set<std::pair<std::string, std::size_t>> known;
  for (const detail::Method& method : methods) {
    if (!known.emplace(method.name, method.types.size()).second)
      return detail::Ending{
          detail::Ending::Type::Failed,
          fmt::format("agree_on() has two calls named {} with {}; give one another name",
                      quote(method.name), counted(method.types.size(), "argument"))};
  }
  return std::nullopt;
}

}  // namespace
}  // namespace crosscheck::library

namespace crosscheck::detail {

void run_agreement(const ClassAgreement& agreement) {
  const library::ClassCheck check(agreement);
  const std::optional<Ending> refusal = library::refusal_of(agreement.methods);
  deliver(refusal ? *refusal : check_property(check.property()), agreement.line.file,
          agreement.line.number);
}

}  // namespace crosscheck::detail
