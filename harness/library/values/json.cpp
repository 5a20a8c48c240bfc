#include "harness/library/values/json.hpp"

#include <fmt/format.h>

#include "crosscheck/detail/reading.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/values/names.hpp"
#include "harness/library/values/numbers.hpp"
#include "harness/library/values/printing.hpp"

namespace crosscheck::library {
namespace {

using detail::Form;
using detail::Kind;
using detail::Shape;
using detail::Value;

constexpr int kDeepest = 200;
constexpr int kDeepestValue = kDeepest - 10;  // A file has its own levels around it.
constexpr const char* kBytes = "$bytes";
constexpr const char* kEnumerators = "$enumerators";

// In a type's own JSON, a list of numbers would not be told from a string.
void wrap_bytes(Json& json) {
  if (json.is_string() && !is_utf8(json.get_ref<const std::string&>()))
    json = {{kBytes, save_text(json.get<std::string>())}};
  else if (json.is_structured())
    std::for_each(json.begin(), json.end(), wrap_bytes);
}

void unwrap_bytes(Json& json) {
  if (json.is_object() && json.size() == 1 && json.contains(kBytes))
    json = load_text(json[kBytes]);
  else if (json.is_structured())
    std::for_each(json.begin(), json.end(), unwrap_bytes);
}

void require(bool holds, const Shape& shape, const Json& json) {
  if (!holds)
    throw std::invalid_argument(
        fmt::format("{} is no {}", quote(json.dump()), type_name(shape.name)));
}

// "Read|Write", if it is made of enumerators that have one bit each.
std::string flags_text(const Value& value) {
  std::vector<std::string> names;
  detail::Whole rest = value.whole;
  for (const auto& [bit, name] : enumerators(*value.shape)) {
    if (bit <= 0 || (bit & (bit - 1)) != 0 || (rest & bit) == 0) continue;
    names.push_back(name);
    rest &= ~bit;
  }
  return rest == 0 ? join(names, "|") : "";
}

Json save_number(const Value& value) {
  const Shape& shape = *value.shape;
  if (shape.form == Form::Bool) return value.whole != 0;
  if (shape.form == Form::Real)
    return std::isfinite(value.real) && shape.bytes <= sizeof(double)
               ? Json(static_cast<double>(value.real))
               : Json(fmt::format("{}", value.real));
  if (shape.form == Form::Enum) {
    if (const auto named = enumerators(shape).find(value.whole); named != enumerators(shape).end())
      return named->second;
    if (std::string flags = flags_text(value); !flags.empty()) return flags;
  }
  if (shape.digits > 64) return decimal_text(value);
  return value.whole < 0 ? Json(static_cast<std::int64_t>(value.whole))
                         : Json(static_cast<std::uint64_t>(value.whole));
}

void add_enumerators(const Value& value, Json& names) {
  if (value.shape->form == Form::Enum && !value.shape->has_from_json)
    names.push_back(save_number(value));
  for (const Value& part : value.parts) add_enumerators(part, names);
}

// A type's own JSON has an enumerator as its number, which a new enumerator may take over. So the
// names are kept beside it, and must be the same once it is loaded.
Json save_own(const Value& value) {
  Json json = own_json(value);
  Json names =
      value.kind == Kind::Json && !value.text.empty() ? parse_json(value.text) : Json::array();
  if (value.kind == Kind::Record) add_enumerators(value, names);
  if (json.is_object() && !names.empty()) json[kEnumerators] = std::move(names);
  return json;
}

Json save_at(const Value& value, int depth) {
  const Shape& shape = *value.shape;
  if (depth > kDeepestValue) throw std::invalid_argument("it is nested too deeply");
  if (shape.has_from_json) return save_own(value);
  if (value.kind <= Kind::Real) return save_number(value);
  if (value.kind == Kind::Text) return save_text(value.text);
  if (shape.form == Form::CString && value.kind == Kind::Optional) return nullptr;
  if (value.kind >= Kind::Opaque) throw std::invalid_argument("a part of it has no JSON form");
  if (value.kind == Kind::Variant)
    return {{"alternative", type_name(value.parts.at(0).shape->name)},
            {"index", static_cast<std::int64_t>(value.whole)},
            {"of", shape.part_count},
            {"value", save_at(value.parts[0], depth + 1)}};
  const std::vector<std::string>& names = member_names(shape);
  Json json = names.empty() ? Json::array() : Json::object();
  for (std::size_t i = 0; i < value.parts.size(); ++i)
    (names.empty() ? json.emplace_back() : json[names[i]]) = save_at(value.parts[i], depth + 1);
  return json;
}

long double load_real(const Shape& shape, const Json& json) {
  const std::optional<long double> real = json.is_string() ? read_real(json.get<std::string>())
                                          : json.is_number_float()
                                              ? std::optional<long double>(json.get<double>())
                                          : json.is_number() ? read_real(json.dump())
                                                             : std::nullopt;
  require(real && (std::isnan(*real) || rounded_to(shape, *real) == *real), shape, json);
  return real.value_or(0);
}

void load_integer(const Json& json, Value& value) {
  const Shape& shape = *value.shape;
  if (shape.form == Form::Bool) {
    require(json.is_boolean(), shape, json);
    value.whole = json.get<bool>() ? 1 : 0;
    return;
  }
  // A real that is whole is still the same number.
  const bool is_whole_real =
      json.is_number_float() && json.get<double>() == std::trunc(json.get<double>());
  const std::string text = json.is_string() ? json.get<std::string>()
                           : is_whole_real  ? fmt::format("{:.0f}", json.get<double>())
                                            : json.dump();
  if (shape.form == Form::Enum && json.is_string()) {
    const auto& named = enumerators(shape);
    const std::vector<std::string_view> names = split_at(text, '|');
    const auto add_flag = [&](std::string_view name) {
      const auto found = std::ranges::find(
          named, name, [](const auto& one) -> std::string_view { return one.second; });
      if (found != named.end()) value.whole |= found->first;
      return found != named.end();
    };
    if (!names.empty() && std::ranges::all_of(names, add_flag)) return;
  }
  const std::string_view digits =
      std::string_view(text).substr(text.starts_with('-') && shape.is_signed ? 1 : 0);
  require(!digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos,
          shape, json);
  detail::UnsignedWhole bits = 0;
  for (const char digit : digits) bits = 10 * bits + (digit - '0');
  value.whole = static_cast<detail::Whole>(text.starts_with('-') ? -bits : bits);
  if (shape.form == Form::BigInteger) value.text = text;
  const detail::Whole top = shape.digits >= 127 ? 0 : value.whole >> shape.digits;
  require(decimal_text(value) == text && (shape.form == Form::BigInteger || top == 0 || top == -1),
          shape, json);
}

Value default_of(const Shape& shape) {
  Value value(shape);
  if (shape.read_default != nullptr) {
    shape.read_default(value);
    return value;
  }
  if (value.kind == Kind::Opaque || shape.has_from_json)
    throw std::invalid_argument(type_name(shape.name) + " has no default");
  if (shape.form == Form::BigInteger) value.text = "0";
  const std::size_t count = value.kind == Kind::Record    ? shape.part_count
                            : value.kind == Kind::Variant ? 1
                            : value.kind == Kind::List && shape.length != detail::kAnyLength
                                ? shape.length
                                : 0;
  for (std::size_t i = 0; i < count; ++i)
    value.parts.push_back(default_of(shape.part(value.kind == Kind::Record ? i : 0)));
  return value;
}

void load_own(const Json& json, Value& value, const Loading& loading) {
  Json own = json;
  if (own.contains(kEnumerators)) {
    value.text = own[kEnumerators].dump();
    own.erase(kEnumerators);
  }
  if (loading.adds_own_defaults && own.is_object()) {
    Json whole = own_json(default_of(*value.shape));
    whole.update(own, true);
    own = std::move(whole);
  }
  unwrap_bytes(own);
  value.kind = Kind::Json;
  value.held = std::make_shared<const nlohmann::json>(own);
}

// An alternative is known by its type's name. Another compiler may spell that otherwise, so its
// index counts too, for as long as there are just as many.
void load_variant(const Json& json, Value& value, Loading& loading) {
  const Shape& shape = *value.shape;
  const bool is_pair = json.is_array() && json.size() == 2;
  require(is_pair || json.is_object(), shape, json);
  const Json& saved_index = is_pair ? json[0] : json.at("index");
  require(saved_index.is_number_unsigned(), shape, json);
  std::vector<std::size_t> namesakes;
  for (std::size_t i = 0; !is_pair && i < shape.part_count; ++i) {
    if (json.at("alternative") == type_name(shape.part(i).name)) namesakes.push_back(i);
  }
  const std::size_t index = namesakes.size() == 1 ? namesakes[0] : saved_index.get<std::size_t>();
  require(index < shape.part_count &&
              (is_pair || namesakes.size() == 1 || json.at("of") == shape.part_count),
          shape, json);
  value.whole = index;
  value.parts.push_back(
      load_value(shape.part(index), is_pair ? json[1] : json.at("value"), loading));
}

void load_by_name(const Json& json, Value& value, Loading& loading) {
  const Shape& shape = *value.shape;
  const std::vector<std::string>& names = member_names(shape);
  for (const auto& member : json.items()) {
    if (!std::ranges::contains(names, member.key()))
      throw std::invalid_argument("it no longer has a member " + quote(member.key()));
  }
  for (std::size_t i = 0; i < names.size(); ++i)
    value.parts.push_back(json.contains(names[i])
                              ? load_value(shape.part(i), json[names[i]], loading)
                              : default_of(shape).parts.at(i));
}

// The saved parts fill it in order, but for the new ones from `gap` on, which `filler` has.
std::vector<Value> parts_around(std::size_t gap, const Json& json, const Value& filler,
                                Loading& loading) {
  const Shape& shape = *filler.shape;
  std::vector<Value> parts;
  auto next = json.begin();
  for (std::size_t i = 0; i < shape.part_count; ++i) {
    const bool is_new = i >= gap && i < gap + shape.part_count - json.size();
    parts.push_back(is_new ? filler.parts.at(i) : load_value(shape.part(i), *next++, loading));
  }
  return parts;
}

void load_record(const Json& json, const std::string& sample, Value& value, Loading& loading) {
  const Shape& shape = *value.shape;
  if (json.is_object() && !member_names(shape).empty()) return load_by_name(json, value, loading);
  require((json.is_array() || (json.is_object() && shape.form == Form::Struct)) &&
              json.size() <= shape.part_count,
          shape, json);
  if (json.size() == shape.part_count) {
    value.parts = parts_around(0, json, value, loading);
    return;
  }
  require(!json.empty() && (shape.form == Form::Struct || shape.form == Form::Tuple), shape, json);
  Loading plain;
  const Value filler = shape.form == Form::Tuple && !sample.empty()
                           ? load_value(shape, parse_json(sample), plain)
                           : default_of(shape);
  // A member that has a default of its own is the likeliest to be the new one.
  const auto has_own_default = [&](std::size_t gap) {
    return shape.form == Form::Struct &&
           save_value(filler.parts[gap]) != save_value(default_of(shape.part(gap)));
  };
  std::vector<std::vector<Value>> readings;
  for (const bool needs_default : {true, false}) {
    for (std::size_t gap = json.size() + 1; gap-- > 0;) {
      try {
        if (!needs_default || has_own_default(gap))
          readings.push_back(parts_around(gap, json, filler, loading));
      } catch (const std::exception&) {
        continue;
      }
    }
    if (!readings.empty()) break;
  }
  require(!readings.empty(), shape, json);
  loading.readings = std::max(loading.readings, readings.size());
  value.parts = std::move(readings[std::min(loading.reading, readings.size() - 1)]);
}

void load_items(const Json& json, Value& value, Loading& loading) {
  const Shape& shape = *value.shape;
  // By hand, what an optional holds may be written alone.
  if (value.kind == Kind::Optional && !json.is_array())
    return load_items(json.is_null() ? Json::array() : Json::array({json}), value, loading);
  // Text may have become a list of characters.
  if (const auto* text = json.get_ptr<const std::string*>();
      text != nullptr && shape.part().bytes == 1)
    return load_items(std::vector<char>(text->begin(), text->end()), value, loading);
  require(json.is_array() && (value.kind == Kind::Optional ? json.size() <= 1
                                                           : shape.length == detail::kAnyLength ||
                                                                 shape.length == json.size()),
          shape, json);
  for (const Json& item : json) value.parts.push_back(load_value(shape.part(), item, loading));
}

}  // namespace

Json parse_json(const std::string& text) {
  return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    if (depth > kDeepest) throw std::invalid_argument("it is nested too deeply");
    return true;
  });
}

