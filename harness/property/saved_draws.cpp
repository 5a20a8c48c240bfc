#include "harness/property/saved_draws.hpp"

#include <fmt/format.h>

#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/hash.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Format 2 added each draw's `name` or `generator`, `test`, and {"$bytes": [...]} in a value.
constexpr int kFormat = 2;

// Copying and printing JSON recurse.
bool shallow(int depth, nlohmann::json::parse_event_t /*event*/, nlohmann::json& /*parsed*/) {
  if (depth > 200) throw std::invalid_argument("it is nested too deeply");
  return true;
}

nlohmann::json parse_saved(const fs::path& file) {
  return nlohmann::json::parse(decode_text(read_file(file)), shallow);
}

nlohmann::json key_of(const fs::path& file, const char* key) {
  try {
    return parse_saved(file).at(key);
  } catch (const std::exception&) {
    return nullptr;
  }
}

}  // namespace

std::string test_that_saved(const fs::path& file) {
  const nlohmann::json test = key_of(file, "test");
  return test.is_string() ? test.get<std::string>() : "";
}

bool is_of_format_1(const fs::path& file) { return key_of(file, "format") == 1; }

DrawnCase load_draws(const fs::path& file) {
  try {
    const nlohmann::json json = parse_saved(file);
    if (json.at("format") != 1 && json.at("format") != kFormat)
      throw UserError(fmt::format("{} has format {}, and this release reads 1 to {}", file.string(),
                                  quote(json.at("format").dump()), kFormat));
    DrawnCase drawn{std::stoull(json.at("seed").get<std::string>()),
                    json.at("case"),
                    json.at("size"),
                    {},
                    true};
    if (drawn.size < 0 || !json.at("draws").is_array())
      throw std::invalid_argument("its size is negative, or its draws are not a list");
    for (const nlohmann::json& one : json.at("draws")) {
      Draw& draw = drawn.draws.emplace_back(
          Draw{.name = detail::load<std::string>(one.value("name", nlohmann::json(""))),
               .generator = one.value("generator", ""),
               .type = one.at("type")});
      if (one.contains("value")) {
        draw.json = one.at("value").dump();
      } else {
        one.at("path").get_to(draw.path);
        draw.shown = detail::load<std::string>(one.at("shown"));
      }
    }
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
  for (const Draw& draw : drawn.draws) {
    nlohmann::json one{{"type", draw.type}};
    if (!draw.name.empty()) one["name"] = detail::save(draw.name);
    if (!draw.generator.empty()) one["generator"] = draw.generator;
    if (draw.json.empty())
      one.update({{"path", draw.path}, {"shown", detail::save(draw.shown)}});
    else
      one["value"] = nlohmann::json::parse(draw.json);
    lines.push_back("\n    " + one.dump());
  }
  const std::string draws = join(lines, ",");
  const fs::path file = folder / fmt::format("{:012x}.json", hash_text(draws) >> 16);
  return {file,
          create_file(
              file,
              fmt::format("{{\n  \"format\": {},\n{}  \"kind\": \"{}\",\n  \"seed\": \"{}\",\n  "
                          "\"case\": {},\n  \"size\": {},\n  \"draws\": [{}\n  ]\n}}\n",
                          kFormat,
                          test.empty() ? "" : fmt::format("  \"test\": {},\n", json_text_of(test)),
                          name_of(verdict), drawn.seed, drawn.number, drawn.size, draws))};
}

}  // namespace crosscheck
