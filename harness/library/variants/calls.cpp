#include "harness/library/variants/calls.hpp"

#include <fmt/format.h>

#include "harness/library/run/attempt.hpp"
#include "harness/library/values/comparing.hpp"
#include "harness/library/values/walking.hpp"

namespace crosscheck::library {
namespace {

using detail::Access;
using detail::Value;

bool are_plainly_equal(const Access& a, const void* first, const Access& b, const void* second) {
  return &a == &b && a.equal != nullptr && a.equal(first, second);
}

std::unique_ptr<detail::Invocation> prepared(const detail::Function& function,
                                             const CallInputs& inputs) {
  std::unique_ptr<detail::Invocation> call = function.start(function.callable.get());
  call->prepare(inputs.values, inputs.placements);
  return call;
}

// False for a handle whose == asks whether two are the same object.
bool equals_its_twin(const detail::Function& function, std::size_t index,
                     const CallInputs& inputs) {
  const Access& access = *function.arguments[index].access;
  const std::array twins{prepared(function, inputs), prepared(function, inputs)};
  return !difference(read_object(access.read, twins[0]->arguments[index]),
                     read_object(access.read, twins[1]->arguments[index]), {});
}

}  // namespace

Caller::Ending Caller::call(const CallInputs& inputs, void* object, bool may_throw) {
  call_->prepare(inputs.values, inputs.placements);
  keep_views();
  ending_ = Ending::Returned;
  try {
    call_->run(object);
  } catch (const detail::CaseEnding& result) {
    if (!detail::is_discard(result)) throw;
    refusal_ = std::current_exception();
    return ending_ = Ending::Refused;
  } catch (const rc::GenerationFailure&) {
    throw;
  } catch (...) {
    if (!may_throw) throw;
    thrown_ = current_thrown();
    ending_ = Ending::Threw;
  }
  call_->finish();
  if (!call_->storage.is_intact())
    detail::fail_case("it wrote outside the items that it was given");
  // The next call may change what this answer points to.
  if (ending_ == Ending::Returned && function_.answer != nullptr &&
      (function_.answer->facts & detail::kBorrowed) != 0)
    answer_value();
  return ending_;
}

void Caller::keep_views() {
  for (std::size_t i = 0; i < views_.size(); ++i) {
    views_[i].clear();
    if (!function_.arguments[i].may_hold_outputs) continue;
    detail::Reader reader;
    reader.follows_raw_pointers = false;
    reader.writable_views = &views_[i];
    read_object(function_.arguments[i].access->read, call_->arguments[i], reader);
  }
}

void Caller::clear() {
  answer_.reset();
  call_->clear();
}

const Value& Caller::answer_value() {
  if (answer_) return *answer_;
  std::vector<Value> arguments;
  if ((function_.answer->facts & detail::kHasRawPointer) != 0) {
    for (std::size_t i = 0; i < function_.arguments.size(); ++i)
      arguments.push_back(read_object(function_.arguments[i].access->read, call_->arguments[i]));
  }
  detail::Reader reader;
  reader.arguments = &arguments;
  return answer_.emplace(read_object(function_.answer->read, call_->answer, reader));
}

std::string Caller::ending_text() {
  if (ending_ == Ending::Threw) return exception_text(thrown_);
  if (ending_ == Ending::Refused) return "a refusal by its RC_PRE";
  return function_.answer == nullptr ? "no exception" : detail::source_text(answer_value());
}

std::optional<std::string> Caller::answer_difference(Caller& oracle, const Judging& judging) {
  if (function_.answer == nullptr) return std::nullopt;
  if (judging.predicate != nullptr) {
    if (function_.judge(judging.predicate, oracle.answer(), answer())) return std::nullopt;
    return both_texts(oracle.ending_text(), ending_text()) +
           "\nthe predicate says that they differ";
  }
  if (are_plainly_equal(*oracle.function_.answer, oracle.answer(), *function_.answer, answer()))
    return std::nullopt;
  return difference(oracle.answer_value(), answer_value(), judging.tolerance);
}

std::optional<std::string> Caller::view_difference(const Caller& oracle, std::size_t index,
                                                   const detail::Tolerance& tolerance) const {
  const auto items_of = [](const detail::KeptView& view) {
    detail::Reader reader;
    Value items;
    view(reader, items);
    return items;
  };
  if (views_.empty() || oracle.views_.empty()) return std::nullopt;
  for (std::size_t i = 0; i < std::min(views_[index].size(), oracle.views_[index].size()); ++i) {
    if (const auto found =
            difference(items_of(oracle.views_[index][i]), items_of(views_[index][i]), tolerance))
      return fmt::format("it left other items in a view that argument {} held\n{}", index + 1,
                         *found);
  }
  return std::nullopt;
}

// A function that cannot change an argument leaves it as it was drawn. That is made once more by
// the function that can, which knows how to compare it.
std::optional<std::string> Caller::argument_difference(Caller& oracle, std::size_t index,
                                                       const CallInputs& inputs,
                                                       const detail::Tolerance& tolerance) {
  const std::array callers{&oracle, this};
  const auto changes = [&](const Caller* caller) {
    return caller->function_.arguments[index].may_change;
  };
  const auto changer = std::ranges::find_if(callers, changes);
  const auto hides_outputs = [&](const Caller* caller) {
    const detail::Argument& argument = caller->function_.arguments[index];
    return argument.may_hold_outputs && !argument.may_change;
  };
  if (changer == callers.end() || std::ranges::any_of(callers, hides_outputs)) return std::nullopt;
  const detail::Function& function = (*changer)->function_;
  const auto unchanged =
      std::ranges::all_of(callers, changes) ? nullptr : prepared(function, inputs);
  const auto left_by = [&](const Caller& caller) {
    return changes(&caller)
               ? std::pair(caller.function_.arguments[index].access, caller.call_->arguments[index])
               : std::pair(function.arguments[index].access, unchanged->arguments[index]);
  };
  const auto [expected_access, expected] = left_by(oracle);
  const auto [actual_access, actual] = left_by(*this);
  if (are_plainly_equal(*expected_access, expected, *actual_access, actual)) return std::nullopt;
  const std::optional<std::string> found =
      difference(read_object(expected_access->read, expected),
                 read_object(actual_access->read, actual), tolerance);
  if (!found || (!function.arguments[index].is_output && !equals_its_twin(function, index, inputs)))
    return std::nullopt;
  return fmt::format("it left another value in argument {}\n{}", index + 1, *found);
}

std::optional<std::string> Caller::difference_from(Caller& oracle, const CallInputs& inputs,
                                                   const Judging& judging) {
  const bool both_threw = ending_ == Ending::Threw && oracle.ending_ == Ending::Threw &&
                          thrown_.type == oracle.thrown_.type;
  if (!both_threw && (ending_ != Ending::Returned || oracle.ending_ != Ending::Returned))
    return both_texts(oracle.ending_text(), ending_text());
  std::optional<std::string> found = both_threw ? std::nullopt : answer_difference(oracle, judging);
  for (std::size_t i = 0; !found && i < function_.arguments.size(); ++i) {
    found = argument_difference(oracle, i, inputs, judging.tolerance);
    if (!found) found = view_difference(oracle, i, judging.tolerance);
  }
  if (found && both_threw) return fmt::format("both threw {}, but {}", thrown_.type, *found);
  return found;
}

bool has_views(const std::vector<const detail::Function*>& functions, std::size_t argument) {
  return std::ranges::any_of(
      functions, [&](const detail::Function* one) { return one->arguments[argument].has_views; });
}

}  // namespace crosscheck::library
