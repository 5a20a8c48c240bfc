// Messages between forks of one process: plain values and strings, in the order written.
#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace crosscheck {

// `bytes` is a string, or anything else that has its `append`.
inline void pack_one(auto& bytes, const auto& value) {
  using Value = std::decay_t<decltype(value)>;
  if constexpr (std::is_trivially_copyable_v<Value>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (requires { value.has_value(); }) {
    pack_one(bytes, value.has_value());
    if (value) pack_one(bytes, *value);
  } else if constexpr (requires { value.size(); }) {
    pack_one(bytes, value.size());
    if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
      if (!value.empty())
        bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
    } else {
      for (const auto& item : value) pack_one(bytes, item);
    }
  } else {
    Value::fields(value, [&](const auto&... field) { (pack_one(bytes, field), ...); });
  }
}

inline void unpack_one(std::string_view& bytes, auto& value) {
  using Value = std::decay_t<decltype(value)>;
  const auto take = [&](void* to, std::size_t size) {
    if (size > 0) std::memcpy(to, bytes.data(), size);
    bytes.remove_prefix(size);
  };
  if constexpr (std::is_trivially_copyable_v<Value>) {
    take(&value, sizeof value);
  } else if constexpr (requires { value.has_value(); }) {
    bool present = false;
    unpack_one(bytes, present);
    if (present) unpack_one(bytes, value.emplace());
  } else if constexpr (requires { value.size(); }) {
    std::size_t size = 0;
    unpack_one(bytes, size);
    value.resize(size);
    if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
      take(value.data(), size * sizeof value[0]);
    } else {
      for (auto& item : value) unpack_one(bytes, item);
    }
  } else {
    Value::fields(value, [&](auto&... field) { (unpack_one(bytes, field), ...); });
  }
}

// A struct that holds strings or vectors lists its members in `static void fields(self, visit)`.
std::string pack(const auto& value) {
  std::string bytes;
  pack_one(bytes, value);
  return bytes;
}

template <class Value>
Value unpack(std::string_view bytes) {
  Value value{};
  unpack_one(bytes, value);
  return value;
}

}  // namespace crosscheck
