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
// Format 4 saves enumerators by name, and has values for more types. A real argument's choices
// changed.
constexpr int kFormat = 4;

Json parse_saved(const fs::path& file) { return parse_json(decode_text(read_file(file))); }

Json key_of(const fs::path& file, const char* key) {
  try {
    return parse_saved(file).at(key);
  } catch (const std::exception&) {
    return nullptr;
  }
}

}  // namespace

std::string test_that_saved(const fs::path& file) {
  const Json test = key_of(file, "test");
  return test.is_string() ? test.get<std::string>() : "";
}

bool is_of_format_1(const fs::path& file) { return key_of(file, "format") == 1; }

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
    if (drawn.size < 0 || !json.at("draws").is_array())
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
      if (one.contains("value")) {
        draw.json = one.at("value").dump();
      } else {
        if (!draw.has_choices || one.contains("path")) one.at("path").get_to(draw.path);
        draw.shown = load_text(one.at("shown"));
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
                      const std::string& test) {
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
    if (has_choices) one["choices"] = text_of(drawn.choices, trees[lines.size()]);
    identity += draw.json.empty() ? one.dump() : without_choices;
    lines.push_back("\n    " + one.dump());
  }
  const std::string draws = join(lines, ",");
  const fs::path file = folder / fmt::format("{:012x}.json", hash_text(identity) >> 16);
  return {
      file,
      create_file(
          file,
          fmt::format("{{\n  \"format\": {},\n{}  \"kind\": \"{}\",\n  \"seed\": \"{}\",\n  "
                      "\"case\": {},\n  \"size\": {},\n  \"draws\": [{}\n  ]\n}}\n",
                      kFormat,
                      test.empty() ? "" : fmt::format("  \"test\": {},\n", save_text(test).dump()),
                      name_of(verdict), drawn.seed, drawn.number, drawn.size, draws))};
}

}  // namespace crosscheck::library
