#include "harness/library/values/printing.hpp"

#include <fmt/format.h>
#include <cmath>
#include <span>
#include <sstream>

#include "harness/core/support/text.hpp"
#include "harness/library/values/json.hpp"
#include "harness/library/values/names.hpp"

namespace crosscheck::library {
namespace {

using detail::Form;
using detail::Kind;
using detail::Shape;
using detail::Value;

// An octal escape has three digits at most, so it cannot take in the character after it.
std::string escaped(char c, char quote_mark) {
  constexpr std::string_view kNamed = "\n\t\r\\";
  if (const std::size_t at = kNamed.find(c); at != std::string_view::npos)
    return {'\\', "ntr\\"[at]};
  if (c == quote_mark) return {'\\', c};
  return c >= ' ' && c <= '~' ? std::string(1, c) : fmt::format("\\{:03o}", c & 0xff);
}

std::string universal_name(std::string_view character) {
  const std::uint32_t code = code_of(character);
  return code > 0xffff ? fmt::format("\\U{:08x}", code) : fmt::format("\\u{:04x}", code);
}

std::string integer_text(const Value& value) {
  std::string digits = decimal_text(value);
  if (value.shape->form == Form::BigInteger)
    return read_number<std::int64_t>(digits)
               ? digits
               : fmt::format("{}(\"{}\")", type_name(value.shape->name), digits);
  if (value.whole == INT64_MIN && value.shape->is_signed) return "INT64_MIN";
  if (read_number<std::int64_t>(digits)) return digits;
  if (read_number<std::uint64_t>(digits)) return digits + "U";
  const auto bits = static_cast<detail::UnsignedWhole>(value.whole);
  return fmt::format(
      "{}(__uint128_t{{{:#x}}} << 64 | {:#x}) /* {} */", value.shape->is_signed ? "__int128_t" : "",
      static_cast<std::uint64_t>(bits >> 64), static_cast<std::uint64_t>(bits), digits);
}

std::string real_text(const Value& value) {
  if (std::isnan(value.real)) return std::signbit(value.real) ? "-NAN" : "NAN";
  if (std::isinf(value.real)) return value.real < 0 ? "-INFINITY" : "INFINITY";
  const bool is_float = value.shape->bytes == sizeof(float);
  const bool is_double = value.shape->bytes == sizeof(double);
  const std::string digits = is_float    ? fmt::format("{}", static_cast<float>(value.real))
                             : is_double ? fmt::format("{}", static_cast<double>(value.real))
                                         : fmt::format("{}", value.real);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "") +
         (is_float    ? "f"
          : is_double ? ""
                      : "L");
}

std::string scalar_text(const Value& value) {
  const Shape& shape = *value.shape;
  if (shape.form == Form::Real) return real_text(value);
  if (shape.form == Form::Bool) return value.whole != 0 ? "true" : "false";
  if (shape.form == Form::Character &&
      (shape.bytes == 1 || (value.whole >= 0 && value.whole < 128)))
    return "'" + escaped(static_cast<char>(value.whole), '\'') + "'";
  if (shape.form != Form::Enum) return integer_text(value);
  const auto named = enumerators(shape).find(value.whole);
  return type_name(shape.name) + (named == enumerators(shape).end()
                                      ? "(" + integer_text(value) + ")"
                                      : "::" + named->second);
}

std::string parts_text(const Value& value) {
  const std::vector<std::string>& names = member_names(*value.shape);
  std::string text;
  for (std::size_t i = 0; i < value.parts.size(); ++i)
    text += (i == 0 ? "" : ", ") + (names.empty() ? "" : "." + names[i] + " = ") +
            detail::source_text(value.parts[i]);
  // The array inside a std::array needs braces of its own, if its items begin with one.
  return value.shape->form == Form::Array && text.starts_with('{') ? "{{" + text + "}}"
                                                                   : "{" + text + "}";
}

std::string pointer_text(const Value& value) {
  const Form form = value.shape->form;
  if (value.parts.empty()) return form == Form::Optional ? "std::nullopt" : "nullptr";
  const Value& part = value.parts[0];
  if (form == Form::Optional)
    return part.kind == Kind::Integer || part.kind == Kind::Real || part.kind == Kind::Text
               ? detail::source_text(part)
               : typed_text(part);
  if (form == Form::RawPointer) return "&" + typed_text(part);
  return fmt::format("std::make_{}<{}>({})", form == Form::UniquePointer ? "unique" : "shared",
                     type_name(part.shape->name), typed_text(part));
}

std::string own_text(const Value& value) {
  std::ostringstream text;
  text.precision(std::numeric_limits<double>::max_digits10);
  value.shape->print(value, text);
  return text.str();
}

}  // namespace

