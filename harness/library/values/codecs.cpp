#include "harness/library/values/codecs.hpp"

#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

std::map<std::string, detail::Codec>& codecs() {
  static std::map<std::string, detail::Codec> all;
  return all;
}

template <class... T>
bool offer_with_containers() {
  using detail::offer_codec;
  return ((offer_codec<T>() && offer_codec<std::vector<T>>() &&
           offer_codec<std::vector<std::vector<T>>>() && offer_codec<std::set<T>>() &&
           offer_codec<std::map<T, T>>() && offer_codec<std::pair<T, T>>() &&
           offer_codec<std::vector<std::pair<T, T>>>()) &&
          ...);
}

template <class... T>
bool offer_with_vectors() {
  return ((detail::offer_codec<T>() && detail::offer_codec<std::vector<T>>()) && ...);
}

// A draw of another standard type is saved as a value only if some property has an argument of it.
const detail::Codec* codec_of(const std::string& type) {
  [[maybe_unused]] static const bool offered =
      offer_with_containers<int, long, long long, std::string>() &&
      offer_with_vectors<bool, char, signed char, unsigned char, short, unsigned short, unsigned,
                         unsigned long, unsigned long long, float, double>();
  const auto found = codecs().find(type);
  return found == codecs().end() ? nullptr : &found->second;
}

// Whether loading lost nothing. A type may have gained members, and a container may have no order.
bool holds(const nlohmann::json& loaded, const nlohmann::json& saved) {
  if (loaded.is_object() && saved.is_object())
    return std::all_of(saved.items().begin(), saved.items().end(), [&](const auto& item) {
      return !loaded.contains(item.key()) || holds(loaded[item.key()], item.value());
    });
  if (!loaded.is_array() || !saved.is_array()) return loaded == saved;
  return loaded.size() == saved.size() &&
         (std::equal(loaded.begin(), loaded.end(), saved.begin(), holds) ||
          std::is_permutation(loaded.begin(), loaded.end(), saved.begin()));
}

constexpr const char* kBytes = "$bytes";

void wrap_bytes(nlohmann::json& json) {
  if (json.is_string() && !is_utf8(json.get_ref<const std::string&>()))
    json = {{kBytes, detail::save(json.get<std::string>())}};
  else if (json.is_structured())
    std::for_each(json.begin(), json.end(), wrap_bytes);
}

void unwrap_bytes(nlohmann::json& json) {
  if (json.is_object() && json.size() == 1 && json.contains(kBytes))
    json = detail::load<std::string>(json[kBytes]);
  else if (json.is_structured())
    std::for_each(json.begin(), json.end(), unwrap_bytes);
}

}  // namespace

// RapidCheck prints a pointer's address after what it points to, and that differs in every run.
std::string steadily_shown(const detail::Any& value) {
  std::string text = detail::shown(value);
  for (std::size_t at = text.find(" (0x"); at != std::string::npos;
       at = text.find(" (0x", at + 1)) {
    const std::size_t end = text.find_first_not_of("0123456789abcdef", at + 4);
    if (end != std::string::npos && text[end] == ')' && end - at > 9) text.erase(at, end + 1 - at);
  }
  return text;
}

std::string json_text_of(nlohmann::json json) {
  wrap_bytes(json);
  return json.dump();
}

detail::Any from_json_text(const std::string& type, const std::string& text) {
  const detail::Codec* codec = codec_of(type);
  if (codec == nullptr) throw std::invalid_argument("that type has no JSON form");
  nlohmann::json json = nlohmann::json::parse(text);
  unwrap_bytes(json);
  detail::Any loaded = codec->load(json);
  if (!holds(codec->save(loaded), json)) throw std::invalid_argument("it would change on loading");
  return loaded;
}

std::string json_of(const detail::Any& value) {
  const std::string type = detail::type_of(value);
  const detail::Codec* codec = codec_of(type);
  // An unordered container may print in another order.
  const auto sorted = [](std::string text) {
    std::ranges::sort(text);
    return text;
  };
  try {
    const std::string json = codec == nullptr ? "" : json_text_of(codec->save(value));
    return !json.empty() && sorted(steadily_shown(from_json_text(type, json))) ==
                                sorted(steadily_shown(value))
               ? json
               : "";
  } catch (...) {
    return "";
  }
}

std::string best_text(const std::string& printed, const std::string& precise,
                      const std::string& json) {
  if (is_readable(printed) && printed == precise) return printed;
  return json.empty() ? precise : json;
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

void add_codec(const std::string& type, Codec codec) {
  codecs().insert_or_assign(type, std::move(codec));
}

bool is_text(const std::string& bytes) { return is_utf8(bytes); }

nlohmann::json record_draws(const std::function<void()>& make) {
  nlohmann::json values = nlohmann::json::array();
  with_draws(
      [&](const rc::Gen<Any>& gen, Handler& outer) {
        Any value = outer.onGenerate(gen);
        const Codec* codec = codec_of(type_of(value));
        if (codec == nullptr) values = nullptr;
        if (codec != nullptr && !values.is_null()) values.push_back(codec->save(value));
        return value;
      },
      make);
  return values;
}

void replay_draws(const nlohmann::json& values, const std::function<void()>& make) {
  std::size_t next = 0;
  with_draws(
      [&](const rc::Gen<Any>& gen, Handler& /*outer*/) {
        if (next == values.size()) throw std::invalid_argument("a command now draws more values");
        return from_json_text(type_of(gen(rc::Random(), rc::kNominalSize).value()),
                              json_text_of(values.at(next++)));
      },
      make);
  if (next < values.size()) throw std::invalid_argument("a command now draws fewer values");
}

}  // namespace crosscheck::detail
