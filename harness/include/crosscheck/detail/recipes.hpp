// What the library needs, beyond its Shape, to make values of a type. Not part of the public
// interface.
#pragma once

#include "crosscheck/detail/draws.hpp"

namespace crosscheck::detail {

struct Recipe {
  ShapeOf shape;
  const Recipe& (*const* parts)() = nullptr;  // Null if only its Arbitrary can make it.
  Supply (*arbitrary)() = nullptr;            // Null if it is always made from its parts.
  // With both, it is made from its parts unless a user has replaced this, which is RapidCheck's
  // own.
  Supply (*stock)() = nullptr;

  bool is_recursive = false;
  bool has_int128 = false;
  bool is_finite = false;   // For a real.
  bool lacks_zero = false;  // For a wide string, as RapidCheck's strings do.
};

using Made = std::shared_ptr<const Value>;

rc::Gen<Made> values_of(const Recipe& recipe);
// The same as draws of that type. No rc::Gen<T> has to be compiled for this.
rc::Gen<Any> draws_of(const Recipe& recipe, const DrawnType& type);

template <class T>
T build_made(const Made& made) {
  return build<T>(*made, storage_of_case());
}

template <class T>
rc::Gen<T> built_from(rc::Gen<Made> values) {
  return rc::gen::map(std::move(values), &build_made<T>);
}

// As RapidCheck's Gen, for a type that has no Arbitrary.
template <class T>
struct GenByDefault : rc::Gen<T> {
  explicit GenByDefault(rc::Gen<T> gen) : rc::Gen<T>(std::move(gen)) {}
};

// Stands in for RapidCheck's own, which takes only integers.
template <class T, bool = std::is_integral_v<T>>
struct ArbitraryByDefault {
  static GenByDefault<T> arbitrary();
};
template <class T>
struct ArbitraryByDefault<T, true> {
  static rc::Gen<T> arbitrary() { return rc::gen::detail::integral<T>; }
};

}  // namespace crosscheck::detail

CROSSCHECK_REPLACE_PRIMARY(rc::gen::detail::DefaultArbitrary,
                           crosscheck::detail::ArbitraryByDefault);

