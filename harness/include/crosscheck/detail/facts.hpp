// What is known at compile time of a type and of all its parts, and the errors for one that cannot
// be handled. Not part of the public interface.
#pragma once

#include "crosscheck/detail/own_ways.hpp"

namespace crosscheck::detail {

// Each holds for a type if it holds for any part.
enum Fact : unsigned {
  kIncomparable = 1U << 0,
  kLacksEquality = 1U << 1,
  kUnsaveable = 1U << 2,
  kUnbuildable = 1U << 3,  // Building it from its parts would lose something.
  kUncopied = 1U << 4,     // It has no copy, or one that may share something with the original.
  kIndirect = 1U << 5,     // It has a pointer or a view.
  kBorrowed = 1U << 6,     // It is compared by what lies outside it, which may change.
  kWritable = 1U << 7,     // It can be changed through a copy or a const reference.
  kHasView = 1U << 8,
  kHasRawPointer = 1U << 9,
  kHasOpaque = 1U << 10,
  kHasUsersType = 1U << 11,
  kRecursive = 1U << 12,
  kMoveOnly = 1U << 13,
  kHasInt128 = 1U << 14,
};

template <class... T>
constexpr bool has_reference(Types<T...> /*parts*/) {
  return (std::is_reference_v<T> || ...);
}

template <class T>
constexpr bool can_build_from_parts() {
  if constexpr (kForm<T> == Form::UniquePointer || kForm<T> == Form::SharedPointer) {
    return std::is_move_constructible_v<Part<T>> && !std::is_polymorphic_v<Part<T>> &&
           std::is_constructible_v<T, std::unique_ptr<Part<T>>>;
  } else if constexpr (kHasForm<T, Form::Container, Form::Adapter, Form::Span, Form::Optional>) {
    return std::is_move_constructible_v<Part<T>>;
  } else {
    return !kHasForm<T, Form::Opaque, Form::Range, Form::RawPointer, Form::Iterator> &&
           !std::is_same_v<T, char*> &&
           !(kForm<T> == Form::Bool && std::is_class_v<T>)&&!has_reference(DeclaredParts<T>());
  }
}

// Whether answers of this type are compared by its own ==. A template's may not compile unless its
// parts have one.
template <class T>
constexpr bool uses_equality(unsigned of_parts) {
  if constexpr (is_users<T>() || kForm<T> == Form::Opaque)
    return has_equality<T>() && (kForm<T> == Form::Struct || (of_parts & kLacksEquality) == 0) &&
           !kIs<std::unique_ptr, T> && !kIs<std::shared_ptr, T> && !kCompiles<Category, T>;
  return false;
}

template <class T>
using KeyOrder = std::enable_if_t<!std::is_empty_v<typename T::key_compare>>;
template <class T>
using KeyHash = std::enable_if_t<!std::is_empty_v<typename T::hasher>>;

template <class T>
constexpr bool has_more_than_items() {
  if constexpr (kForm<T> == Form::Container && is_users<T>())
    return extends<T, TemplateBase>() || (std::is_aggregate_v<T> && kTakes<T, 2>);
  return false;
}

template <class T>
constexpr unsigned facts_with(unsigned of_parts) {
  constexpr bool kIsOpaque = kForm<T> == Form::Opaque;
  constexpr bool kIsView = kHasForm<T, Form::StringView, Form::CString, Form::Span>;
  constexpr bool kIsRaw = kHasForm<T, Form::RawPointer, Form::Iterator, Form::CString>;
  // A range or a container of the user's may have more to it than its items.
  constexpr bool kHidesMore =
      kIsOpaque || (is_users<T>() && kHasForm<T, Form::Range, Form::Container>);
  unsigned facts = of_parts;
  const auto add = [&](bool holds, unsigned fact) { facts |= holds ? fact : 0; };
  add(kIsOpaque, kHasOpaque);
  add(is_users<T>(), kHasUsersType);
  add(kIsView, kHasView);
  add(kIsRaw, kHasRawPointer);
  add(kIsOneOf<T, Whole, UnsignedWhole>, kHasInt128);
  add(kIsView || (kKind<T> == Kind::Optional && kForm<T> != Form::Optional) ||
          has_reference(DeclaredParts<T>()),
      kIndirect | kBorrowed);
  add(is_writable<T>(), kWritable);
  add(!can_build_from_parts<T>(), kUnsaveable);
  add(!std::is_copy_constructible_v<std::remove_all_extents_t<T>>, kMoveOnly | kUncopied);
  add(kIsOpaque && !std::is_trivially_copyable_v<T>, kUncopied);
  add((kHidesMore || kCompiles<KeyOrder, T> || kCompiles<KeyHash, T> ||
       !can_build_from_parts<T>()) &&
          (facts & (kIndirect | kUncopied)) != 0,
      kUnbuildable);
  add(kHidesMore && kForm<T> != Form::Container && !(kIsOpaque && has_to_json<T>()), kIncomparable);
  add(has_more_than_items<T>(), kIncomparable);
  add(is_users<T>() || kHasForm<T, Form::Opaque, Form::Struct, Form::CArray, Form::Span,
                                Form::Range, Form::Adapter>,
      kLacksEquality);
  if (uses_equality<T>(of_parts)) facts &= ~(kIncomparable | kLacksEquality);
  // Only its == knows which of its raw pointers may be followed.
  if (uses_equality<T>(of_parts) && (facts & kHasRawPointer) != 0) facts &= ~kBorrowed;
  if (has_from_json<T>()) facts &= ~kUnsaveable;
  return facts;
}

template <class T, class... Outer>
constexpr unsigned facts_of();

template <class... Outer, class... Inner>
constexpr unsigned facts_of_all(Types<Inner...> /*parts*/) {
  return (0U | ... | facts_of<Inner, Outer...>());
}

// `Outer` are the user's types that it lies in. Every recursion passes through one of those.
template <class T, class... Outer>
constexpr unsigned facts_of() {
  if constexpr (kIsOneOf<T, Outer...>) {
    return kRecursive;
  } else if constexpr (is_users<T>()) {
    return facts_with<T>(facts_of_all<T, Outer...>(Parts<T>()));
  } else {
    return facts_with<T>(facts_of_all<Outer...>(Parts<T>()));
  }
}

template <class T>
inline constexpr unsigned kFacts = facts_of<T>();
template <class T, unsigned kAnyOf>
inline constexpr bool kHas = (kFacts<T> & kAnyOf) != 0;

template <class T>
inline constexpr bool kUsesEquality = uses_equality<T>(facts_of_all<>(Parts<T>()));

// These are never defined. A compiler's error then has the type and the remedy on its first line.
template <class T>
struct cannot_compare_this_type__give_it_an_equality_operator_or_pass_a_predicate;  // NOLINT
template <class Oracles, class Variants>
struct cannot_compare_these_two_types__return_the_same_type_or_pass_a_predicate;  // NOLINT
template <class T>
struct cannot_make_this_type__pass_a_generator_or_specialise_rc_Arbitrary;  // NOLINT

template <class P>
struct
    cannot_tell_what_this_pointer_leads_to__pass_a_generator_of_vectors_or_take_a_span;  // NOLINT

// Whether a parameter or a member of this type, after a pointer, may count its items.
template <class T>
inline constexpr bool kMayBeLength = kIsOneOf<Bare<T>, std::size_t, std::ptrdiff_t>;

template <class... T>
inline constexpr bool kNever = false;

template <class T, class... Outer>
constexpr void require_comparable();

template <class... Outer, class... Inner>
constexpr void require_all_comparable(Types<Inner...> /*parts*/) {
  (require_comparable<Inner, Outer...>(), ...);
}

// The error names the innermost part that is at fault.
template <class T, class... Outer>
constexpr void require_comparable() {
  if constexpr (kIsOneOf<T, Outer...> || !kHas<T, kIncomparable>) {
  } else if constexpr ((facts_of_all<>(Parts<T>()) & kIncomparable) != 0) {
    require_all_comparable<T, Outer...>(Parts<T>());
  } else {
    static_assert(
        sizeof(cannot_compare_this_type__give_it_an_equality_operator_or_pass_a_predicate<T>) == 0);
    static_assert(
        kNever<T>,
        "crosscheck cannot see inside this type; give it an ==, or make it a plain struct");
  }
}

// The first levels of a type, for a check that is made at compile time where both types are known.
struct Outline {
  Form form;
  Spelling type;
  const Outline* const* parts;
  std::size_t part_count;
  bool is_cut = false;  // At the last level. Under UBSan, GCC cannot test `parts` at compile time.
};

constexpr int kOutlineDepth = 5;

template <class T, int kDepth = kOutlineDepth, class = Parts<T>>
struct OutlineOf;
template <class T, int kDepth, class... Inner>
struct OutlineOf<T, kDepth, Types<Inner...>> {
  static constexpr std::array<const Outline*, sizeof...(Inner)> kParts{
      &OutlineOf<Inner, kDepth - 1>::kOutline...};
  static constexpr Outline kOutline{kForm<T>, &spell_type<T>, kParts.data(), sizeof...(Inner)};
};
template <class T, class... Inner>
struct OutlineOf<T, 0, Types<Inner...>> {
  static constexpr Outline kOutline{kForm<T>, &spell_type<T>, nullptr, 0, true};
};

// Whether values of two types can be compared part by part.
constexpr bool can_compare(const Outline& a, const Outline& b) {
  if (std::string_view(a.type()) == b.type()) return true;
  const auto is_either = [&](Form form) { return a.form == form || b.form == form; };
  if (is_either(Form::Opaque) || is_either(Form::Duration) || is_either(Form::Adapter) ||
      (a.form == Form::Enum && b.form == Form::Enum))
    return false;
  const auto kind = [](const Outline& one) {
    const Kind own = kind_of(one.form);
    return own == Kind::Real ? Kind::Integer : own == Kind::Text ? Kind::List : own;
  };
  // A value can stand for an optional or a pointer that has one.
  if (kind(a) != kind(b) && kind(a) == Kind::Optional)
    return a.part_count == 0 || can_compare(*a.parts[0], b);
  if (kind(a) != kind(b) && kind(b) == Kind::Optional)
    return b.part_count == 0 || can_compare(a, *b.parts[0]);
  if (kind(a) != kind(b)) return false;
  if (a.is_cut || b.is_cut) return true;
  for (std::size_t i = 0; i < a.part_count && i < b.part_count; ++i) {
    if (!can_compare(*a.parts[i], *b.parts[i])) return false;
  }
  return a.part_count == b.part_count;
}

}  // namespace crosscheck::detail
