// The names of types, enumerators and members. The compiler writes each into the signature of a
// template, from which the library reads it. Not part of the public interface.
#pragma once

#include <string_view>
#include <tuple>

#include "crosscheck/detail/structs.hpp"
#include "crosscheck/detail/value.hpp"

namespace crosscheck::detail {

template <class T>
constexpr const char* spell_type() {
  return __PRETTY_FUNCTION__;
}

// Clang 22 lets a class take a value outside its enum's range, but no function template.
template <auto... Values>
struct ValueList {
  static const char* spell() { return __PRETTY_FUNCTION__; }
};

template <class T>
constexpr bool is_standard() {
  const std::string_view spelled = spell_type<T>();
  return spelled.substr(spelled.find('=') + 2, 5) == "std::";
}

// No compiler lists an enum's values, so these are tried: -128 to 1,023, the powers of two and the
// numbers just below them, and the hundreds up to 10,000.
constexpr std::size_t kEnumCandidates = 1152 + 2 * 54 + 90;
constexpr std::uint64_t enum_candidate(std::size_t index) {
  if (index < 1152) return std::uint64_t{index} - 128;
  if ((index -= 1152) < 54) return std::uint64_t{1} << (10 + index);
  if ((index -= 54) < 54) return UINT64_MAX >> index;
  return 1100 + 100 * (index - 54);
}

template <class Enum, std::size_t... I>
constexpr Spelling spell_enumerators(std::index_sequence<I...> /*candidates*/) {
  // A cast to a value outside the enum's range would be no constant.
  return &ValueList<__builtin_bit_cast(
      Enum, static_cast<std::underlying_type_t<Enum>>(enum_candidate(I)))...>::spell;
}

template <class Enum>
constexpr Spelling enumerator_names() {
  return spell_enumerators<Enum>(
      std::make_index_sequence < sizeof(Enum) == 1 ? 256 : kEnumCandidates > ());
}

#if __cplusplus >= 202002L
// An object that is never constructed, but whose members have addresses.
template <class T>
union Unborn {
  constexpr Unborn() : none() {}
  ~Unborn() {}  // NOLINT(modernize-use-equals-default): that would be deleted.
  char none;
  T object;
};
template <class T>
inline const Unborn<T> kUnborn;

template <class T>
struct AddressOf {
  const T* address;
};

template <std::size_t I>
struct AddressOfMember {
  template <class Declared, class... Member>
  constexpr auto operator()(Declared /*types*/, const Member&... member) const {
    const auto* address = std::get<I>(std::tuple(__builtin_addressof(member)...));
    return AddressOf<Bare<decltype(*address)>>{address};
  }
};

// A struct with a bit-field or a reference has no such addresses.
template <class T, std::size_t... I>
constexpr Spelling spell_members(std::index_sequence<I...> /*members*/) {
  if constexpr (requires {
                  ValueList<visit_members(kUnborn<T>.object, AddressOfMember<I>())...>::spell();
                })
    return &ValueList<visit_members(kUnborn<T>.object, AddressOfMember<I>())...>::spell;
  return nullptr;
}
#endif

template <class T>
constexpr Spelling member_names() {
#if __cplusplus >= 202002L
  return spell_members<T>(std::make_index_sequence<count_members<T>()>());
#else
  return nullptr;
#endif
}

}  // namespace crosscheck::detail