Json save_text(const std::string& bytes) {
  return is_utf8(bytes) ? Json(bytes) : Json(std::vector<signed char>(bytes.begin(), bytes.end()));
}

std::string load_text(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  require(json.is_array(), detail::shape_of<std::string>(), json);
  std::string bytes;
  for (const Json& item : json) {
    require(item.is_number_integer() && item >= -128 && item <= 255, detail::shape_of<char>(),
            item);
    bytes += static_cast<char>(item.get<int>());
  }
  return bytes;
}

Json save_value(const Value& value) { return save_at(value, 0); }

Value load_value(const Shape& shape, const Json& json, Loading& loading) {
  const std::string sample = std::exchange(loading.sample, {});
  Value value(shape);
  if (shape.has_from_json) {
    load_own(json, value, loading);
  } else if (value.kind == Kind::Integer) {
    load_integer(json, value);
  } else if (value.kind == Kind::Real) {
    value.real = load_real(shape, json);
  } else if (shape.form == Form::CString && json.is_null()) {
    value.kind = Kind::Optional;
  } else if (value.kind == Kind::Text) {
    value.text = load_text(json);
  } else if (value.kind == Kind::Variant) {
    load_variant(json, value, loading);
  } else if (value.kind == Kind::Record) {
    load_record(json, sample, value, loading);
  } else {
    require(value.kind != Kind::Opaque, shape, json);
    load_items(json, value, loading);
  }
  return value;
}

