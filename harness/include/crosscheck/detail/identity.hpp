// Tells types apart, with or without RTTI. Not part of the public interface.
#pragma once

#include "crosscheck/detail/stock.hpp"

#include <cstring>
#include <typeinfo>

#include "crosscheck/detail/names.hpp"

namespace crosscheck::detail {

#ifndef RC_DONT_USE_RTTI

using TypeKey = const std::type_info*;

template <class T>
TypeKey key_of() {
  return &typeid(T);
}

template <class T>
std::string full_name_of() {
  return rc::detail::demangle(typeid(T).name());
}

// The library and the tests must agree in this, as RapidCheck's classes differ. If they do not, the
// linker names this type.
struct CrosscheckBuiltWithRtti {};
using RttiSetting = CrosscheckBuiltWithRtti;

#else

// The virtual table of what holds such a value inside an rc::detail::Any.
using TypeKey = const void*;

inline TypeKey table_of(const void* holder) {
  TypeKey table = nullptr;
  std::memcpy(static_cast<void*>(&table), holder, sizeof table);
  return table;
}

template <class T>
TypeKey table_for(const T* type);

// There is no value to put in a holder, but its table is set before its constructor asks for one.
template <template <class> class Holder>
struct HolderOpener {
  template <class T>
  friend TypeKey table_for(const T* /*type*/) {
    struct NoValue {
      const void* holder;
      operator T() const {
        throw table_of(holder);
      }  // NOLINT(misc-throw-by-value-catch-by-reference)
    };
    std::allocator<Holder<T> > memory;
    Holder<T>* const room = memory.allocate(1);
    TypeKey table = nullptr;
    try {
      table = table_of(::new (room) Holder<T>(NoValue{room}));
      std::destroy_at(room);
    } catch (TypeKey thrown) {
      table = thrown;
    }
    memory.deallocate(room, 1);
    return table;
  }
};
// An explicit instantiation is the one place where C++ lets a private class be named.
extern template struct HolderOpener<rc::detail::Any::AnyImpl>;

template <class T>
TypeKey key_of() {
  static const TypeKey key = detail::table_for(static_cast<const T*>(nullptr));
  return key;
}

std::string full_name(Spelling spelling);

template <class T>
std::string full_name_of() {
  return full_name(&spell_type<T>);
}

struct CrosscheckBuiltWithRcDontUseRtti {};
using RttiSetting = CrosscheckBuiltWithRcDontUseRtti;

#endif

}  // namespace crosscheck::detail
