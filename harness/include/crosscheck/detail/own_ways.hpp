// Finds what a type brings of its own: an ==, a printer, and a JSON form. Each takes over that one
// job from the walk. Not part of the public interface.
#pragma once

#include <fmt/core.h>
#if FMT_VERSION >= 110000
#include <fmt/format.h>
#endif

#include <nlohmann/json.hpp>
#include <ostream>

#include "crosscheck/detail/forms.hpp"

namespace crosscheck::detail {

// These two operators beat any that needs a conversion, such as to bool or to a base, and lose to
// one that was written for the type.
namespace exact {

struct None {};
template <class A, class B>
None operator==(const A&, const B&);
template <class T>
None operator<<(std::ostream&, const T&);

template <class T>
using Compared = decltype(std::declval<const T&>() == std::declval<const T&>());
template <class T>
using Inserted = decltype(std::declval<std::ostream&>() << std::declval<const T&>());

template <template <class> class Use, class T, class = void>
inline constexpr bool kFindsNone = false;
template <template <class> class Use, class T>
inline constexpr bool kFindsNone<Use, T, std::void_t<Use<T>>> = std::is_same_v<Use<T>, None>;

}  // namespace exact

template <class T>
using Equals = decltype(static_cast<bool>(std::declval<const T&>() == std::declval<const T&>()));
template <class T>
using ToBool = decltype(std::declval<const T&>().operator bool());
template <class T>
using Inserter = decltype(std::declval<std::ostream&>() << std::declval<const T&>());
template <class T>
using ByShowValue = decltype(showValue(std::declval<const T&>(), std::declval<std::ostream&>()));
template <class T>
using ByPrintTo = decltype(PrintTo(std::declval<const T&>(), std::declval<std::ostream*>()));
template <class T>
using ByFormatAs = decltype(format_as(std::declval<const T&>()));
template <class T>
using ByToJson = decltype(to_json(std::declval<nlohmann::json&>(), std::declval<const T&>()));
template <class T>
using ByNlohmann =
    decltype(nlohmann::detail::to_json(std::declval<nlohmann::json&>(), std::declval<const T&>()));
template <class T>
using BySerializer = decltype(&nlohmann::adl_serializer<T>::to_json);
template <class T>
using JsonOf =
    decltype(nlohmann::basic_json<std::map, std::vector, Repeated<sizeof(T), std::string>>(
        std::declval<const T&>()));
template <class T>
using FromJson = decltype(std::declval<const JsonOf<T>&>().template get<T>());

template <class T>
constexpr bool is_users() {
  if constexpr (kHasForm<T, Form::BigInteger, Form::Bool, Form::Iterator, Form::Optional>)
    return false;
  return (std::is_class_v<T> || std::is_enum_v<T> || std::is_union_v<T>)&&!is_standard<T>();
}

template <class Base, class Member>
Base* owner_of_member(Member Base::*);
template <template <class...> class Base, class... Arguments>
Base<Arguments...>* template_base_of(const Base<Arguments...>*);
template <class T>
using OwnerOfEquality = std::remove_pointer_t<decltype(detail::owner_of_member(&T::operator==))>;
template <class T>
using TemplateBase =
    std::remove_pointer_t<decltype(detail::template_base_of(std::declval<const T*>()))>;

// Whether it is known to add members to a base that has some, as in `struct Poly : vector<int>`.
template <class T, template <class...> class Base>
constexpr bool extends() {
  if constexpr (kCompiles<Base, T> && !std::is_polymorphic_v<T>)
    return !std::is_empty_v<Base<T>> && sizeof(Base<T>) < sizeof(T);
  return false;
}

// An == that comes by a conversion to bool, or from the base of a larger class, would miss
// members.
template <class T>
constexpr bool has_equality() {
  if constexpr (std::is_array_v<T> || !kCompiles<Equals, T>) {
    return false;
  } else if constexpr (!std::is_class_v<T> || !exact::kFindsNone<exact::Compared, T>) {
    return true;
  } else if constexpr (std::is_aggregate_v<T>) {
    return kForm<T> != Form::Struct && !kTakes<T, 2>;
  } else {
    return !kCompiles<ToBool, T> && !extends<T, OwnerOfEquality>() && !extends<T, TemplateBase>();
  }
}

// From version 3.11.3 on, a call of to_json finds nlohmann's own functions too. A user's is more
// special than this one, and those are not.
namespace unspecial {
template <class Json, class T>
char to_json(Json&, const T&);
template <class T>
using BeatsIt = std::enable_if_t<
    std::is_void_v<decltype(to_json(std::declval<nlohmann::json&>(), std::declval<const T&>()))>>;
}  // namespace unspecial

template <class T>
constexpr bool finds_users_to_json() {
#if NLOHMANN_JSON_VERSION_MAJOR * 10000 + NLOHMANN_JSON_VERSION_MINOR * 100 + \
        NLOHMANN_JSON_VERSION_PATCH >=                                        \
    31103
  if constexpr (kCompiles<ByNlohmann, T>)
    return !is_standard<T>() && kCompiles<unspecial::BeatsIt, T>;
#endif
  return kCompiles<ByToJson, T>;
}

template <class T>
constexpr bool has_to_json() {
  if constexpr (kForm<T> == Form::BigInteger || !(std::is_class_v<T> || std::is_enum_v<T>) ||
                std::is_abstract_v<T>) {
    return false;
  } else if constexpr (finds_users_to_json<T>() || kForm<T> == Form::Opaque) {
    return kCompiles<JsonOf, T>;
  } else {
    return !kHasForm<T, Form::Optional, Form::Tuple, Form::Array, Form::Container> &&
           kCompiles<BySerializer, T>;
  }
}

template <class T>
constexpr bool has_from_json() {
  if constexpr (has_to_json<T>()) return kCompiles<FromJson, T>;
  return false;
}

template <class T>
constexpr bool has_inserter() {
  if constexpr (kCompiles<Inserter, T> && std::is_class_v<T> && kForm<T> == Form::Opaque)
    return true;
  if constexpr (kCompiles<Inserter, T> &&
                (std::is_class_v<T> || std::is_enum_v<T> || std::is_union_v<T>))
    return !exact::kFindsNone<exact::Inserted, T>;
  return false;
}

template <class T>
constexpr bool has_formatter() {
  if constexpr (!is_users<T>()) {
    return false;
  } else if constexpr (kCompiles<ByFormatAs, T>) {
    return fmt::is_formattable<T>::value;
  } else {
    // fmt would also take what merely converts to a number.
    return std::is_constructible_v<fmt::formatter<T>>;
  }
}

template <class T>
inline constexpr bool kHasPrinter = kCompiles<ByShowValue, T> || kCompiles<ByPrintTo, T> ||
                                    has_inserter<T>() || has_formatter<T>();

template <class T>
void print_its_own_way(const T& value, std::ostream& out) {
  if constexpr (kCompiles<ByShowValue, T>) {
    showValue(value, out);
  } else if constexpr (kCompiles<ByPrintTo, T>) {
    PrintTo(value, &out);
  } else if constexpr (has_inserter<T>()) {
    out << value;
  } else {
    out << fmt::format("{}", value);
  }
}

}  // namespace crosscheck::detail
