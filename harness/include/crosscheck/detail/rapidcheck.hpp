// Reads RapidCheck's settings, and runs one case with its macros at work. Not part of the public
// interface.
#pragma once

#include "crosscheck/detail/stock.hpp"

#include <cstring>
#include <functional>
#include <sstream>

#include <type_traits>

#include "crosscheck/detail/draw_source.hpp"

// Puts Own<T> in the place of the primary template Theirs<T>, so that each specialisation of it
// still comes first. Before C++20 there is no standard way, and each compiler allows one other.
// NOLINTBEGIN(bugprone-macro-parentheses)
#if __cplusplus >= 202002L
#define CROSSCHECK_REPLACE_PRIMARY(Theirs, Own) \
  template <class T>                            \
  requires(!std::is_arithmetic_v<T>) struct Theirs<T> : Own<T> {}
#elif defined(__clang__)
#define CROSSCHECK_REPLACE_PRIMARY(Theirs, Own)                                              \
  _Pragma("clang diagnostic push") _Pragma(                                                  \
      "clang diagnostic ignored \"-Winvalid-partial-specialization\"") template <class... T> \
  struct Theirs<T...> : Own<T...> {};                                                        \
  _Pragma("clang diagnostic pop") static_assert(true)
#else
namespace crosscheck::detail {
template <class T, class>
using Provided = T;
}
#define CROSSCHECK_REPLACE_PRIMARY(Theirs, Own)                                              \
  template <class T>                                                                         \
  struct Theirs<crosscheck::detail::Provided<T, std::enable_if_t<!std::is_arithmetic_v<T>>>> \
      : Own<T> {}
#endif
// NOLINTEND(bugprone-macro-parentheses)

// As RapidCheck does for the other integers, so that these draws can be recorded as numbers too.
extern template rc::Shrinkable<signed char> rc::gen::detail::integral<signed char>(
    const rc::Random&, int);

namespace rc::detail {

// RC_ASSERT and RC_PRE prefer this to RapidCheck's own, for which each would allocate two strings
// even if it holds.
template <class Expression>
void doAssert(const Expression& expression, bool wanted, CaseResult::Type otherwise,
              const char* file, int line, const char* source) {
  if (static_cast<bool>(expression.value()) == wanted) return;
  std::ostringstream operands;
  expression.show(operands);
  throw CaseResult(otherwise, makeExpressionMessage(file, line, source, operands.str()));
}

}  // namespace rc::detail

namespace crosscheck::detail {

using Params = rc::detail::TestParams;
using Tags = rc::detail::Tags;

inline std::string type_of(const Any& value) {
  std::ostringstream text;
  value.showType(text);
  return text.str();
}

// Differs for two generators if another combinator made each. A Gen starts with a pointer to its
// implementation, and that with one to its virtual functions.
template <class T>
const void* combinator_of(const rc::Gen<T>& gen) {
  const void* at = &gen;
  for (int left = 2; left > 0; --left) std::memcpy(static_cast<void*>(&at), at, sizeof at);
  return at;
}

// RC_PARAMS, as RapidCheck reads it. The first call prints the seed.
inline const Params& process_params() { return rc::detail::configuration().testParams; }
inline bool marks_cases() { return rc::detail::configuration().verboseProgress; }
inline bool marks_shrinks() { return rc::detail::configuration().verboseShrinking; }

// Throws a std::exception if the text is malformed.
inline Params parse_params(const std::string& text) {
  return rc::detail::configFromString(text).testParams;
}

// With `reproduce` in RC_PARAMS, the case is one that only RapidCheck's own search can name. This
// runs it, and returns the report if it fails.
inline bool asked_to_reproduce() { return !rc::detail::configuration().reproduce.empty(); }
inline std::string reproduce_as_asked(const std::string& id, const std::function<void()>& check) {
  const auto result = rc::detail::checkTestable([&] { check(); }, rc::detail::TestMetadata{id, id});
  std::ostringstream text;
  if (!result.is<rc::detail::SuccessResult>()) rc::detail::printResultMessage(result, text);
  return text.str();
}

struct Checked {
  enum class Type : std::uint8_t { Holds, Fails, Discarded };
  Type type = Type::Holds;
  std::string message = {};
  std::string assertion = {};  // The file and line of the RC_ macro that failed, as FILE:LINE:
  std::string log = {};        // What RC_LOG was given, under a heading.
  Tags tags = {};

