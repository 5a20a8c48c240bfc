// Values as JSON and back, for the cases that a property saves. Not part of the public interface.
#pragma once

#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <tuple>

namespace crosscheck::detail {

template <class T>
concept BigInteger = std::is_class_v<T> && std::numeric_limits<T>::is_integer &&
    requires(const T& value) {
  T(value.str());
};

template <class T>
concept HasJson = requires(const T& value, const nlohmann::json& json) {
  nlohmann::json(value);
  json.template get<T>();
};

template <class T>
concept HasOwnJson = HasJson<T> && requires(const T& value, nlohmann::json& json) {
  to_json(json, value);
};

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
concept Tuple = requires {
  std::tuple_size<T>::value;
};

template <class T>
concept Container = requires(T items, typename T::value_type item) {
  items.insert(items.end(), item);
};

template <class T, std::size_t Index>
using Part = std::remove_const_t<std::tuple_element_t<Index, T>>;

template <class T>
constexpr bool can_save() {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return sizeof(T) <= sizeof(double);
  } else if constexpr (BigInteger<T> || HasOwnJson<T>) {
    return true;
  } else if constexpr (Tuple<T>) {
    return []<std::size_t... I>(std::index_sequence<I...>) {
      return (can_save<Part<T, I>>() && ...);
    }
    (std::make_index_sequence<std::tuple_size_v<T>>());
  } else if constexpr (Optional<T> || Container<T>) {
    return can_save<typename T::value_type>();
  } else {
    return HasJson<T>;
  }
}

bool is_text(const std::string& bytes);

template <class T>
nlohmann::json save(const T& value) {
  nlohmann::json json = nlohmann::json::array();
  if constexpr (std::is_floating_point_v<T>) {
    json = std::isfinite(value) ? nlohmann::json(value) : nlohmann::json(std::to_string(value));
  } else if constexpr (BigInteger<T>) {
    json = value.str();
  } else if constexpr (HasOwnJson<T> || !(Optional<T> || Tuple<T> || Container<T>)) {
    json = value;
  } else if constexpr (Optional<T>) {
    if (value) json.push_back(detail::save(*value));
  } else if constexpr (Tuple<T>) {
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
T load(const nlohmann::json& json) {
  if constexpr (std::is_floating_point_v<T>) {
    return json.is_string() ? static_cast<T>(std::stod(json.get<std::string>())) : json.get<T>();
  } else if constexpr (BigInteger<T>) {
    return T(json.get<std::string>());
  } else if constexpr (HasOwnJson<T> || !(Optional<T> || Tuple<T> || Container<T>)) {
    return json.get<T>();
  } else if constexpr (Optional<T>) {
    return json.empty() ? T() : T(load<typename T::value_type>(json.at(0)));
  } else if constexpr (Tuple<T>) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return T{load<Part<T, I>>(json.at(I))...};
    }
    (std::make_index_sequence<std::tuple_size_v<T>>());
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
