// From a Value to an object. Not part of the public interface.
#pragma once

#include <stdexcept>

#include "crosscheck/detail/reading.hpp"

namespace crosscheck::detail {

// The items of a view go into the storage.
template <class T>
T build(const Value& value, Storage& storage);

// A struct's members in a row, with each item of an array as one.
std::vector<const Value*> flat_members(const Value& value);

[[noreturn]] void refuse_to_build(const Shape& shape);
[[noreturn]] void refuse_length(const Shape& view, std::size_t length);

// Room for exactly these items. `item(i)` makes one.
template <class Item, class Make>
Item* place_items(std::size_t count, Storage& storage, Make item) {
  auto* items = static_cast<Item*>(storage.place(count * sizeof(Item), alignof(Item)));
  for (std::size_t i = 0; i < count; ++i) {
    ::new (static_cast<void*>(items + i)) Item(item(i));
    if constexpr (!std::is_trivially_destructible_v<Item>)
      storage.destroy_with(
          [](void* start, std::size_t made) { std::destroy_n(static_cast<Item*>(start), made); },
          i + 1);
  }
  return items;
}

template <class View, class Item>
View view_of(Item* items, std::size_t count) {
  if constexpr (std::is_pointer_v<View>) {
    return items;
  } else {
    if (length_of<View>() != kAnyLength && length_of<View>() != count)
      refuse_length(shape_of<View>(), count);
    return View(items, count);
  }
}

template <class T>
T build_text(const Value& value, Storage& storage) {
  if constexpr (kForm<T> == Form::String) {
    return value.text;
  } else {
    const std::size_t count = value.text.size() + (std::is_pointer_v<T> ? 1 : 0);
    if (value.kind != Kind::Text) return T();
    return detail::view_of<T>(
        detail::place_items<char>(count, storage, [&](std::size_t i) { return value.text[i]; }),
        count);
  }
}

template <class T>
using PushBack = decltype(std::declval<T&>().push_back(std::declval<ValueType<T>>()));

template <class T>
T build_items(const Value& value, Storage& storage) {
  T items = T();

  if constexpr (kCompiles<InsertionAfter, T>) {
    for (std::size_t i = value.parts.size(); i > 0; --i)
      items.push_front(build<Part<T>>(value.parts[i - 1], storage));
  } else {
    for (const Value& part : value.parts) {
      if constexpr (kForm<T> == Form::Adapter) {
        items.push(build<Part<T>>(part, storage));
      } else if constexpr (kCompiles<PushBack, T>) {
        items.push_back(build<Part<T>>(part, storage));
      } else {
        items.insert(items.end(), build<Part<T>>(part, storage));
      }
    }
  }
  return items;
}

template <class Member>
inline constexpr std::size_t kFlatCount =
    sizeof(Member) /
    sizeof(std::remove_all_extents_t<Member>);  // NOLINT(bugprone-sizeof-expression)

template <std::size_t I, class First, class... Others>
auto flat_member(Types<First, Others...> /*members*/) {
  if constexpr (I < kFlatCount<First>) {
    return Types<Bare<std::remove_all_extents_t<First>>>();
  } else {
    return detail::flat_member<I - kFlatCount<First>>(Types<Others...>());
  }
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wconversion"
template <class T, class Members, std::size_t... Base, std::size_t... I>
T build_flat(const Value& value, [[maybe_unused]] Storage& storage,
             std::index_sequence<Base...> /*bases*/, std::index_sequence<I...> /*members*/) {
  [[maybe_unused]] const std::vector<const Value*> flat = flat_members(value);
  return T{Repeated<Base, ToBase<T, true>>()...,
           build<typename Nth<0, decltype(detail::flat_member<I>(Members()))>::type>(*flat[I],
                                                                                     storage)...};
}
#pragma GCC diagnostic pop

template <class T>
void assign(T& object, const Value& value, Storage& storage) {
  if constexpr (kForm<T> == Form::CArray) {
    for (std::size_t i = 0; i < std::size(object); ++i)
      detail::assign(object[i], value.parts[i], storage);
  } else {
    object = build<T>(value, storage);
  }
}

// A list of more initialisers than this is slow to compile, so such an array is filled in a loop.
template <class T, std::size_t kCount>
inline constexpr bool kIsFilled =
    kCount > 64 && std::is_default_constructible_v<T>&& std::is_move_assignable_v<T>;

template <class T, class... Member>
T build_struct(const Value& value, Storage& storage, Types<Member...> /*members*/) {
  constexpr std::size_t kCount = (0 + ... + kFlatCount<Member>);
  if constexpr (!kIsFilled<T, kCount>) {
    return detail::build_flat<T, Types<Member...>>(value, storage,
                                                   std::make_index_sequence<empty_bases<T>()>(),
                                                   std::make_index_sequence<kCount>());
  } else {
    T object{};
    if constexpr (kForm<T> == Form::Array) {
      for (std::size_t i = 0; i < object.size(); ++i)
        detail::assign(object[i], value.parts[i], storage);
    } else {
      detail::visit_members(object, [&](auto /*types*/, const auto&... member) {
        const Value* part = value.parts.data();
        (detail::assign(const_cast<Bare<decltype(member)>&>(member), *part++, storage), ...);
      });
    }
    return object;
  }
}

template <class T, std::size_t... I>
T build_tuple([[maybe_unused]] const Value& value, [[maybe_unused]] Storage& storage,
              std::index_sequence<I...> /*parts*/) {
  return T{build<Part<T, I>>(value.parts[I], storage)...};
}

template <class T, std::size_t I = 0>
T build_variant(const Value& value, Storage& storage) {
  if constexpr (I + 1 < std::variant_size_v<T>) {
    if (value.whole != I) return detail::build_variant<T, I + 1>(value, storage);
  }
  return T(std::in_place_index<I>, build<Part<T, I>>(value.parts.at(0), storage));
}

template <class T>
T build_array(const Value& value, Storage& storage) {
  if constexpr (length_of<T>() == 0) {
    return {};
  } else {
    return detail::build_struct<T>(
        value, storage, Types<Part<T>[length_of<T>()]>());  // NOLINT(modernize-avoid-c-arrays)
  }
}

template <class T>
T build_from_parts(const Value& value, Storage& storage) {
  if constexpr (kForm<T> == Form::BigInteger) {
    return T(value.text);
  } else if constexpr (kKind<T> == Kind::Integer) {
    return static_cast<T>(value.whole);
  } else if constexpr (kKind<T> == Kind::Real) {
    return static_cast<T>(value.real);
  } else if constexpr (kKind<T> == Kind::Text) {
    return detail::build_text<T>(value, storage);
  } else if constexpr (kForm<T> == Form::Optional) {
    return value.parts.empty() ? T() : T(build<Part<T>>(value.parts[0], storage));
  } else if constexpr (kKind<T> == Kind::Optional) {
    return value.parts.empty()
               ? T()
               : T(std::make_unique<Part<T>>(build<Part<T>>(value.parts[0], storage)));
  } else if constexpr (kKind<T> == Kind::Variant) {
    return detail::build_variant<T>(value, storage);
  } else if constexpr (kForm<T> == Form::Struct) {
    return detail::build_struct<T>(value, storage, Parts<T>());
  } else if constexpr (kKind<T> == Kind::Record) {
    return detail::build_tuple<T>(value, storage, std::make_index_sequence<Parts<T>::kCount>());
  } else if constexpr (kForm<T> == Form::Array) {
    return detail::build_array<T>(value, storage);
  } else if constexpr (kForm<T> == Form::Span) {
    // The items come first, since they may be views that need storage of their own.
    std::vector<Part<T>> items;
    items.reserve(value.parts.size());
    for (const Value& part : value.parts) items.push_back(build<Part<T>>(part, storage));
    return detail::view_of<T>(
        detail::place_items<Part<T>>(items.size(), storage,
                                     [&](std::size_t i) -> Part<T> { return std::move(items[i]); }),
        items.size());
  } else {
    return detail::build_items<T>(value, storage);
  }
}

template <class T>
T build(const Value& value, Storage& storage) {
  if constexpr (std::is_move_constructible_v<T>) {
    if (value.kind == Kind::Given) {
      std::optional<T> slot;
      value.emplace(value.held.get(), storage, &slot);
      return std::move(*slot);  // NOLINT(bugprone-unchecked-optional-access)
    }
  }
  if constexpr (has_from_json<T>()) {
    if (value.kind == Kind::Json)
      return static_cast<const JsonOf<T>*>(value.held.get())->template get<T>();
  }
  if constexpr (kHas<T, kHasUsersType | kHasOpaque> && !kHas<T, kIndirect | kUncopied> &&
                !std::is_enum_v<T>) {
    if (value.address != nullptr) return *static_cast<const T*>(value.address);
  }
  if constexpr (can_build_from_parts<T>()) {
    return detail::build_from_parts<T>(value, storage);
  } else {
    refuse_to_build(*value.shape);
  }
}

}  // namespace crosscheck::detail
