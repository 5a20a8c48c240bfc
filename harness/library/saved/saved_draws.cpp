#include "harness/library/saved/saved_draws.hpp"

#include <fmt/format.h>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

// Format 2 added each draw's `name` or `generator`, `test`, and {"$bytes": [...]} in a value.
// Format 3 added each draw's `choices`, and leaves out an empty `path`.
// Format 4 saves enumerators and alternatives by name, has values for more types, and added
// `usual_size` and the other keys of the origin. A real argument's choices changed.
constexpr int kFormat = 4;

constexpr std::array kOriginKeys{
    std::pair{"test", &Origin::test}, std::pair{"property", &Origin::property},
    std::pair{"variant", &Origin::variant}, std::pair{"compiler", &Origin::compiler}};

Json parse_saved(const fs::path& file) { return parse_json(decode_text(read_file(file))); }

}  // namespace

Origin origin_of(const fs::path& file) {
  Origin origin;
  try {
    const Json json = parse_saved(file);
    for (const auto& [key, member] : kOriginKeys)
      origin.*member = load_text(json.value(key, Json("")));
  } catch (const std::exception&) {
    return {};
  }
  return origin;
}

bool is_of_format_1(const fs::path& file) {
  try {
    return parse_saved(file).at("format") == 1;
  } catch (const std::exception&) {
    return false;
  }
}

DrawnCase load_draws(const fs::path& file) {
  try {
    const Json json = parse_saved(file);
    if (std::ranges::count(std::array<Json, kFormat>{1, 2, 3, 4}, json.at("format")) == 0)
      throw UserError(fmt::format("{} has format {}, and this release reads 1 to {}", file.string(),
                                  quote(json.at("format").dump()), kFormat));
    DrawnCase drawn{std::stoull(json.at("seed").get<std::string>()),
                    json.at("case"),
                    json.at("size"),
                    {},
                    true};
    drawn.usual_size = json.value("usual_size", INT_MAX);
    if (std::min(drawn.size, drawn.usual_size) < 0 || !json.at("draws").is_array())
      throw std::invalid_argument("its size is negative, or its draws are not a list");
    Choices choices = no_choices(drawn.size);
    for (const Json& one : json.at("draws")) {
      Draw& draw = drawn.draws.emplace_back(Draw{.name = load_text(one.value("name", Json(""))),
                                                 .generator = one.value("generator", ""),
                                                 .type = one.at("type")});
      draw.has_choices = one.contains("choices");
      const auto own = parse_choices(one.value("choices", "()"), 1);
      if (!own) throw std::invalid_argument("the choices of a draw are not a tree of numbers");
      choices.insert(choices.end(), own->begin(), own->end());
      if (one.contains("path") || !(draw.has_choices || one.contains("value")))
        one.at("path").get_to(draw.path);
      if (one.contains("value")) {
        draw.text = draw.json = one.at("value").dump();
      } else {
        draw.text = draw.shown = load_text(one.at("shown"));
      }
    }
    drawn.has_stock_arguments = json.at("format") < 4;
    // Format 1 has neither names nor generators.
    drawn.matching.is_by_position = !drawn.draws.empty() && drawn.draws[0].identity().empty();
    if (can_record() && std::ranges::any_of(drawn.draws, &Draw::has_choices))
      drawn.choices = std::move(choices);
    return drawn;
  } catch (const UserError&) {
    throw;
  } catch (const std::exception& error) {
    throw UserError(
        fmt::format("{} is damaged, and is left as it is: {}", file.string(), error.what()));
  }
}

SavedDraws save_draws(const fs::path& folder, const DrawnCase& drawn, Verdict verdict,
                      const Origin& origin) {
  std::vector<std::string> lines;
  std::string identity;  // A value has one file, whatever choices made it.
  const std::vector<Place> trees =
      drawn.choices.empty() ? std::vector<Place>() : children_of(drawn.choices, 0);
  for (const Draw& draw : drawn.draws) {
    Json one{{"type", draw.type}};
    if (!draw.name.empty()) one["name"] = save_text(draw.name);
    if (!draw.generator.empty()) one["generator"] = draw.generator;
    const bool has_choices = lines.size() < trees.size();
    if (draw.json.empty())
      one["shown"] = save_text(draw.shown);
    else
      one["value"] = parse_json(draw.json);
    if (draw.json.empty() && (!has_choices || !draw.path.empty())) one["path"] = draw.path;
    const std::string without_choices = one.dump();
    if (has_choices && !draw.path.empty()) one["path"] = draw.path;
    if (has_choices) one["choices"] = text_of(drawn.choices, trees[lines.size()]);
    identity += draw.json.empty() ? one.dump() : without_choices;
    lines.push_back("\n    " + one.dump());
  }
  const std::string draws = join(lines, ",");
  const fs::path file = folder / fmt::format("{:012x}.json", hash_text(identity) >> 16);
  std::string head;
  for (const auto& [key, member] : kOriginKeys) {
    if (!(origin.*member).empty())
      head += fmt::format("  \"{}\": {},\n", key, save_text(origin.*member).dump());
  }
  head +=
      fmt::format("  \"kind\": \"{}\",\n  \"seed\": \"{}\",\n  \"case\": {},\n  \"size\": {},\n",
                  name_of(verdict), drawn.seed, drawn.number, drawn.size);
  if (drawn.is_large()) head += fmt::format("  \"usual_size\": {},\n", drawn.usual_size);
  return {file,
          create_file(file, fmt::format("{{\n  \"format\": {},\n{}  \"draws\": [{}\n  ]\n}}\n",
                                        kFormat, head, draws))};
}

}  // namespace crosscheck::library
