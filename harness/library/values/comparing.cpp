#include "harness/library/values/comparing.hpp"

#include <fmt/format.h>
#include <unordered_map>

#include "crosscheck/detail/reading.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/values/json.hpp"
#include "harness/library/values/names.hpp"
#include "harness/library/values/numbers.hpp"
#include "harness/library/values/printing.hpp"

namespace crosscheck::library {
namespace {

using detail::Form;
using detail::Kind;
using detail::Value;

constexpr std::size_t kShortText = 40;
constexpr std::size_t kShownOfAnswer = 400;
constexpr std::size_t kContext = 20;
constexpr double kRounding = 1e-5;  // A difference below this part of a real may be no more.
constexpr std::size_t kUnpaired = SIZE_MAX;

std::string cut_short(const std::string& text) {
  return text.size() <= kShownOfAnswer
             ? text
             : fmt::format("{}... ({} characters)", text.substr(0, kShownOfAnswer),
                           with_commas(text.size()));
}

std::string short_text(const Value& value) { return cut_short(detail::source_text(value)); }

Value letters_of(const Value& text) {
  Value list(detail::shape_of<std::vector<char>>());
  for (const char c : text.text)
    list.parts.emplace_back(detail::shape_of<char>()).whole =
        c;  // NOLINT(bugprone-signed-char-misuse)
  return list;
}

// Items that agree most often have the same hash, so those are tried first.
std::uint64_t likely_hash(const Value& value) {
  std::uint64_t hash = value.kind == Kind::Real
                           ? std::bit_cast<std::uint32_t>(static_cast<float>(value.real))
                       : value.kind == Kind::Integer ? static_cast<std::uint64_t>(value.whole)
                                                     : 0;
  if (!value.text.empty()) hash = hash_text(value.text);
  if (value.shape->is_unordered) return value.parts.size();
  for (const Value& part : value.parts) hash = mix(hash, likely_hash(part));
  return hash;
}

// Whether the two have a view or a pointer to one place, which held something else when each was
// read. An == can no longer tell them apart.
bool is_overwritten(const Value& first, const Value& second, bool is_one_place = false) {
  is_one_place |= (first.items != nullptr && first.items == second.items) ||
                  (first.kind == Kind::Optional && first.whole != 0 && first.whole == second.whole);
  if (is_one_place && first.kind <= Kind::Real && second.kind <= Kind::Real)
    return likeness_of(first, second, {}) == Likeness::Different;
  if (is_one_place && !first.text.starts_with(second.text) && !second.text.starts_with(first.text))
    return true;
  for (std::size_t i = 0; i < std::min(first.parts.size(), second.parts.size()); ++i) {
    if (is_overwritten(first.parts[i], second.parts[i], is_one_place)) return true;
  }
  return false;
}

// Pairs the items of two lists in any order. A tolerance may let one item agree with several, so an
// earlier pair gives way if it can be made otherwise.
template <class Agree>
class Pairing {
 public:
  Pairing(const Value& expected, const Value& actual, Agree agree)
      : agree_(agree), owners_(actual.parts.size(), kUnpaired) {
    const auto hash = [&](const Value& item) {
      return likely_hash(expected.shape->is_map && !item.parts.empty() ? item.parts[0] : item);
    };
    std::unordered_multimap<std::uint64_t, std::size_t> free;
    for (std::size_t k = 0; k < actual.parts.size(); ++k) free.emplace(hash(actual.parts[k]), k);
    std::vector<std::size_t> left;
    for (std::size_t i = 0; i < expected.parts.size(); ++i) {
      const std::uint64_t own = hash(expected.parts[i]);
      auto like = free.find(own);
      while (like != free.end() && like->first == own && !agree_(i, like->second)) ++like;
      if (like == free.end() || like->first != own) {
        left.push_back(i);
        continue;
      }
      owners_[like->second] = i;
      free.erase(like);
    }
    const auto lacking = std::ranges::find_if_not(left, [&](std::size_t i) {
      std::vector<bool> tried(owners_.size());
      return pairs(i, tried);
    });
    if (lacking != left.end()) missing = *lacking;
  }

  bool is_free(std::size_t actual) const { return owners_[actual] == kUnpaired; }

  std::size_t missing = kUnpaired;  // The first expected item that has no partner.

 private:
  bool pairs(std::size_t expected, std::vector<bool>& tried) {
    for (const bool takes_free : {true, false}) {
      for (std::size_t k = 0; k < owners_.size(); ++k) {
        if (tried[k] || is_free(k) != takes_free || !agree_(expected, k)) continue;
        tried[k] = true;
        if (!takes_free && !pairs(owners_[k], tried)) continue;
        owners_[k] = expected;
        return true;
      }
    }
    return false;
  }

  Agree agree_;
  std::vector<std::size_t> owners_;  // For each actual item.
};

class Comparer {
 public:
  explicit Comparer(const detail::Tolerance& tolerance) : tolerance_(tolerance) {}

