// The model of a value. Templates turn any type into a Shape and any object into a Value, and back.
// Making, printing, comparing, saving and loading are then written once, in the library, over those
// two. Not part of the public interface.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace crosscheck::detail {

__extension__ using Whole = __int128;
__extension__ using UnsignedWhole = unsigned __int128;

// How a type is taken apart and put together.
enum class Form : std::uint8_t {
  Bool,
  Character,
  Integer,
  BigInteger,
  Real,
  Enum,
  String,
  StringView,
  CString,
  Optional,
  UniquePointer,
  SharedPointer,
  RawPointer,  // Or anything else that points and does not own.
  Iterator,    // Or a void*. Where it leads is never read.

  Variant,
  Tuple,
  Struct,
  Complex,
  Duration,
  CArray,
  Array,
  Span,
  Container,
  Adapter,  // A stack or a queue.
  Range,    // Its items can be read, and not added.
  Opaque,
};

// What a value is, whatever its type. Two types can be compared if their parts are of like kinds.
enum class Kind : std::uint8_t {
  Integer,  // `whole`. A big integer has its digits in `text`.
  Real,
  Text,
  Optional,  // One part, or none. A pointer is one too, with its address in `whole`.
  Variant,   // One part, whose index is `whole`.
  Record,
  List,
  Opaque,
  // No type is of the remaining kinds.
  Place,  // A pointer that is not followed. `text` says where it leads.
  Json,   // `held` is for the type's own from_json.
  Given,  // `held` is for `emplace`.
};

constexpr Kind kind_of(Form form) {
  if (form == Form::Real) return Kind::Real;
  if (form <= Form::Enum) return Kind::Integer;
  if (form <= Form::CString) return Kind::Text;
  if (form <= Form::Iterator) return Kind::Optional;
  if (form == Form::Variant) return Kind::Variant;
  if (form <= Form::Duration) return Kind::Record;
  return form == Form::Opaque ? Kind::Opaque : Kind::List;
}

struct Shape;
struct Value;
using ShapeOf = const Shape& (*)();
// A function that returns its own __PRETTY_FUNCTION__. See names.hpp.
using Spelling = const char* (*)();

constexpr std::size_t kAnyLength = SIZE_MAX;

struct Shape {
  Form form = Form::Opaque;
  Spelling name = nullptr;
  std::size_t bytes = 0;
  // A record's members, a variant's alternatives, or else the one type that it holds.
  const ShapeOf* parts = nullptr;
  std::size_t part_count = 0;

  int digits = 0;  // Of a number, in binary, without its sign.
  bool is_signed = false;
  int least_exponent = 0;  // Of a real, as std::numeric_limits has them.
  int most_exponent = 0;

  std::size_t length = kAnyLength;
  bool is_unordered = false;
  bool has_keys = false;
  bool is_map = false;
  bool is_writable = false;  // What it points to.

  Spelling names = nullptr;  // Of its enumerators or its members, if the compiler tells them.
  // The type's own ways, if it has them.
  void (*print)(const Value&, std::ostream&) = nullptr;
  void (*to_json)(const Value&, nlohmann::json&) = nullptr;
  bool has_from_json = false;
  // Reads a default-constructed one, for the members that a saved case lacks. It may be null.
  void (*read_default)(Value&) = nullptr;

  const Shape& part(std::size_t index = 0) const { return parts[index](); }
};

// A type's own ==. It is apart from the Shape, since it need not compile unless it is used.
struct Equality {
  bool (*equal)(const void*, const void*);
  // Whether they are equal in all that the walk cannot see. Null if it sees all.
  bool (*equal_unseen)(const void*, const void*);
};

class Storage;
// Makes an object afresh from what is held, in the std::optional at `slot`.
using Emplace = void (*)(const void* held, Storage&, void* slot);

struct Value {
  const Shape* shape = nullptr;
  Kind kind = Kind::Opaque;
  union {
    Whole whole = 0;
    long double real;
  };
  std::string text;
  std::vector<Value> parts;

  // If it was read from an object, which must outlive it.
  const void* address = nullptr;
  const void* items = nullptr;  // If they lie side by side.
  const Equality* equality = nullptr;

  std::shared_ptr<const void> held;
  Emplace emplace = nullptr;

  Value() = default;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  explicit Value(const Shape& its) : shape(&its), kind(kind_of(its.form)) {}
};

class Reader;
// Reads the items of a view as they are now, whatever has become of the object that held it.
using KeptView = std::function<void(Reader&, Value&)>;

// Keeps track of pointers while an object is read.
class Reader {
 public:
  // A pointer into one of these is read as its place there.
  const std::vector<Value>* arguments = nullptr;
  std::vector<KeptView>* writable_views = nullptr;  // It gets each that is met.
  bool follows_raw_pointers = true;
  bool met_twice = false;  // Two pointers led to one object.

  // Whether to read what the pointer leads to, and then call `leave`. If not, `value` is complete.
  bool enter(const void* pointer, Value& value);
  void leave(const void* pointer, const Value& value);

 private:
  std::map<std::pair<const void*, const Shape*>, int> depths_;  // 0 once it has been left.
  int depth_ = 0;
};

using Read = void (*)(const void* object, Reader&, Value&);

// Where the items of a view lie. Off the heap, their pages lie between two unreadable ones.
struct Placement {
  static constexpr int kAtEnd = -1;
  static constexpr int kOnHeap = -2;
  int offset = kAtEnd;  // In bytes from the start of a page, or else they end where a page does.
};

// Owns what views point to, until it is cleared.
class Storage {
 public:
  Storage() = default;
  Storage(const Storage&) = delete;
  ~Storage() { clear(); }

  Placement placement;  // For the next items.

  // Room for just that many bytes. The caller constructs the items at once.
  void* place(std::size_t bytes, std::size_t alignment);
  void destroy_with(void (*destroy)(void*, std::size_t), std::size_t count);
  // False if something has written just outside its room.
  bool is_intact() const;
  void clear() {
    if (!blocks_.empty()) release();
  }

 private:
  struct Block {
    std::byte* start;
    std::size_t bytes;
    std::byte* pages;  // Null if it is on the heap.
    std::size_t room;  // In those pages.
    std::size_t alignment;
    std::byte filling;  // Of its margins.

    void (*destroy)(void*, std::size_t);
    std::size_t count;
  };

  void release();

  std::vector<Block> blocks_;
};

// For the views that a generator gives. It lasts until the case ends.
Storage& storage_of_case();

// As C++ that would make it, unless it has a printer of its own.
std::string source_text(const Value& value);

}  // namespace crosscheck::detail
