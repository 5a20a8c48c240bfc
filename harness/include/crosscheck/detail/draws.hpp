// Gives the library the type of each draw, which RapidCheck hides. Not part of the public
// interface.
#pragma once

#include "crosscheck/detail/building.hpp"
#include "crosscheck/detail/identity.hpp"
#include "crosscheck/detail/rapidcheck.hpp"

namespace crosscheck::detail {

// How to print, save and load the draws of one type.
struct DrawnType {
  TypeKey (*key)();
  ShapeOf shape;
  Read read;
  Any (*build)(const Value&);
  bool can_be_saved;
};

template <class T>
Any build_any(const Value& value) {
  return Any::of(build<T>(value, storage_of_case()));
}

template <class T>
inline constexpr DrawnType kDrawnType{&key_of<T>, &shape_of<T>, &read_at<false, T>, &build_any<T>,
                                      !kHas<T, kUnsaveable>};

bool offer(const DrawnType& type, RttiSetting setting = {});

template <class T>
bool offer_with_vector() {
  if constexpr (!kHas<T, kUnsaveable>) offer(kDrawnType<std::vector<T>>);
  return offer(kDrawnType<T>);
}

// Naming this offers them before main, so what is saved does not depend on which tests are run.
template <class T>
inline const bool kOffered = offer_with_vector<T>();
// The same without its vector, which is quicker to compile.
template <class T>
inline const bool kOfferedAlone = offer(kDrawnType<T>);

// A value that a generator gave, and a way to run that generator again for an equal one.
struct Drawn {
  Any value;
  std::function<Any()> again;
  mutable std::optional<std::string> first_text = {};  // For refuse_if_shared.
};

// Throws if the drawn object and its twin have a pointer to one object, which could be changed
// through it. Where their pointers are hidden, that shows when a call has changed the drawn one.
void refuse_if_shared(const Drawn& drawn, Read read, const void* original, const void* twin);

// An equal value that shares nothing with the drawn one.
template <class T>
T afresh(const Drawn& drawn, Storage& storage) {
  const T& original = drawn.value.get<T>();
  if constexpr (!kHas<T, kIndirect | kUncopied>) {
    return original;
  } else {
    if constexpr (!kHas<T, kUnbuildable>) {
      Reader reader;
      Value value;
      detail::read<false>(original, reader, value);
      if (!reader.met_twice) return build<T>(value, storage);
    }
    Any again = drawn.again();
    if constexpr (kHas<T, kWritable | kUnbuildable>)
      refuse_if_shared(drawn, &read_at<false, T>, std::addressof(original),
                       std::addressof(again.get<T>()));
    return std::move(again.get<T>());
  }
}

template <class T>
void emplace_afresh(const void* drawn, Storage& storage, void* slot) {
  static_cast<std::optional<T>*>(slot)->emplace(
      detail::afresh<T>(*static_cast<const Drawn*>(drawn), storage));
}

// A generator that has lost its type.
struct Supply {
  rc::Gen<Any> gen;
  Emplace emplace;
  const void* combinator = nullptr;  // Before it lost that.
};

template <class T>
Supply supply_of(const rc::Gen<T>& gen) {
  return {rc::gen::map(gen, &Any::of<T>), &emplace_afresh<T>, detail::combinator_of(gen)};
}

// Whether the stream is for text that saved cases hold, and which must stay as RapidCheck prints
// it.
bool wants_stock_text(std::ostream& out);

// Stands in for RapidCheck's own, which only prints the name.
template <class T>
struct NoticingShowType {
  static void showType(std::ostream& out) {
    if constexpr (std::is_class_v<T> || std::is_enum_v<T>) {
      if constexpr (kCompiles<IsComplete, T>) {
        if constexpr (!kHas<T, kUnsaveable>) static_cast<void>(kOffered<T>);
      }
    }
    out << full_name_of<T>();
  }
};

template <class Pointer>
struct ShowPointer {
  static void show(const Pointer& pointer, std::ostream& out) {
    using rc::detail::showValue;
    if (pointer == nullptr) {
      out << "nullptr";
    } else {
      showValue(pointer, out);
    }
  }
};

}  // namespace crosscheck::detail

// A `*gen` draw hides its type, so a type is noticed where RapidCheck asks for its name.
CROSSCHECK_REPLACE_PRIMARY(rc::ShowType, crosscheck::detail::NoticingShowType);

// What RapidCheck cannot print, as in the operands of an RC_ASSERT.
template <class T>
struct rc::detail::ShowDefault<T, false, false> {
  static void show(const T& object, std::ostream& out) {
    namespace own = crosscheck::detail;
    if constexpr (std::is_object_v<T> && !std::is_volatile_v<T>) {
      if (!own::wants_stock_text(out)) {
        own::Reader reader;
        reader.follows_raw_pointers = false;
        own::Value value;
        own::read<false, std::remove_const_t<T>>(object, reader, value);
        out << own::source_text(value);
        return;
      }
    }
    out << "<?\?\?>";
  }
};

// RapidCheck's own would follow a null pointer.
template <class T, class Deleter, bool kHasInserter>
struct rc::detail::ShowDefault<std::unique_ptr<T, Deleter>, true, kHasInserter>
    : crosscheck::detail::ShowPointer<std::unique_ptr<T, Deleter>> {};
template <class T, bool kHasInserter>
struct rc::detail::ShowDefault<std::shared_ptr<T>, true, kHasInserter>
    : crosscheck::detail::ShowPointer<std::shared_ptr<T>> {};
