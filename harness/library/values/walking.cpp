// The parts of reading and building an object that need not be templates.
#include "harness/library/values/walking.hpp"

#include <fmt/format.h>

#include "crosscheck/detail/draws.hpp"
#include "harness/core/os/memory.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/values/names.hpp"
#include "harness/library/values/printing.hpp"

namespace crosscheck::library {
namespace {

using detail::Form;
using detail::Kind;
using detail::Value;

// Every walk recurses along a chain of pointers, with more stack than the code that made it needs.
constexpr int kDeepChain = 500;

// The path from the value to the item that the pointer leads to, or to the end of its items.
std::optional<std::string> path_to(const void* pointer, const Value& value) {
  const bool is_text = value.kind == Kind::Text;
  const std::size_t item_bytes = value.items == nullptr ? 1 : value.shape->part().bytes;
  const std::uintptr_t offset =
      std::bit_cast<std::uintptr_t>(pointer) - std::bit_cast<std::uintptr_t>(value.items);
  if (value.items != nullptr && offset % item_bytes == 0 &&
      offset / item_bytes <= (is_text ? value.text.size() : value.parts.size()))
    return fmt::format("[{}]", offset / item_bytes);
  if (pointer == value.address) return "";
  for (std::size_t i = 0; i < value.parts.size(); ++i) {
    if (const auto inner = path_to(pointer, value.parts[i])) return path_through(value, i, *inner);
  }
  return std::nullopt;
}

void add_flat(const Value& value, std::vector<const Value*>& flat) {
  for (const Value& part : value.parts) {
    if (part.shape->form == Form::CArray) {
      add_flat(part, flat);
    } else {
      flat.push_back(&part);
    }
  }
}

const Value* shared_pointer_in(const Value& first, const Value& second) {
  if (first.shape->is_writable && first.shape->form == Form::SharedPointer &&
      !first.parts.empty() && first.whole == second.whole)
    return &first;
  for (std::size_t i = 0; i < std::min(first.parts.size(), second.parts.size()); ++i) {
    if (const Value* found = shared_pointer_in(first.parts[i], second.parts[i])) return found;
  }
  return nullptr;
}

}  // namespace

Value read_object(detail::Read read, const void* object, detail::Reader reader) {
  Value value;
  read(object, reader, value);
  return value;
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

bool Reader::enter(const void* pointer, Value& value) {
  const auto leads_to = [&](std::string place) {
    value.kind = Kind::Place;
    value.text = std::move(place);
    return false;
  };
  value.whole = std::bit_cast<std::uintptr_t>(pointer);
  const Form form = value.shape->form;
  const bool is_raw = form == Form::RawPointer || form == Form::Iterator || form == Form::CString;
  // An empty vector has no address for its items, so no empty argument is taken to have one.
  const auto is_empty_at_pointer = [&](const Value& one) {
    return one.items == pointer && one.kind == Kind::List && one.parts.empty();
  };
  if (pointer == nullptr ||
      (is_raw && arguments != nullptr && std::ranges::any_of(*arguments, is_empty_at_pointer))) {
    value.kind = Kind::Optional;
    return false;
  }
  for (std::size_t i = 0; is_raw && arguments != nullptr && i < arguments->size(); ++i) {
    if (const auto path = path_to(pointer, (*arguments)[i]))
      return leads_to(fmt::format("&argument{}{}", i + 1, *path));
  }
  // An iterator may be at an end, where there is nothing to read.
  if (form == Form::Iterator || (is_raw && !follows_raw_pointers))
    return leads_to(fmt::format("{}", pointer));
  const auto [met, is_new] = depths_.try_emplace({pointer, &value.shape->part()});
  met_twice |= !is_new;
  if (met->second > 0)
    return leads_to(fmt::format("/* back {} */", counted(depth_ + 1 - met->second, "pointer")));
  met->second = ++depth_;
  if (depth_ == kDeepChain) enlarge_stack();
  return true;
}

void Reader::leave(const void* pointer, const Value& value) {
  depths_[{pointer, &value.shape->part()}] = 0;
  --depth_;
}

std::vector<const Value*> flat_members(const Value& value) {
  std::vector<const Value*> flat;
  flat.reserve(value.parts.size());
  add_flat(value, flat);
  return flat;
}

void refuse_to_build(const Shape& shape) {
  throw std::logic_error(type_name(shape.name) + " cannot be built from its parts");
}

void refuse_length(const Shape& view, std::size_t length) {
  throw std::invalid_argument(
      fmt::format("a {} cannot be made from {}", type_name(view.name), counted(length, "item")));
}

void refuse_if_shared(const Drawn& drawn, Read read, const void* original, const void* twin) {
  Reader shallow;
  shallow.follows_raw_pointers = false;
  const Value value = read_object(read, original, shallow);
  const Value* shared = shared_pointer_in(value, read_object(read, twin, shallow));
  if (shared != nullptr)
    throw std::invalid_argument(
        fmt::format("the generator gives the same {} each time, which the variants would share; "
                    "make a new one in the generator, or point to const",
                    type_name(shared->shape->part().name)));
  const std::string text = source_text(value);
  if (!drawn.first_text) drawn.first_text = text;
  if (drawn.first_text != text)
    throw std::invalid_argument(
        fmt::format("a call changed the generator's own {}, whose copies the variants would share; "
                    "make a new one in the generator",
                    type_name(value.shape->name)));
}

}  // namespace crosscheck::detail