Json own_json(const Value& value) {
  nlohmann::json own;
  if (value.kind == Kind::Json) {
    own = *static_cast<const nlohmann::json*>(value.held.get());
  } else {
    value.shape->to_json(value, own);
  }
  Json json = own;
  wrap_bytes(json);
  return json;
}

Value value_of_json(const Json& json) {
  using detail::shape_of;
  Loading plain;
  if (json.is_null()) return Value(shape_of<std::optional<int>>());
  if (json.is_boolean()) return load_value(shape_of<bool>(), json, plain);
  if (json.is_number_integer()) return load_value(shape_of<detail::Whole>(), json, plain);
  if (json.is_string()) return load_value(shape_of<std::string>(), json, plain);
  if (json.is_number_float()) return load_value(shape_of<double>(), json, plain);
  Value list(json.is_object() ? shape_of<std::map<std::string, int>>()
                              : shape_of<std::vector<int>>());
  if (json.is_binary())
    return value_of_json(std::vector<int>(json.get_binary().begin(), json.get_binary().end()));
  for (const auto& item : json.items()) {
    if (json.is_array()) {
      list.parts.push_back(value_of_json(item.value()));
    } else {
      list.parts.emplace_back(list.shape->part()).parts = {value_of_json(item.key()),
                                                           value_of_json(item.value())};
    }
  }
  return list;
}

bool keeps_all_of(const Json& loaded, const Json& saved) {
  if (loaded.is_object() && saved.is_object())
    return std::all_of(saved.items().begin(), saved.items().end(), [&](const auto& item) {
      return loaded.contains(item.key()) && keeps_all_of(loaded[item.key()], item.value());
    });
  if (!loaded.is_array() || !saved.is_array()) return loaded == saved;
  return loaded.size() == saved.size() &&
         (std::equal(loaded.begin(), loaded.end(), saved.begin(), keeps_all_of) ||
          std::is_permutation(loaded.begin(), loaded.end(), saved.begin(), keeps_all_of));
}

}  // namespace crosscheck::library