  bool same(const Value& expected, const Value& actual) {
    const detail::Equality* own = expected.shape == actual.shape ? expected.equality : nullptr;
    if (own != nullptr && own->equal(expected.address, actual.address))
      return !is_overwritten(expected, actual) || same_parts(expected, actual);
    const Excuses before = excuses_;
    bool agree = same_parts(expected, actual);
    if (agree && own != nullptr && !is_excused(expected, actual, before))
      agree = differ([&] {
        return "the == of " + type_name(expected.shape->name) + " says that they differ";
      });
    if (!agree) excuses_ = before;
    return agree;
  }

  // Of the first difference. There is no reason if the two values at that path say it all.
  std::string path;
  std::string reason;
  bool needs_tolerance = false;

 private:
  // How often the walk has let pass what an == would not.
  struct Excuses {
    std::size_t nans = 0;
    std::size_t others = 0;
  };

  // An excuse must not hide a difference in what the walk cannot see.
  bool is_excused(const Value& expected, const Value& actual, const Excuses& before) const {
    const detail::Equality& own = *expected.equality;
    const bool met_nan = excuses_.nans > before.nans;
    if (!met_nan && excuses_.others == before.others) return false;
    // No value with a NaN comes back from JSON equal to itself.
    if (met_nan && expected.kind == Kind::Opaque)
      return !own.equal(expected.address, expected.address) &&
             !own.equal(actual.address, actual.address);
    return own.equal_unseen == nullptr || own.equal_unseen(expected.address, actual.address);
  }

  bool differ(const auto& why) {
    if (explains_) reason = why();
    return false;
  }

  bool differ(const Value& expected, const Value& actual) {
    return differ([&] {
      return depth_ == 0 ? "" : "expected " + short_text(expected) + ", got " + short_text(actual);
    });
  }

  bool same_quietly(const Value& expected, const Value& actual) {
    const bool explained = std::exchange(explains_, false);
    const bool agree = same(expected, actual);
    explains_ = explained;
    return agree;
  }

  // `to_part()` gives the path to the two, with the path within them.
  bool same_below(const Value& expected, const Value& actual, int steps, const auto& to_part) {
    depth_ += steps;
    const bool agree = same(expected, actual);
    depth_ -= steps;
    if (!agree && explains_) path = to_part();
    return agree;
  }

  bool same_part(const Value& expected, const Value& actual, std::size_t i) {
    // What an optional or a variant holds is no further step.
    const int step = expected.kind == Kind::Optional || expected.kind == Kind::Variant ? 0 : 1;
    return same_below(expected.parts[i], actual.parts[i], step,
                      [&] { return path_through(expected, i, path); });
  }

  bool same_numbers(const Value& expected, const Value& actual) {
    const Likeness likeness = likeness_of(expected, actual, tolerance_);
    excuses_.nans += likeness == Likeness::BothNaN ? 1 : 0;
    excuses_.others += likeness == Likeness::Close ? 1 : 0;
    if (likeness != Likeness::Different) return true;
    if (explains_)
      needs_tolerance = !tolerance_.is_set() &&
                        likeness_of(expected, actual, relative(kRounding)) == Likeness::Close;
    return differ(expected, actual);
  }

  bool same_texts(const Value& expected, const Value& actual) {
    const std::string& wanted = expected.text;
    const std::string& got = actual.text;
    excuses_.others +=
        expected.shape->form == Form::CString || expected.kind == Kind::Place ? 1 : 0;
    if (wanted == got) return true;
    if (std::max(wanted.size(), got.size()) <= kShortText) return differ(expected, actual);
    const std::size_t at = std::ranges::mismatch(wanted, got).in1 - wanted.begin();
    const std::size_t from = at - std::min(at, kContext);
    if (explains_) path = fmt::format("[{}]", at);
    return differ([&] {
      return fmt::format("expected {}, got {}, from [{}] on",
                         string_literal(wanted.substr(from, 2 * kContext)),
                         string_literal(got.substr(from, 2 * kContext)), from);
    });
  }

  bool same_entries(const Value& expected, const Value& actual) {
    return same_below(expected.parts[1], actual.parts[1], 1,
                      [&] { return "[" + short_text(expected.parts[0]) + "]" + path; });
  }

  bool have_one_key(const Value& list, const Value& expected, const Value& actual) {
    return list.shape->is_map && expected.parts.size() == 2 && actual.parts.size() == 2 &&
           same_quietly(expected.parts[0], actual.parts[0]);
  }

  bool same_in_order(const Value& expected, const Value& actual) {
    const std::size_t shared = std::min(expected.parts.size(), actual.parts.size());
    for (std::size_t i = 0; i < shared; ++i) {
      if (same_part(expected, actual, i)) continue;
      if (explains_ && have_one_key(expected, expected.parts[i], actual.parts[i])) {
        const std::string by_position = std::exchange(path, "");
        if (same_entries(expected.parts[i], actual.parts[i])) path = by_position;
      }
      return false;
    }
    if (expected.parts.size() == actual.parts.size()) return true;

    return differ([&] {
      return fmt::format("expected {}, got {}", counted(expected.parts.size(), "item"),
                         with_commas(actual.parts.size()));
    });
  }