  std::string message_and_log() const { return log.empty() ? message : message + "\n\n" + log; }
};

// What an RC_ macro throws. That of an RC_PRE is a discard.
using CaseEnding = rc::detail::CaseResult;
inline bool is_discard(const CaseEnding& ending) {
  return ending.type == CaseEnding::Type::Discard;
}

// As RapidCheck takes what a property returns, such as false.
template <class Returned>
void heed_returned(Returned&& returned) {
  const rc::detail::CaseResult result = rc::detail::toCaseResult(std::forward<Returned>(returned));
  if (result.type != rc::detail::CaseResult::Type::Success) throw rc::detail::CaseResult(result);
}

// A failure that no assertion of the user's has raised.
struct Mismatch : rc::detail::CaseResult {
  explicit Mismatch(const std::string& message) : CaseResult(Type::Failure, message) {}
};

[[noreturn]] inline void fail_case(const std::string& message) { throw Mismatch(message); }

[[noreturn]] inline void discard_case(const std::string& reason) {
  throw rc::detail::CaseResult(rc::detail::CaseResult::Type::Discard, reason);
}

// Most cases use none of this, and RapidCheck's own is slow to make.
class LazyContext : public rc::detail::PropertyContext {
 public:
  bool reportResult(const rc::detail::CaseResult& result) override {
    return own().reportResult(result);
  }
  std::ostream& logStream() override {
    own();
    if (log == nullptr) log = std::make_unique<std::ostringstream>();
    return *log;
  }
  void addTag(std::string tag) override { own().addTag(std::move(tag)); }

  std::unique_ptr<rc::detail::AdapterContext> used;
  std::unique_ptr<std::ostringstream> log;

 private:
  rc::detail::AdapterContext& own() {
    if (used == nullptr) used = std::make_unique<rc::detail::AdapterContext>();
    return *used;
  }
};

// Runs one case, with RapidCheck's macros at work. `explain` is called while any exception that is
// not RapidCheck's is being handled. It gives the failure's message, or throws. There is nothing to
// return if the case just holds.
template <class Check>
std::unique_ptr<Checked> check_case(const Check& check, DrawSource& draws,
                                    std::string (*explain)()) {
  using rc::detail::CaseResult;
  LazyContext context;
  const rc::detail::ImplicitParam<rc::detail::param::CurrentPropertyContext> results(&context);
  const DrawSource::InUse in_use(draws);
  std::string assertion;
  try {
    check();
  } catch (const Mismatch& mismatch) {
    context.reportResult(mismatch);
  } catch (const CaseResult& result) {
    // RapidCheck gives an assertion's place only as the first line of its description.
    assertion = result.description.substr(0, result.description.find('\n'));
    context.reportResult(result);
  } catch (const rc::GenerationFailure& failure) {
    context.reportResult({CaseResult::Type::Discard, failure.what()});
  } catch (...) {
    context.reportResult({CaseResult::Type::Failure, explain()});
  }
  if (context.used == nullptr) return nullptr;
  rc::detail::TaggedResult tagged = context.used->result();
  auto checked = std::make_unique<Checked>();
  if (tagged.result.type == CaseResult::Type::Failure) checked->type = Checked::Type::Fails;
  if (tagged.result.type == CaseResult::Type::Discard) checked->type = Checked::Type::Discarded;
  checked->message = std::move(tagged.result.description);
  checked->assertion = std::move(assertion);
  if (context.log != nullptr && context.log->tellp() > 0)
    checked->log = "Log:\n" + context.log->str();
  checked->tags = std::move(tagged.tags);
  return checked;
}

}  // namespace crosscheck::detail
