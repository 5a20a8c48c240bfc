// From a type to its Shape, and from an object to its Value. Not part of the public interface.
#pragma once

#include "crosscheck/detail/facts.hpp"

namespace crosscheck::detail {

template <class T>
using Hasher = typename T::hasher;
template <class T>
using KeyType = typename T::key_type;
template <class T>
using MappedType = typename T::mapped_type;
template <class T>
using Ordering = typename T::value_compare;

template <class T>
const Shape& shape_of();

template <class... T>
inline constexpr std::array<ShapeOf, sizeof...(T)> kShapes{&shape_of<T>...};

// An enumerator may be a bit-field, which has no address, and a value that was loaded has none.
template <class T>
decltype(auto) object_of(const Value& value) {
  if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(value.whole);
  } else {
    return *static_cast<const T*>(value.address);
  }
}

template <class T>
void print(const Value& value, std::ostream& out) {
  detail::print_its_own_way<T>(object_of<T>(value), out);
}

template <class T>
void write_json(const Value& value, JsonOf<T>& json) {
  json = JsonOf<T>(object_of<T>(value));
}

template <class T>
constexpr void describe_number(Shape& shape) {
  if constexpr (std::is_enum_v<T>) {
    describe_number<std::underlying_type_t<T>>(shape);
    shape.names = enumerator_names<T>();
  } else if constexpr (kIsOneOf<T, Whole, UnsignedWhole>) {
    shape.is_signed = std::is_same_v<T, Whole>;
    shape.digits = shape.is_signed ? 127 : 128;
  } else {
    using Limits = std::numeric_limits<std::conditional_t<kForm<T> == Form::Bool, bool, T>>;
    shape.digits = Limits::digits;
    shape.is_signed = Limits::is_signed;
    shape.least_exponent = Limits::min_exponent;
    shape.most_exponent = Limits::max_exponent;
  }
}

template <class T>
void read_default(Value& value);

template <class T, class... Inner>
constexpr Shape make_shape(Types<Inner...> /*parts*/) {
  Shape shape{kForm<T>, &spell_type<T>, sizeof(T), kShapes<Inner...>.data(), sizeof...(Inner)};
  if constexpr (kKind<T> == Kind::Integer || kKind<T> == Kind::Real) describe_number<T>(shape);
  if constexpr (kForm<T> == Form::Struct) shape.names = member_names<T>();
  if constexpr (kKind<T> == Kind::List) {
    shape.length = length_of<T>();
    shape.is_unordered =
        kCompiles<Hasher, T> || (kForm<T> == Form::Adapter && kCompiles<Ordering, T>);
    shape.has_keys = kCompiles<KeyType, T>;
    shape.is_map = kCompiles<MappedType, T>;
  }
  shape.is_writable = is_writable<T>();
  if constexpr (kHas<T, kHasUsersType | kHasOpaque> && kKind<T> != Kind::Optional) {
    if constexpr (kHasPrinter<T>) shape.print = &print<T>;
  }
  if constexpr (has_to_json<T>()) shape.to_json = &write_json<T>;
  shape.has_from_json = has_from_json<T>();
  if constexpr (kForm<T> == Form::Struct || has_from_json<T>()) {
    if constexpr (std::is_default_constructible_v<T> && !kHas<T, kUnsaveable>)
      shape.read_default = &read_default<T>;
  }
  return shape;
}

template <class T>
const Shape& shape_of() {
  static constexpr Shape kShape = make_shape<T>(Parts<T>());
  return kShape;
}

template <class T>
bool equal(const void* a, const void* b) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wfloat-equal"
  return static_cast<bool>(*static_cast<const T*>(a) == *static_cast<const T*>(b));
#pragma GCC diagnostic pop
}

// JSON may leave a member out. If it does, from_json cannot give back what to_json was given.
template <class T>
bool survives_json(const void* object) {
  if constexpr (has_from_json<T>()) {
    const T loaded = JsonOf<T>(*static_cast<const T*>(object)).template get<T>();
    return detail::equal<T>(std::addressof(loaded), object);
  }
  return false;
}

template <class T>
using Blanking = decltype(*std::declval<T&>().begin() = Part<T>());

// A matrix has a shape as well as items, so its == is asked again with all the items blank.
template <class T>
bool equal_unseen(const void* a, const void* b) {
  if constexpr (kForm<T> == Form::Opaque) {
    return survives_json<T>(a) && survives_json<T>(b);
  } else if constexpr (kCompiles<Blanking, T> && !kHas<T, kUncopied | kIndirect>) {
    std::array<T, 2> blank{*static_cast<const T*>(a), *static_cast<const T*>(b)};
    for (T& one : blank) {
      for (auto&& item : one) item = Part<T>();
    }
    return detail::equal<T>(blank.data(), blank.data() + 1);
  } else {
    return kForm<T> == Form::Container && !has_more_than_items<T>();
  }
}

template <class T>
constexpr Equality make_equality() {
  if constexpr (kHasForm<T, Form::Opaque, Form::Range, Form::Container>)
    return {&equal<T>, &equal_unseen<T>};
  return {&equal<T>, nullptr};
}

template <class T>
inline constexpr Equality kEquality = make_equality<T>();