  // Two structs may have the same members in another order.
  bool same_members(const Value& expected, const Value& actual) {
    const std::vector<std::string>& wanted = member_names(*expected.shape);
    const std::vector<std::string>& got = member_names(*actual.shape);
    if (wanted.empty() || !std::ranges::is_permutation(wanted, got))
      return same_in_order(expected, actual);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const Value& namesake = actual.parts[std::ranges::find(got, wanted[i]) - got.begin()];
      if (!same_below(expected.parts[i], namesake, 1,
                      [&] { return path_through(expected, i, path); }))
        return false;
    }
    return true;
  }

  bool same_in_any_order(const Value& expected, const Value& actual) {
    const Pairing pairing(expected, actual, [&](std::size_t i, std::size_t k) {
      return same_quietly(expected.parts[i], actual.parts[k]);
    });
    for (std::size_t k = 0; k < actual.parts.size(); ++k) {
      if (!pairing.is_free(k)) continue;
      if (pairing.missing == kUnpaired)
        return differ([&] { return "it also has " + short_text(actual.parts[k]); });
      const Value& entry = expected.parts[pairing.missing];
      if (have_one_key(expected, entry, actual.parts[k]) && !same_entries(entry, actual.parts[k]))
        return false;
    }
    return pairing.missing == kUnpaired ||
           differ([&] { return "it lacks " + short_text(expected.parts[pairing.missing]); });
  }

  bool same_optionals(const Value& expected, const Value& actual) {
    if (expected.parts.size() != actual.parts.size()) return differ(expected, actual);
    excuses_.others +=
        expected.shape->form != Form::Optional && expected.whole != actual.whole ? 1 : 0;
    return expected.parts.empty() || same_part(expected, actual, 0);
  }

  bool same_opaques(const Value& expected, const Value& actual) {
    if (expected.shape == actual.shape && expected.shape->to_json != nullptr)
      return same_parts(value_of_json(own_json(expected)), value_of_json(own_json(actual)));
    if (!tolerance_.is_set()) return differ(expected, actual);
    return differ([&] {
      return "a tolerance cannot look inside " + type_name(expected.shape->name) +
             "; give it to_json and from_json, or pass a predicate";
    });
  }

  // For two types that differ.
  bool same_across_kinds(const Value& expected, const Value& actual) {
    const auto is_filled = [](const Value& one) {
      return one.kind == Kind::Optional && !one.parts.empty();
    };
    if (is_filled(expected)) return same(expected.parts[0], actual);
    if (is_filled(actual)) return same(expected, actual.parts[0]);
    if (expected.kind == Kind::Text && actual.kind == Kind::List)
      return same(letters_of(expected), actual);
    if (expected.kind == Kind::List && actual.kind == Kind::Text)
      return same(expected, letters_of(actual));
    return differ(expected, actual);
  }

  bool same_parts(const Value& expected, const Value& actual) {
    if (expected.kind <= Kind::Real && actual.kind <= Kind::Real)
      return same_numbers(expected, actual);
    if (expected.kind != actual.kind) return same_across_kinds(expected, actual);
    if (expected.shape != actual.shape && expected.shape->form == Form::Struct &&
        actual.shape->form == Form::Struct)
      return same_members(expected, actual);
    switch (expected.kind) {
      case Kind::Text:
      case Kind::Place: return same_texts(expected, actual);
      case Kind::Optional: return same_optionals(expected, actual);
      case Kind::Variant:
        return expected.whole == actual.whole ? same_in_order(expected, actual)
                                              : differ(expected, actual);
      case Kind::Opaque: return same_opaques(expected, actual);
      default:
        return expected.shape->is_unordered || actual.shape->is_unordered
                   ? same_in_any_order(expected, actual)
                   : same_in_order(expected, actual);
    }
  }

  const detail::Tolerance& tolerance_;
  Excuses excuses_;
  int depth_ = 0;
  bool explains_ = true;
};

}  // namespace

std::string both_texts(const std::string& expected, const std::string& actual) {
  return "expected " + cut_short(expected) + "\ngot      " + cut_short(actual);
}

std::optional<std::string> difference(const Value& expected, const Value& actual,
                                      const detail::Tolerance& tolerance) {
  Comparer comparer(tolerance);
  if (comparer.same(expected, actual)) return std::nullopt;
  const std::string wanted = detail::source_text(expected);
  const std::string got = detail::source_text(actual);
  std::string text = both_texts(wanted, got);
  if (!comparer.path.empty())
    text += "\nfirst difference at " + comparer.path + ": " + comparer.reason;
  else if (!comparer.reason.empty())
    text += "\n" + comparer.reason;
  else if (wanted == got)
    text += "\nthey differ in a way that printing them does not show";
  return comparer.needs_tolerance
             ? text +
                   "\nif that is only rounding, pass a tolerance such as crosscheck::within(1e-9)"
             : text;
}

}  // namespace crosscheck::library
