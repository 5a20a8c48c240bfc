#include "harness/library/values/codecs.hpp"

#include "harness/core/support/text.hpp"
#include "harness/library/values/printing.hpp"
#include "harness/library/values/walking.hpp"

namespace crosscheck::library {

// A draw's type is found by its identity, since types in two files may have one name. RapidCheck
// keeps that private, and an explicit instantiation is the one place where C++ lets it be named.
detail::TypeKey identity_of(const detail::Any& value);
const void* address_of(const detail::Any& value);

template <auto kInside>
struct AnyOpener {
  friend detail::TypeKey identity_of(const detail::Any& value) {
#ifdef RC_DONT_USE_RTTI
    return detail::table_of((value.*kInside).get());
#else
    return &(value.*kInside)->typeInfo();
#endif
  }
  friend const void* address_of(const detail::Any& value) { return (value.*kInside)->get(); }
};
template struct AnyOpener<&detail::Any::m_impl>;

namespace {

constexpr std::string_view kUnprintable = "<?\?\?>";
const int kStockTextFlag = std::ios_base::xalloc();

std::map<detail::TypeKey, Codec>& codecs() {
  static std::map<detail::TypeKey, Codec> all;
  return all;
}

template <class... T>
bool offer_with_containers() {
  using detail::kDrawnType;
  using detail::offer_with_vector;
  return ((offer_with_vector<T>() && offer_with_vector<std::pair<T, T>>() &&
           offer(kDrawnType<std::vector<std::vector<T>>>) && offer(kDrawnType<std::set<T>>) &&
           offer(kDrawnType<std::map<T, T>>)) &&
          ...);
}

template <class... T>
bool offer_with_vectors() {
  return (detail::offer_with_vector<T>() && ...);
}

// A draw of another standard type is saved as a value only if some property has an argument of it.
const Codec* codec_of(const detail::Any& value) {
  [[maybe_unused]] static const bool offered =
      offer_with_containers<int, long, long long, std::string>() &&
      offer_with_vectors<bool, char, signed char, unsigned char, short, unsigned short, unsigned,
                         unsigned long, unsigned long long, float, double, long double>();
  const detail::TypeKey type = identity_of(value);
  auto found = codecs().find(type);
#ifndef RC_DONT_USE_RTTI
  // A shared library may have a record of its own for the same type.
  if (found == codecs().end())
    found = std::ranges::find_if(codecs(), [&](const auto& one) { return *one.first == *type; });
#endif
  return found == codecs().end() ? nullptr : &found->second;
}

detail::Value read_drawn(const detail::DrawnType& type, const detail::Any& drawn) {
  return read_object(type.read, address_of(drawn));
}

}  // namespace

detail::Value load_whole(const detail::DrawnType& type, const Json& json, Loading& loading) {
  const auto load = [&] {
    detail::Value value = load_value(type.shape(), json, loading);
    if (!keeps_all_of(save_value(read_drawn(type, type.build(value))), save_value(value)))
      throw std::invalid_argument("it would change on loading");
    return value;
  };
  try {
    return load();
  } catch (const nlohmann::json::out_of_range&) {
    loading.adds_own_defaults = true;
    return load();
  }
}

Codec codec_for(const detail::DrawnType& type) {
  Codec codec{
      [&type](const detail::Any& value) { return detail::source_text(read_drawn(type, value)); },
      {},
      {}};
  if (!type.can_be_saved) return codec;
  codec.parts = [&type](const detail::Any& value) { return read_drawn(type, value); };
  codec.is_walked = true;
  codec.save = [&type](const detail::Any& value) { return save_value(read_drawn(type, value)); };
  codec.load = [&type](const Json& json, Loading& loading) {
    return type.build(load_whole(type, json, loading));
  };
  return codec;
}

void add_codec(detail::TypeKey type, Codec codec) {
  codecs().insert_or_assign(type, std::move(codec));
}

std::string text_of(const detail::Any& value) {
  if (const Codec* codec = codec_of(value); codec != nullptr && codec->text)
    return codec->text(value);
  std::ostringstream text;
  text.precision(std::numeric_limits<double>::max_digits10);
  value.showValue(text);
  return text.str();
}

std::optional<detail::Value> parts_of(const detail::Any& value) {
  const Codec* codec = codec_of(value);
  return codec != nullptr && codec->parts ? std::optional(codec->parts(value)) : std::nullopt;
}

std::string code_for(const detail::Any& value) {
  const Codec* codec = codec_of(value);
  if (codec == nullptr || !codec->is_walked) return "";
  const detail::Value parts = codec->parts(value);
  return !prints_as_code(parts)             ? ""
         : parts.kind <= detail::Kind::Text ? detail::source_text(parts)
                                            : typed_text(parts);
}

std::string plain_type(std::string name) {
  for (const char* inner : {"::__cxx11::", "::__1::"}) name = replace_all(name, inner, "::");
  return replace_all(name, " >", ">");
}

// RapidCheck prints a pointer's address after what it points to, and that differs in every run.
std::string steadily_shown(const detail::Any& value) {
  std::ostringstream out;
  out.iword(kStockTextFlag) = 1;
  value.showValue(out);
  std::string text = out.str();
  for (std::size_t at = text.find(" (0x"); at != std::string::npos;
       at = text.find(" (0x", at + 1)) {
    const std::size_t end = text.find_first_not_of("0123456789abcdef", at + 4);
    if (end != std::string::npos && text[end] == ')' && end - at > 9) text.erase(at, end + 1 - at);
  }
  return text;
}

bool is_readable(const std::string& shown) { return !shown.contains(kUnprintable); }

bool may_show_the_same(const std::string& a, const std::string& b) {
  const auto fits = [](const std::string& pattern, const std::string& text) {
    std::size_t mark = pattern.find(kUnprintable);
    if (mark == std::string::npos || !text.starts_with(pattern.substr(0, mark))) return false;
    // Each part between two marks takes the first place where it fits.
    for (std::size_t at = mark;;) {
      const std::size_t start = mark + kUnprintable.size();
      mark = pattern.find(kUnprintable, start);
      const std::string part = pattern.substr(start, mark - start);
      if (mark == std::string::npos) return text.substr(at).ends_with(part);
      if ((at = text.find(part, at)) == std::string::npos) return false;
      at += part.size();
    }
  };
  return a == b || fits(a, b) || fits(b, a);
}

Loader loader_for(const detail::Any& sample) {
  const Codec* codec = codec_of(sample);
  if (codec == nullptr || !codec->load) throw std::invalid_argument("that type has no JSON form");
  return codec->load;
}

std::string json_of(const detail::Any& value) {
  const Codec* codec = codec_of(value);
  // An unordered container may print in another order.
  const auto sorted_text = [](const detail::Any& one) {
    std::string text = text_of(one);
    std::ranges::sort(text);
    return text;
  };
  if (codec == nullptr || !codec->save) return "";
  try {
    const std::string json = codec->save(value).dump();
    Loading loading;
    return sorted_text(codec->load(parse_json(json), loading)) == sorted_text(value) ? json : "";
  } catch (...) {
    return "";
  }
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

bool offer(const DrawnType& type, RttiSetting /*setting*/) {
  codecs().try_emplace(type.key(), codec_for(type));
  return true;
}

bool wants_stock_text(std::ostream& out) { return out.iword(kStockTextFlag) != 0; }

}  // namespace crosscheck::detail