std::string decimal_text(const Value& integer) {
  if (integer.shape->form == Form::BigInteger) return integer.text;
  return integer.shape->is_signed
             ? fmt::format("{}", integer.whole)
             : fmt::format("{}", static_cast<detail::UnsignedWhole>(integer.whole));
}

std::string string_literal(std::string_view bytes) {
  std::string text = "\"";
  while (!bytes.empty()) {
    const std::size_t length = std::max<std::size_t>(1, utf8_length(bytes));
    text += length == 1 ? escaped(bytes[0], '"') : universal_name(bytes.substr(0, length));
    bytes.remove_prefix(length);
  }
  return text + "\"";
}

std::string typed_text(const Value& value) {
  const Shape& shape = *value.shape;
  std::string text = detail::source_text(value);
  const std::string type = type_name(shape.name);
  const bool has_its_type =
      shape.print != nullptr || shape.form == Form::Real || shape.form == Form::Bool ||
      type == "int" || type == "char" || text.starts_with(type) ||
      (value.kind == Kind::Optional && shape.form != Form::Optional && !value.parts.empty());
  if (has_its_type) return text;
  if (text.starts_with('{')) return type + text;
  return fmt::format("{}({})",
                     type.contains(' ') && !type.contains('<') ? "static_cast<" + type + ">" : type,
                     text);
}

bool prints_as_code(const Value& value) {
  const std::span types(value.shape->parts, value.shape->part_count);
  if (value.kind == Kind::Variant &&
      (value.parts.empty() || std::ranges::count(types, types[value.whole]) > 1))
    return false;
  return value.shape->print == nullptr && value.kind < Kind::Opaque &&
         std::ranges::all_of(value.parts, prints_as_code);
}

std::string path_through(const Value& value, std::size_t part, const std::string& inner) {
  const Shape& shape = *value.shape;
  if (value.kind == Kind::List) return fmt::format("[{}]{}", part, inner);
  if (value.kind == Kind::Optional && inner.starts_with('.') && !inner.starts_with(".<"))
    return "->" + inner.substr(1);
  if (value.kind != Kind::Record) return inner;
  if (shape.form == Form::Duration) return ".count()" + inner;
  if (shape.form == Form::Complex) return (part == 0 ? ".real()" : ".imag()") + inner;
  if (shape.form == Form::Tuple) return fmt::format(".get<{}>{}", part, inner);
  const std::vector<std::string>& names = member_names(shape);
  return (names.empty() ? fmt::format(".<member {}>", part + 1) : "." + names[part]) + inner;
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

std::string source_text(const Value& value) {
  const Shape& shape = *value.shape;
  if (shape.print != nullptr) return own_text(value);
  switch (value.kind) {
    case Kind::Integer:
    case Kind::Real: return scalar_text(value);
    case Kind::Text:
      return !value.text.contains('\0')
                 ? string_literal(value.text)
                 : fmt::format("{}({}, {})", type_name(shape.name), string_literal(value.text),
                               value.text.size());
    case Kind::Optional: return pointer_text(value);
    case Kind::Variant: return value.parts.empty() ? "/* no value */" : typed_text(value.parts[0]);
    case Kind::Record:
      return (shape.form == Form::Tuple ? "" : type_name(shape.name)) + parts_text(value);
    case Kind::List: return parts_text(value);
    case Kind::Place: return value.text;
    default:
      return shape.to_json != nullptr ? own_json(value).dump()
                                      : type_name(shape.name) + "{/* it has no printer */}";
  }
}

}  // namespace crosscheck::detail
