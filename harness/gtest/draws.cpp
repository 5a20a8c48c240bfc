#include "harness/gtest/draws.hpp"

#include <fmt/format.h>

#include "harness/support/text.hpp"

namespace crosscheck {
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

// As far as the path goes. It is cut where the generator, which may have changed, has no such
// shrink.
Tree walk(Tree tree, std::vector<std::size_t>& path) {
  for (std::size_t step = 0; step < path.size(); ++step) {
    if (auto next = rc::seq::at(tree.shrinks(), path[step]))
      tree = std::move(*next);
    else
      path.resize(step);
  }
  return tree;
}

}  // namespace

namespace detail {

void add_codec(const std::string& type, Codec codec) { codecs().insert_or_assign(type, codec); }

bool is_text(const std::string& bytes) { return is_utf8(bytes); }

}  // namespace detail

void describe(const detail::Any& value, Draw& draw) {
  draw.type = detail::type_of(value);
  draw.shown = steadily_shown(value);
  draw.json.clear();
  const detail::Codec* codec = codec_of(draw.type);
  if (codec == nullptr) return;
  try {
    const std::string json = codec->save(value).dump();
    // An unordered container may print in another order.
    const auto sorted = [](std::string text) {
      std::ranges::sort(text);
      return text;
    };
    if (sorted(steadily_shown(codec->load(nlohmann::json::parse(json)))) == sorted(draw.shown))
      draw.json = json;
  } catch (const std::exception&) {
    return;
  }
}

detail::Any Drawer::as_saved(const Draw& saved, detail::Any value) {
  const std::string type = detail::type_of(value);
  const detail::Codec* codec = saved.json.empty() ? nullptr : codec_of(type);
  if (codec == nullptr && type == saved.type && saved.json.empty() &&
      steadily_shown(value) == saved.shown)
    return value;
  try {
    const auto json = codec == nullptr ? nlohmann::json() : nlohmann::json::parse(saved.json);
    if (codec != nullptr) {
      detail::Any loaded = codec->load(json);
      if (holds(codec->save(loaded), json)) return loaded;
    }
  } catch (const std::exception& error) {
    stale = fmt::format(" ({})", error.what());
  }
  stale = saved.json.empty() ? fmt::format("draw {} was {}, and is now {}", next_,
                                           quote(saved.shown), quote(steadily_shown(value)))
                             : fmt::format("draw {} was saved as {}, which is no value of {}{}",
                                           next_, quote(saved.json), type, stale);
  throw Enough{};
}

detail::Any Drawer::draw(const rc::Gen<detail::Any>& gen) {
  const rc::Random random = random_.split();
  const std::size_t index = next_++;
  if (!keeps_trees) return gen(random, plan_.size).value();

  const Draw* planned = index < plan_.draws.size() ? &plan_.draws[index] : nullptr;
  Draw made{planned == nullptr ? std::vector<std::size_t>() : planned->path, gen.name()};
  if (index == trees.size()) trees.push_back(walk(gen(random, plan_.size), made.path));
  detail::Any value = trees[index].value();
  if (plan_.saved && planned != nullptr) value = as_saved(*planned, std::move(value));
  if (tell) {
    describe(value, made);
    tell(made);
  }
  if (next_ == most_draws) throw Enough{};
  return value;
}

}  // namespace crosscheck