// With kCompares, each part that has an == of its own is given it.
template <bool kCompares, class T>
void read(const T& object, Reader& reader, Value& value);

template <bool kCompares, class T>
void read_part(const T& part, Reader& reader, Value& whole) {
  detail::read<kCompares, T>(part, reader, whole.parts.emplace_back());
}

template <bool kCompares, class Item, class Range>
void read_items(const Range& range, Reader& reader, Value& value) {
  if constexpr (kCompiles<DataAndSize, Range>) {
    value.items = std::data(range);
    value.parts.reserve(std::size(range));
  }
  for (auto&& item : range) {
    if constexpr (!std::is_class_v<Item> || (std::is_reference_v<lookup::Item<Range>> &&
                                             std::is_same_v<Bare<decltype(item)>, Item>)) {
      detail::read_part<kCompares, Item>(item, reader, value);
    } else {
      const auto copy = std::make_shared<const Item>(std::forward<decltype(item)>(item));
      detail::read_part<kCompares>(*copy, reader, value);
      value.parts.back().held = copy;
    }
  }
}

template <class Adapter>
const Underlying<Adapter>& items_of(const Adapter& adapter) {
  struct Opened : Adapter {
    static const Underlying<Adapter>& of(const Adapter& one) { return one.*&Opened::c; }
  };
  return Opened::of(adapter);
}

template <bool kCompares, class T>
void read_record(const T& object, Reader& reader, Value& value) {
  const auto read_all = [&](const auto&... part) {
    value.parts.reserve(sizeof...(part));
    (detail::read_part<kCompares>(part, reader, value), ...);
  };
  if constexpr (kForm<T> == Form::Struct) {
    detail::visit_members(object,
                          [&](auto /*types*/, const auto&... member) { read_all(member...); });
  } else if constexpr (kForm<T> == Form::Tuple) {
    std::apply(read_all, object);
  } else if constexpr (kForm<T> == Form::Complex) {
    read_all(object.real(), object.imag());
  } else {
    read_all(object.count());
  }
}

template <class T>
void read_text(const T& object, Reader& reader, Value& value) {
  if constexpr (kForm<T> == Form::CString) {
    if (!reader.enter(object, value)) return;
    reader.leave(object, value);
  }
  const std::string_view text = object;
  value.text = text;
  value.items = text.data();
}

template <bool kCompares, class T>
void read(const T& object, Reader& reader, Value& value) {
  value.shape = &shape_of<T>();
  value.kind = kKind<T>;
  value.address = const_cast<const Bare<T>*>(std::addressof(object));
  if constexpr (kCompares && !std::is_enum_v<T>) {
    if constexpr (kUsesEquality<T>) value.equality = &kEquality<T>;
  }
  if constexpr (kCompares && kForm<T> == Form::Span) {
    if constexpr (is_writable<T>() && !kHas<T, kIncomparable>) {
      if (reader.writable_views != nullptr)
        reader.writable_views->emplace_back([view = object](Reader& later, Value& items) {
          detail::read<true>(view, later, items);
        });
    }
  }
  if constexpr (kForm<T> == Form::BigInteger) {
    value.text = object.str();
  } else if constexpr (kForm<T> == Form::Bool) {
    value.whole = static_cast<bool>(object) ? 1 : 0;
  } else if constexpr (kKind<T> == Kind::Integer) {
    value.whole = static_cast<Whole>(object);  // NOLINT(bugprone-signed-char-misuse)
  } else if constexpr (kKind<T> == Kind::Real) {
    value.real = object;
  } else if constexpr (kKind<T> == Kind::Text) {
    detail::read_text(object, reader, value);
  } else if constexpr (kForm<T> == Form::Optional) {
    if (object) detail::read_part<kCompares>(*object, reader, value);
  } else if constexpr (kKind<T> == Kind::Optional) {
    const auto* target = detail::target_of(object);
    if (!reader.enter(target, value)) return;
    if constexpr (std::is_pointer_v<T> && kIsCharacter<Part<T>>) {
      value.kind = Kind::List;  // A C string of wide characters.
      for (const auto* next = target; *next != 0; ++next)
        detail::read_part<kCompares>(*next, reader, value);
    } else {
      detail::read_part<kCompares>(*target, reader, value);
    }
    reader.leave(target, value);
  } else if constexpr (kKind<T> == Kind::Variant) {
    value.whole = static_cast<Whole>(object.index());
    if (!object.valueless_by_exception())
      std::visit([&](const auto& part) { detail::read_part<kCompares>(part, reader, value); },
                 object);
  } else if constexpr (kKind<T> == Kind::Record) {
    detail::read_record<kCompares>(object, reader, value);
  } else if constexpr (kForm<T> == Form::Adapter) {
    detail::read_items<kCompares, Part<T>>(detail::items_of(object), reader, value);
  } else if constexpr (kKind<T> == Kind::List) {
    detail::read_items<kCompares, Part<T>>(object, reader, value);
  }
}

template <bool kCompares, class T>
void read_at(const void* object, Reader& reader, Value& value) {
  detail::read<kCompares>(*static_cast<const T*>(object), reader, value);
}

template <class T>
void read_default(Value& value) {
  static const T object = T();
  Reader reader;
  detail::read<false>(object, reader, value);
}

}  // namespace crosscheck::detail
