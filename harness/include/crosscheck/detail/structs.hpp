// Reaches the members of a plain struct. Initialising one from ever more items counts its members,
// and a structured binding then names them. Not part of the public interface.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <type_traits>
#include <utility>

namespace crosscheck::detail {

template <class... T>
struct Types {
  static constexpr std::size_t kCount = sizeof...(T);
};

template <class T>
using Bare = std::remove_cv_t<std::remove_reference_t<T>>;

template <class, template <class...> class Use, class... T>
inline constexpr bool kIsWellFormed = false;
template <template <class...> class Use, class... T>
inline constexpr bool kIsWellFormed<std::void_t<Use<T...>>, Use, T...> = true;
template <template <class...> class Use, class... T>
inline constexpr bool kCompiles = kIsWellFormed<void, Use, T...>;

constexpr std::size_t kMostMembers = 32;
constexpr std::size_t kNoStruct = kMostMembers + 1;

// Each of these initialises only one sort of member or base.
struct ToAny {
  template <class T>
  operator T() const {
    std::abort();
  }
};
struct ToUnion {
  template <class T, class = std::enable_if_t<std::is_union_v<T>>>
  operator T() const {
    std::abort();
  }
};
template <class Derived, bool kIsEmpty>
struct ToBase {
  template <class T,
            class = std::enable_if_t<std::is_base_of_v<T, Derived> && !std::is_same_v<T, Derived> &&
                                     std::is_empty_v<T> == kIsEmpty>>
  operator T() const {
    if constexpr (kIsEmpty) return {};
    std::abort();
  }
};

template <std::size_t, class T>
using Repeated = T;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wconversion"

// Takes<T, Next...> is well formed if T can be initialised from N empty lists and then those items.
// An empty list stands for a whole member, even for an array.
template <std::size_t N>
struct Members;

template <>
struct Members<0> {
  template <class T, class... Next>
  using Takes = decltype(T{Next{}...});
  template <class T, class Visit>
  static constexpr auto visit(const T& /*value*/, Visit visit) {
    return visit(Types<>());
  }
};

#define CROSSCHECK_1(each) each(1)
#define CROSSCHECK_2(each) CROSSCHECK_1(each), each(2)
#define CROSSCHECK_3(each) CROSSCHECK_2(each), each(3)
#define CROSSCHECK_4(each) CROSSCHECK_3(each), each(4)
#define CROSSCHECK_5(each) CROSSCHECK_4(each), each(5)
#define CROSSCHECK_6(each) CROSSCHECK_5(each), each(6)
#define CROSSCHECK_7(each) CROSSCHECK_6(each), each(7)
#define CROSSCHECK_8(each) CROSSCHECK_7(each), each(8)
#define CROSSCHECK_9(each) CROSSCHECK_8(each), each(9)
#define CROSSCHECK_10(each) CROSSCHECK_9(each), each(10)
#define CROSSCHECK_11(each) CROSSCHECK_10(each), each(11)
#define CROSSCHECK_12(each) CROSSCHECK_11(each), each(12)
#define CROSSCHECK_13(each) CROSSCHECK_12(each), each(13)
#define CROSSCHECK_14(each) CROSSCHECK_13(each), each(14)
#define CROSSCHECK_15(each) CROSSCHECK_14(each), each(15)
#define CROSSCHECK_16(each) CROSSCHECK_15(each), each(16)
#define CROSSCHECK_17(each) CROSSCHECK_16(each), each(17)
#define CROSSCHECK_18(each) CROSSCHECK_17(each), each(18)
#define CROSSCHECK_19(each) CROSSCHECK_18(each), each(19)
#define CROSSCHECK_20(each) CROSSCHECK_19(each), each(20)
#define CROSSCHECK_21(each) CROSSCHECK_20(each), each(21)
#define CROSSCHECK_22(each) CROSSCHECK_21(each), each(22)
#define CROSSCHECK_23(each) CROSSCHECK_22(each), each(23)
#define CROSSCHECK_24(each) CROSSCHECK_23(each), each(24)
#define CROSSCHECK_25(each) CROSSCHECK_24(each), each(25)
#define CROSSCHECK_26(each) CROSSCHECK_25(each), each(26)
#define CROSSCHECK_27(each) CROSSCHECK_26(each), each(27)
#define CROSSCHECK_28(each) CROSSCHECK_27(each), each(28)
#define CROSSCHECK_29(each) CROSSCHECK_28(each), each(29)
#define CROSSCHECK_30(each) CROSSCHECK_29(each), each(30)
#define CROSSCHECK_31(each) CROSSCHECK_30(each), each(31)
#define CROSSCHECK_32(each) CROSSCHECK_31(each), each(32)
#define CROSSCHECK_EMPTY(number) \
  {}
#define CROSSCHECK_NAME(number) member##number
#define CROSSCHECK_TYPE(number) decltype(member##number)
#define CROSSCHECK_MEMBERS(N)                                                                  \
  template <>                                                                                  \
  struct Members<N> {                                                                          \
    template <class T, class... Next>                                                          \
    using Takes = decltype(T{CROSSCHECK_##N(CROSSCHECK_EMPTY), Next{}...});                    \
    template <class T, class Visit>                                                            \
    static constexpr auto visit(const T& value, Visit visit) {                                 \
      const auto& [CROSSCHECK_##N(CROSSCHECK_NAME)] = value;                                   \
      return visit(Types<CROSSCHECK_##N(CROSSCHECK_TYPE)>(), CROSSCHECK_##N(CROSSCHECK_NAME)); \
    }                                                                                          \
  }
CROSSCHECK_MEMBERS(1);
CROSSCHECK_MEMBERS(2);
CROSSCHECK_MEMBERS(3);
CROSSCHECK_MEMBERS(4);
CROSSCHECK_MEMBERS(5);
CROSSCHECK_MEMBERS(6);
CROSSCHECK_MEMBERS(7);
CROSSCHECK_MEMBERS(8);
CROSSCHECK_MEMBERS(9);
CROSSCHECK_MEMBERS(10);
CROSSCHECK_MEMBERS(11);
CROSSCHECK_MEMBERS(12);
CROSSCHECK_MEMBERS(13);
CROSSCHECK_MEMBERS(14);
CROSSCHECK_MEMBERS(15);
CROSSCHECK_MEMBERS(16);
CROSSCHECK_MEMBERS(17);
CROSSCHECK_MEMBERS(18);
CROSSCHECK_MEMBERS(19);
CROSSCHECK_MEMBERS(20);
CROSSCHECK_MEMBERS(21);
CROSSCHECK_MEMBERS(22);
CROSSCHECK_MEMBERS(23);
CROSSCHECK_MEMBERS(24);
CROSSCHECK_MEMBERS(25);
CROSSCHECK_MEMBERS(26);
CROSSCHECK_MEMBERS(27);
CROSSCHECK_MEMBERS(28);
CROSSCHECK_MEMBERS(29);
CROSSCHECK_MEMBERS(30);
CROSSCHECK_MEMBERS(31);
CROSSCHECK_MEMBERS(32);

template <class T, class Before, class After, class = void>
inline constexpr bool kTakesEmptyListBetween = false;
template <class T, std::size_t... Before, std::size_t... After>
inline constexpr bool kTakesEmptyListBetween<
    T, std::index_sequence<Before...>, std::index_sequence<After...>,
    std::void_t<decltype(T{Repeated<Before, ToAny>{}..., {}, Repeated<After, ToAny>{}...})>> = true;

#pragma GCC diagnostic pop

template <class T, std::size_t N, class... Next>
inline constexpr bool kTakes = kCompiles<Members<N>::template Takes, T, Next...>;

template <class T, class... Found>
constexpr std::size_t empty_bases() {
  if constexpr (kTakes<T, 0, Found..., ToBase<T, true>>)
    return empty_bases<T, Found..., ToBase<T, true>>();
  else
    return sizeof...(Found);
}

// For a struct whose members all have a default. The count so far is N, with its bases.
template <class T, std::size_t N>
constexpr std::size_t count_defaulted() {
  if constexpr (kTakes<T, N, ToUnion> || kTakes<T, N, ToBase<T, false>>) {
    return kNoStruct;
  } else if constexpr (kTakes<T, std::min(N + 1, kMostMembers)> && N < kMostMembers) {
    return count_defaulted<T, N + 1>();
  } else {
    return kTakes<T, N, ToAny> ? kNoStruct : N - empty_bases<T>();
  }
}

// Whether item I of N is the start of a base, a union or an array, and so no plain member.
template <class T, std::size_t N, std::size_t I, std::size_t... Before, std::size_t... After>
constexpr bool is_no_member(std::index_sequence<Before...> before,
                            std::index_sequence<After...> after) {
  const auto is = [](auto probe) {
    return kTakes<T, 0, Repeated<Before, ToAny>..., decltype(probe), Repeated<After, ToAny>...>;
  };
  return is(ToUnion()) || is(ToBase<T, true>()) || is(ToBase<T, false>()) ||
         (!kTakesEmptyListBetween<T, decltype(before), decltype(after)> &&
          (kTakesEmptyListBetween<T, decltype(before), std::make_index_sequence<After>> || ...));
}

// For any other struct. Here an array would count once for each of its items.
template <class T, std::size_t... I>
constexpr std::size_t count_required(std::index_sequence<I...> items) {
  constexpr std::size_t kCount = sizeof...(I);
  if constexpr (kTakes<T, 0, Repeated<I, ToAny>...> &&
                !kTakes<T, 0, ToAny, Repeated<I, ToAny>...>) {
    return (kTakesEmptyListBetween<T, decltype(items), std::index_sequence<>> || ... ||
            is_no_member<T, kCount, I>(std::make_index_sequence<I>(),
                                       std::make_index_sequence<kCount - I - 1>()))
               ? kNoStruct
               : kCount;
  } else if constexpr (kCount < kMostMembers) {
    return count_required<T>(std::make_index_sequence<kCount + 1>());
  } else {
    return kNoStruct;
  }
}

template <class T>
using TupleSize = decltype(std::tuple_size<T>::value);

// kNoStruct unless a structured binding can reach all of it.
template <class T>
constexpr std::size_t count_members() {
  if constexpr (!std::is_aggregate_v<T> || kCompiles<TupleSize, T>) {
    return kNoStruct;
  } else if constexpr (kTakes<T, 0>) {
    return count_defaulted<T, 0>();
  } else {
    return count_required<T>(std::index_sequence<>());
  }
}

// Calls visit(Types<declared types...>, members...). A bit-field is passed as a copy.
template <class T, class Visit>
constexpr auto visit_members(const T& value, Visit visit) {
  return Members<count_members<T>()>::visit(value, visit);
}

struct FirstArgument {
  template <class First, class... Others>
  constexpr First operator()(First first, const Others&... /*others*/) const {
    return first;
  }
};

template <class T>
using MemberTypes = decltype(detail::visit_members(std::declval<const T&>(), FirstArgument()));

}  // namespace crosscheck::detail
