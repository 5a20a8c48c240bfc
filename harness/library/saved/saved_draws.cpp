#include "harness/library/saved/saved_draws.hpp"

#include <fmt/format.h>

#include <climits>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"

namespace crosscheck::library {
namespace {

// Format 2 added each draw's `name` or `generator`, `test`, and {"$bytes": [...]} in a value.
// Format 3 added each draw's `choices`, and leaves out an empty `path`.
// Format 4 saves enumerators and alternatives by name, has values for more types, and added
// `usual_size` and the other keys of the origin. A real argument's choices changed.
constexpr int kFormat = 4;

constexpr std::array kOriginKeys{
    std::pair{"test", &Origin::test},           std::pair{"property", &Origin::property},
    std::pair{"variant", &Origin::variant},     std::pair{"compiler", &Origin::compiler},
    std::pair{"parameter", &Origin::parameter}, std::pair{"kind", &Origin::kind}};

[[noreturn]] void refuse_damaged(const fs::path& file, const std::exception& error) {
  throw UserError(
      fmt::format("{} is damaged, and is left as it is: {}", path_text(file), error.what()));
}

// A file that is written by hand may have only a list of values.
Json draws_in(const Json& json) {
  if (json.contains("draws")) return json["draws"];
  if (!json.contains("values") || json["values"].empty())
    throw std::invalid_argument(R"(it has no "values" and no "draws")");
  Json draws = Json::array();
  for (const Json& value : json["values"].get_ref<const Json::array_t&>())
    draws.push_back({{"value", value}});
  return draws;
}

Draw load_draw(const Json& json, Choices& choices) {
  Draw draw{.name = load_text(json.value("name", Json(""))),
            .generator = json.value("generator", ""),
            .type = plain_type(json.value("type", ""))};
  draw.has_choices = json.contains("choices");
  const auto own = parse_choices(json.value("choices", "()"), 1);
  if (!own) throw std::invalid_argument("the choices of a draw are not a tree of numbers");
  choices.append_range(*own);
  if (json.contains("path") || !(draw.has_choices || json.contains("value")))
    json.at("path").get_to(draw.path);
  if (json.contains("value")) {
    draw.text = draw.json = json["value"].dump();
  } else {
    draw.text = draw.shown = load_text(json.at("shown"));
  }
  return draw;
}

}  // namespace

CaseFile read_case(const fs::path& file) {
  const std::string bytes = read_file(file);
  try {
    return {file, parse_json(decode_text(bytes))};
  } catch (const std::exception& error) {
    refuse_damaged(file, error);
  }
}

Origin CaseFile::origin() const {
  Origin origin;
  try {
    for (const auto& [key, member] : kOriginKeys)
      origin.*member = load_text(json.value(key, Json("")));
  } catch (const std::exception&) {
    return {};
  }
  return origin;
}

Origin origin_of(const fs::path& file) {
  try {
    return read_case(file).origin();
  } catch (const UserError&) {
    return {};
  }
}

bool is_of_format_1(const fs::path& file) {
  try {
    return read_case(file).json.at("format") == 1;
  } catch (const std::exception&) {
    return false;
  }
}

DrawnCase CaseFile::drawn() const {
  try {
    const Json format = json.value("format", Json(kFormat));
    if (!std::ranges::contains(std::array<Json, kFormat>{1, 2, 3, 4}, format))
      throw UserError(fmt::format("{} has format {}, and this release reads 1 to {}",
                                  path_text(path), quote(format.dump()), kFormat));
    DrawnCase loaded{.seed = std::stoull(json.value("seed", "0")),
                     .number = json.value("case", std::uint64_t{0}),
                     .size = json.value("size", rc::kNominalSize),
                     .saved = true,
                     .has_stock_arguments = format < 4,
                     .usual_size = json.value("usual_size", INT_MAX)};
    const Json draws = draws_in(json);
    if (std::min(loaded.size, loaded.usual_size) < 0 || !draws.is_array())
      throw std::invalid_argument("its size is negative, or its draws are not a list");
    Choices choices = no_choices(loaded.size);
    for (const Json& one : draws) loaded.draws.push_back(load_draw(one, choices));
    // Format 1 has neither names nor generators.
    loaded.matching.is_by_position = !loaded.draws.empty() && loaded.draws[0].identity().empty();
    if (can_record() && std::ranges::any_of(loaded.draws, &Draw::has_choices))
      loaded.choices = std::move(choices);
    return loaded;
  } catch (const UserError&) {
    throw;
  } catch (const std::exception& error) {
    refuse_damaged(path, error);
  }
}

// Each key has a line, and so has each draw.
std::string CaseFile::text() const {
  std::vector<std::string> lines;
  for (const auto& item : json.items()) {
    std::string value = item.value().dump();
    if (item.key() == "draws" && item.value().is_array()) {
      std::vector<std::string> draws;
      for (const Json& draw : item.value()) draws.push_back("\n    " + draw.dump());
      value = "[" + join(draws, ",") + "\n  ]";
    }
    lines.push_back(fmt::format("  {}: {}", Json(item.key()).dump(), value));
  }
  return "{\n" + join(lines, ",\n") + "\n}\n";
}

CaseFile case_file_for(const fs::path& folder, const DrawnCase& drawn, const Origin& origin) {
  Json json{{"format", kFormat}};
  for (const auto& [key, member] : kOriginKeys) {
    if (!(origin.*member).empty()) json[key] = save_text(origin.*member);
  }
  json.update({{"seed", std::to_string(drawn.seed)}, {"case", drawn.number}, {"size", drawn.size}});
  if (drawn.is_large()) json["usual_size"] = drawn.usual_size;
  Json& draws = json["draws"] = Json::array();
  std::string identity;
  const std::vector<Place> trees =
      drawn.choices.empty() ? std::vector<Place>() : children_of(drawn.choices, 0);
  for (const Draw& draw : drawn.draws) {
    Json one{{"type", draw.type}};
    if (!draw.name.empty()) one["name"] = save_text(draw.name);
    if (!draw.generator.empty()) one["generator"] = draw.generator;
    const bool has_choices = draws.size() < trees.size();
    if (draw.json.empty())
      one["shown"] = save_text(draw.shown);
    else
      one["value"] = parse_json(draw.json);
    const std::string value_alone = one.dump();
    if (!draw.path.empty() || (draw.json.empty() && !has_choices)) one["path"] = draw.path;
    if (has_choices) one["choices"] = text_of(drawn.choices, trees[draws.size()]);
    identity += draw.json.empty() ? one.dump() : value_alone;
    draws.push_back(std::move(one));
  }
  return {folder / fmt::format("{:012x}.json", hash_text(identity) >> 16), std::move(json)};
}

}  // namespace crosscheck::library
