// Sorts types by their form, and lists their parts. Not part of the public interface.
#pragma once

#include <rapidcheck/Maybe.h>

#include <array>
#include <chrono>
#include <complex>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>
#include <variant>

#include "crosscheck/detail/names.hpp"

namespace crosscheck::detail {

template <template <class...> class Template, class T>
inline constexpr bool kIs = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIs<Template, Template<Arguments...>> = true;

template <class T, class... Choices>
inline constexpr bool kIsOneOf = (std::is_same_v<T, Choices> || ...);

template <class T>
inline constexpr bool kIsTuple = kIs<std::tuple, T> || kIs<std::pair, T>;

template <class T>
inline constexpr bool kIsStdArray = false;
template <class T, std::size_t N>
inline constexpr bool kIsStdArray<std::array<T, N>> = true;

template <class T>
inline constexpr bool kIsCharacter =
    kIsOneOf<T, char, wchar_t, char16_t, char32_t, decltype(u8'a')>;

namespace lookup {
using std::begin;
using std::end;
template <class T>
using Item = decltype(begin(std::declval<const T&>()) != end(std::declval<const T&>()),
                      *begin(std::declval<const T&>()));
}  // namespace lookup

template <class T>
using ValueType = typename T::value_type;
template <class T>
using IsComplete = decltype(sizeof(T));
template <class T>
using Digits = decltype(T(std::declval<const T&>().str()));
template <class T>
using Flip = std::enable_if_t<std::is_convertible_v<T, bool>, decltype(std::declval<T&>().flip())>;
template <class T>
using IsInitialized = decltype(std::declval<const T&>().is_initialized());
template <class T>
using Underlying = typename T::container_type;
template <class T>
using Category = typename T::iterator_category;
template <class T>
using BasePointer =
    std::enable_if_t<std::is_pointer_v<Bare<decltype(std::declval<const T&>().base())>>>;
template <class T>
using Data = decltype(std::data(std::declval<T&>()));
template <class T>
using DataAndSize =
    decltype(std::size(std::declval<const T&>()), std::data(std::declval<const T&>()));
template <class T>
using ItemAsValue = std::enable_if_t<std::is_convertible_v<lookup::Item<T>, const ValueType<T>&>>;
template <class T>
using FromPointerAndSize =
    decltype(T(std::declval<Data<const T>>(), std::declval<const T&>().size()));
template <class T>
using Insertion =
    decltype(std::declval<T&>().insert(std::declval<T&>().end(), std::declval<ValueType<T>>()));
template <class T>
using InsertionAfter = decltype(std::declval<T&>().before_begin());

// As Boost.Multiprecision has them.
template <class T>
constexpr bool is_big_integer() {
  if constexpr (kCompiles<Digits, T>) return std::numeric_limits<T>::is_integer;
  return false;
}

// Such as std::span, or a library's own from before C++20.
template <class T>
constexpr bool is_span() {
  if constexpr (kCompiles<FromPointerAndSize, T> && std::is_trivially_copyable_v<T>)
    return sizeof(T) <= 2 * sizeof(void*) && !std::is_aggregate_v<T> &&
           sizeof(T) % sizeof(void*) == 0;
  return false;
}

// A path and a JSON value are ranges of their own type, which is no way to take them apart.
template <class T>
constexpr bool is_range() {
  if constexpr (kCompiles<lookup::Item, T>) return !std::is_same_v<Bare<lookup::Item<T>>, T>;
  return false;
}

template <class T>
constexpr bool is_container() {
  if constexpr (is_range<T>() && std::is_default_constructible_v<T>)
    return kCompiles<Insertion, T> || kCompiles<InsertionAfter, T>;
  return false;
}

template <class T>
constexpr Form form_of_pointer(Form form) {
  return std::is_object_v<T> && !std::is_array_v<T> && kCompiles<IsComplete, T> ? form
                                                                                : Form::Opaque;
}

template <class T>
inline constexpr Form kStandardForm = kIsTuple<T>                                  ? Form::Tuple
                                      : kIsStdArray<T>                             ? Form::Array
                                      : kIs<std::variant, T>                       ? Form::Variant
                                      : kIs<std::complex, T>                       ? Form::Complex
                                      : kIs<std::chrono::duration, T>              ? Form::Duration
                                      : kIs<std::optional, T> || kIs<rc::Maybe, T> ? Form::Optional
                                      : std::is_same_v<T, std::string>             ? Form::String
                                      : std::is_same_v<T, std::string_view> ? Form::StringView
                                                                            : Form::Opaque;
template <class T, class Deleter>
inline constexpr Form kStandardForm<std::unique_ptr<T, Deleter>> =
    form_of_pointer<T>(Form::UniquePointer);
template <class T>
inline constexpr Form kStandardForm<std::shared_ptr<T>> = form_of_pointer<T>(Form::SharedPointer);
template <class T>
inline constexpr Form kStandardForm<std::weak_ptr<T>> = form_of_pointer<T>(Form::RawPointer);
template <class T>
inline constexpr Form kStandardForm<std::reference_wrapper<T>> =
    form_of_pointer<T>(Form::RawPointer);

template <class T>
constexpr Form form_of_class() {
  if constexpr (kStandardForm<T> != Form::Opaque) {
    return kStandardForm<T>;
  } else if constexpr (is_big_integer<T>()) {
    return Form::BigInteger;
  } else if constexpr (kCompiles<Flip, T> && !is_range<T>()) {
    return Form::Bool;  // It stands for one bit of a vector or a bitset.
  } else if constexpr (kCompiles<IsInitialized, T> && kCompiles<ValueType, T> &&
                       std::is_constructible_v<bool, T>) {
    return Form::Optional;  // Boost's.
  } else if constexpr (kCompiles<Underlying, T> && !is_range<T>() && is_standard<T>() &&
                       !kCompiles<Category, T>) {
    return Form::Adapter;
  } else if constexpr (kCompiles<Category, T> && kCompiles<BasePointer, T>) {
    return Form::Iterator;
  } else if constexpr (is_span<T>()) {
    return Form::Span;
  } else if constexpr (is_container<T>()) {
    return Form::Container;
  } else if constexpr (count_members<T>() != kNoStruct) {
    return Form::Struct;
  } else {
    return is_range<T>() ? Form::Range : Form::Opaque;
  }
}

template <class T>
constexpr Form form_of() {
  if constexpr (std::is_class_v<T>) {
    return form_of_class<T>();
  } else if constexpr (std::is_pointer_v<T>) {
    return kIsOneOf<T, char*, const char*> ? Form::CString
           : std::is_void_v<std::remove_pointer_t<T>>
               ? Form::Iterator
               : form_of_pointer<std::remove_pointer_t<T>>(Form::RawPointer);
  } else {
    return std::is_same_v<T, bool>                                      ? Form::Bool
           : kIsCharacter<T>                                            ? Form::Character
           : std::is_integral_v<T> || kIsOneOf<T, Whole, UnsignedWhole> ? Form::Integer
           : kIsOneOf<T, float, double, long double>                    ? Form::Real
           : std::is_enum_v<T>                                          ? Form::Enum
           : std::extent_v<T> > 0                                       ? Form::CArray
                                                                        : Form::Opaque;
  }
}

template <class T>
inline constexpr Form kForm = form_of<T>();
template <class T>
inline constexpr Kind kKind = kind_of(kForm<T>);
template <class T, Form... kForms>
inline constexpr bool kHasForm = ((kForm<T> == kForms) || ...);

// Where a pointer of any form leads.
template <class T>
auto* target_of(const T& pointer) {
  if constexpr (std::is_pointer_v<T> && kForm<T> == Form::Iterator) {
    return static_cast<const char*>(const_cast<const void*>(pointer));
  } else if constexpr (std::is_pointer_v<T>) {
    return pointer;
  } else if constexpr (kForm<T> == Form::Iterator) {
    return pointer.base();
  } else if constexpr (kIs<std::weak_ptr, T>) {
    return pointer.lock().get();
  } else if constexpr (kIs<std::reference_wrapper, T>) {
    return std::addressof(pointer.get());
  } else {
    return pointer.get();
  }
}

template <template <class...> class Template, class... Arguments>
Types<Arguments...> arguments_of(const Template<Arguments...>*);

// With any const and any reference that they were declared with.
template <class T>
auto declared_parts() {
  if constexpr (kForm<T> == Form::Struct) {
    return MemberTypes<T>();
  } else if constexpr (kHasForm<T, Form::Tuple, Form::Variant>) {
    return decltype(detail::arguments_of(static_cast<const T*>(nullptr)))();
  } else if constexpr (kForm<T> == Form::Complex) {
    return Types<ValueType<T>, ValueType<T>>();
  } else if constexpr (kForm<T> == Form::Duration) {
    return Types<typename T::rep>();
  } else if constexpr (kKind<T> == Kind::Text) {
    return Types<const char>();
  } else if constexpr (kForm<T> == Form::CArray) {
    return Types<std::remove_extent_t<T>>();
  } else if constexpr (kForm<T> == Form::Span) {
    return Types<std::remove_pointer_t<Data<const T>>>();
  } else if constexpr (kForm<T> == Form::Optional) {
    return Types<std::remove_reference_t<decltype(*std::declval<T&>())>>();
  } else if constexpr (kKind<T> == Kind::Optional) {
    return Types<std::remove_pointer_t<decltype(detail::target_of(std::declval<T>()))>>();
  } else if constexpr (kForm<T> == Form::Adapter ||
                       (kKind<T> == Kind::List && kCompiles<ItemAsValue, T>)) {
    return Types<ValueType<T>>();
  } else if constexpr (kKind<T> == Kind::List) {
    return Types<Bare<lookup::Item<T>>>();
  } else {
    return Types<>();
  }
}

template <class... T>
Types<Bare<T>...> bare(Types<T...>);

template <class T>
using DeclaredParts = decltype(declared_parts<T>());
template <class T>
using Parts = decltype(detail::bare(DeclaredParts<T>()));

template <std::size_t I, class List>
struct Nth;
template <std::size_t I, class... T>
struct Nth<I, Types<T...>> : std::tuple_element<I, std::tuple<T...>> {};

template <class T, std::size_t I = 0>
using Part = typename Nth<I, Parts<T>>::type;

// Whether what it points to can be changed through it.
template <class T>
constexpr bool is_writable() {
  if constexpr (kHasForm<T, Form::UniquePointer, Form::SharedPointer, Form::Span>)
    return !std::is_const_v<typename Nth<0, DeclaredParts<T>>::type>;
  return false;
}

template <class T>
using Extent = decltype(T::extent);

template <class T>
constexpr std::size_t length_of() {
  if constexpr (kForm<T> == Form::CArray) return std::extent_v<T>;
  if constexpr (kForm<T> == Form::Array) return std::tuple_size_v<T>;
  if constexpr (kForm<T> == Form::Span && kCompiles<Extent, T>)
    return static_cast<std::size_t>(T::extent);
  return kAnyLength;
}

}  // namespace crosscheck::detail