namespace crosscheck::detail {

// A user specialises rc::Arbitrary<T, void>, so with this it is always RapidCheck's own.
struct Stock {};

template <class T, class Which = void>
inline constexpr bool kHasArbitrary =
    !std::is_same_v<decltype(rc::Arbitrary<T, Which>::arbitrary()), GenByDefault<T>>;

// An array, and the entry of a map, have no Arbitrary that gives them as they are.
template <class T>
inline constexpr bool kIsAlwaysFromParts = std::is_array_v<T>;
template <class Key, class Mapped>
inline constexpr bool kIsAlwaysFromParts<std::pair<const Key, Mapped>> = true;

template <class T, class Which = void>
Supply arbitrary_supply() {
  return detail::supply_of<T>(rc::Arbitrary<T, Which>::arbitrary());
}

template <class T, class... Outer>
constexpr bool can_make();

template <class... Outer, class... Inner>
constexpr bool can_make_all(Types<Inner...> /*parts*/) {
  return (can_make<Inner, Outer...>() && ...);
}

template <class T, class... Outer>
constexpr bool can_make() {
  if constexpr (kIsOneOf<T, Outer...> || !kHas<T, kUnsaveable | kHasOpaque>) {
    return true;
  } else if constexpr (kIsAlwaysFromParts<T>) {
    return can_make_all<Outer...>(Parts<T>());
  } else if constexpr (std::is_abstract_v<T>) {
    return false;
  } else if constexpr (kHasArbitrary<T> &&
                       (!kHasArbitrary<T, Stock> || !can_build_from_parts<T>())) {
    return true;
  } else {
    return can_build_from_parts<T>() && can_make_all<T, Outer...>(Parts<T>());
  }
}

template <class T>
inline constexpr bool kIsWideString = false;
template <class Letter, class Traits, class Allocator>
inline constexpr bool kIsWideString<std::basic_string<Letter, Traits, Allocator>> =
    kIsCharacter<Letter> && !std::is_same_v<Letter, char>;

template <class T>
constexpr bool needs_own_generator();

template <class... Inner>
constexpr bool any_needs_own_generator(Types<Inner...> /*parts*/) {
  return (needs_own_generator<Inner>() || ...);
}

// Whether RapidCheck's own Arbitrary would draw a real for it, from its own narrow range. Or a wide
// letter, a wide string or an integer of 128 bits, from bits whose meaning the search cannot see.
template <class T>
constexpr bool needs_own_generator() {
  if constexpr (kHasForm<T, Form::Container, Form::Array, Form::Tuple, Form::Optional> &&
                !is_users<T>() && !kIsWideString<T>) {
    if constexpr (kHasArbitrary<T, Stock>) return any_needs_own_generator(Parts<T>());
  }
  if constexpr (std::is_integral_v<T>)
    return sizeof(T) > 8 || (kIsCharacter<T> && !std::is_same_v<T, char>);
  return kForm<T> == Form::Real || kIsWideString<T>;
}

// kIsArgument is for the argument of a property, which keeps its Arbitrary but for those.
template <class T, bool kIsArgument>
const Recipe& recipe_of();

template <bool kIsArgument, class... T>
inline constexpr std::array<const Recipe& (*)(), sizeof...(T)> kRecipes{
    &recipe_of<T, kIsArgument>...};

// A C string and its length would be drawn apart.
template <class T, class Member = void, class Next = void, class... Others>
constexpr void require_no_counted_text() {
  if constexpr (std::is_same_v<Member, const char*> && kMayBeLength<Next>)
    static_assert(
        sizeof(cannot_tell_what_this_pointer_leads_to__pass_a_generator_of_vectors_or_take_a_span<
               T>) == 0);
  if constexpr (sizeof...(Others) > 0) require_no_counted_text<T, Next, Others...>();
}

template <class T, bool kIsArgument, class... Inner>
constexpr Recipe recipe_from_parts(Types<Inner...> /*parts*/) {
  if constexpr (!can_build_from_parts<T>() || has_more_than_items<T>()) {
    static_assert(sizeof(cannot_make_this_type__pass_a_generator_or_specialise_rc_Arbitrary<T>) ==
                  0);
    static_assert(kNever<T>,
                  "crosscheck cannot make this type from its parts; pass a generator, or "
                  "specialise rc::Arbitrary");
  }
  if constexpr (kForm<T> == Form::Struct) require_no_counted_text<T, Inner...>();
  Recipe recipe{&shape_of<T>, kRecipes<kIsArgument, Inner...>.data()};
  recipe.is_recursive = kHas<T, kRecursive>;
  recipe.has_int128 = kHas<T, kHasInt128>;
  recipe.is_finite = kIsArgument;
  return recipe;
}

template <class T, bool kIsArgument>
constexpr Recipe make_recipe() {
  if constexpr (kIsAlwaysFromParts<T> || (!kIsArgument && !kHas<T, kHasUsersType | kHasOpaque>)) {
    return recipe_from_parts<T, kIsArgument>(Parts<T>());
  } else if constexpr (!kHasArbitrary<T>) {
    return recipe_from_parts<T, false>(Parts<T>());
  } else if constexpr (!kHasArbitrary<T, Stock> || !can_build_from_parts<T>() || !can_make<T>() ||
                       (kIsArgument && !needs_own_generator<T>())) {
    return {&shape_of<T>, nullptr, &arbitrary_supply<T>};
  } else {
    Recipe recipe = recipe_from_parts<T, (kIsArgument && !kIsWideString<T>)>(Parts<T>());
    recipe.lacks_zero = kIsWideString<T>;
    recipe.arbitrary = &arbitrary_supply<T>;
    recipe.stock = &arbitrary_supply<T, Stock>;
    return recipe;
  }
}

template <class T, bool kIsArgument>
const Recipe& recipe_of() {
  static constexpr Recipe kRecipe = make_recipe<T, kIsArgument>();
  return kRecipe;
}

// Whether the recipe leaves the whole value to the type's Arbitrary.
bool is_left_to_arbitrary(const Recipe& recipe);

template <class T, bool kIsArgument>
rc::Gen<T> gen_of() {
  // Where it can, the Arbitrary is used as it is, and so keeps its own shrinks.
  if constexpr (kIsArgument && !needs_own_generator<T>()) {
    return rc::gen::arbitrary<T>();
  } else {
    if constexpr (kIsArgument || kHas<T, kHasUsersType | kHasOpaque>) {
      if constexpr (kHasArbitrary<T>) {
        if (is_left_to_arbitrary(recipe_of<T, kIsArgument>())) return rc::gen::arbitrary<T>();
      }
    }
    return detail::built_from<T>(values_of(recipe_of<T, kIsArgument>()));
  }
}

template <class T, bool kIsIntegral>
GenByDefault<T> ArbitraryByDefault<T, kIsIntegral>::arbitrary() {
  static constexpr Recipe kRecipe = recipe_from_parts<T, false>(Parts<T>());
  return GenByDefault<T>(detail::built_from<T>(values_of(kRecipe)));
}

}  // namespace crosscheck::detail
