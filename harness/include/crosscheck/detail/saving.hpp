// Values as JSON and back, for the cases that a property saves. Not part of the public interface.
#pragma once

#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <tuple>

namespace crosscheck::detail {

template <class, template <class> class Use, class T>
inline constexpr bool kCompiles = false;
template <template <class> class Use, class T>
inline constexpr bool kCompiles<std::void_t<Use<T>>, Use, T> = true;

template <class T>
using FromDigits = std::enable_if_t<std::numeric_limits<T>::is_integer,
                                    decltype(T(std::declval<const T&>().str()))>;
template <class T>
using ViaJson = decltype(nlohmann::json(std::declval<const T&>()),
                         std::declval<const nlohmann::json&>().template get<T>());
template <class T>
using OwnToJson = decltype(to_json(std::declval<nlohmann::json&>(), std::declval<const T&>()));
template <class T>
using AsOptional = std::enable_if_t<std::is_same_v<T, std::optional<typename T::value_type>>>;
template <class T>
using TupleSize = decltype(std::tuple_size<T>::value);
template <class T>
using Insertion = decltype(std::declval<T&>().insert(std::declval<T&>().end(),
                                                     std::declval<typename T::value_type&>()));

template <class T>
constexpr bool is_big_integer() {
  if constexpr (std::is_class_v<T>) return kCompiles<void, FromDigits, T>;
  return false;
}

template <class T>
constexpr bool has_own_json() {
  if constexpr (kCompiles<void, OwnToJson, T>) return kCompiles<void, ViaJson, T>;
  return false;
}

template <class T>
inline constexpr bool kIsOptional = kCompiles<void, AsOptional, T>;
template <class T>
inline constexpr bool kIsTuple = kCompiles<void, TupleSize, T>;
template <class T>
inline constexpr bool kIsContainer = kCompiles<void, Insertion, T>;

template <class T, std::size_t Index>
using Part = std::remove_const_t<std::tuple_element_t<Index, T>>;

template <class T>
constexpr bool can_save();

template <class T, std::size_t... I>
constexpr bool can_save_parts(std::index_sequence<I...> /*indices*/) {
  return (can_save<Part<T, I>>() && ...);
}

template <class T>
constexpr bool can_save() {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return sizeof(T) <= sizeof(double);
  } else if constexpr (is_big_integer<T>() || has_own_json<T>()) {
    return true;
  } else if constexpr (kIsTuple<T>) {
    return can_save_parts<T>(std::make_index_sequence<std::tuple_size_v<T>>());
  } else if constexpr (kIsOptional<T> || kIsContainer<T>) {
    return can_save<typename T::value_type>();
  } else {
    return kCompiles<void, ViaJson, T>;
  }
}

bool is_text(const std::string& bytes);

template <class T>
nlohmann::json save(const T& value) {
  nlohmann::json json = nlohmann::json::array();
  if constexpr (std::is_floating_point_v<T>) {
    json = std::isfinite(value) ? nlohmann::json(value) : nlohmann::json(std::to_string(value));
  } else if constexpr (is_big_integer<T>()) {
    json = value.str();
  } else if constexpr (has_own_json<T>() || !(kIsOptional<T> || kIsTuple<T> || kIsContainer<T>)) {
    json = value;
  } else if constexpr (kIsOptional<T>) {
    if (value) json.push_back(detail::save(*value));
  } else if constexpr (kIsTuple<T>) {
    std::apply([&](const auto&... part) { (json.push_back(detail::save(part)), ...); }, value);
  } else {
    if constexpr (std::is_same_v<T, std::string>) {
      if (is_text(value)) return value;
    }
    for (const typename T::value_type& item : value) json.push_back(detail::save(item));
  }
  return json;
}

template <class T>
T load(const nlohmann::json& json);

template <class T, std::size_t... I>
T load_parts([[maybe_unused]] const nlohmann::json& json, std::index_sequence<I...> /*indices*/) {
  return T{load<Part<T, I>>(json.at(I))...};
}

template <class T>
T load(const nlohmann::json& json) {
  if constexpr (std::is_floating_point_v<T>) {
    return json.is_string() ? static_cast<T>(std::stod(json.get<std::string>())) : json.get<T>();
  } else if constexpr (is_big_integer<T>()) {
    return T(json.get<std::string>());
  } else if constexpr (has_own_json<T>() || !(kIsOptional<T> || kIsTuple<T> || kIsContainer<T>)) {
    return json.get<T>();
  } else if constexpr (kIsOptional<T>) {
    return json.empty() ? T() : T(load<typename T::value_type>(json.at(0)));
  } else if constexpr (kIsTuple<T>) {
    return load_parts<T>(json, std::make_index_sequence<std::tuple_size_v<T>>());
  } else {
    if constexpr (std::is_same_v<T, std::string>) {
      if (json.is_string()) return json.get<std::string>();
    }
    T items;
    for (const nlohmann::json& item : json)
      items.insert(items.end(), load<typename T::value_type>(item));
    return items;
  }
}

}  // namespace crosscheck::detail
