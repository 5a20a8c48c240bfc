#include "harness/gtest/saved_draws.hpp"

#include <fmt/format.h>

#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"
#include "harness/support/hash.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr int kFormat = 1;

// Copying and printing JSON recurse.
bool shallow(int depth, nlohmann::json::parse_event_t /*event*/, nlohmann::json& /*parsed*/) {
  if (depth > 200) throw std::invalid_argument("it is nested too deeply");
  return true;
}

}  // namespace

std::vector<fs::path> saved_draws_in(const fs::path& folder) {
  std::vector<fs::path> files = files_below(folder);
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".json"; });
  return files;
}

DrawnCase load_draws(const fs::path& file) {
  try {
    const auto json = nlohmann::json::parse(decode_text(read_file(file)), shallow);
    if (json.at("format") != kFormat)
      throw UserError(fmt::format("{} has format {}, and this release reads {}", file.string(),
                                  quote(json.at("format").dump()), kFormat));
    DrawnCase drawn{std::stoull(json.at("seed").get<std::string>()),
                    json.at("case"),
                    json.at("size"),
                    {},
                    true};
    if (drawn.size < 0 || !json.at("draws").is_array())
      throw std::invalid_argument("its size or its draws are not of the right kind");
    for (const nlohmann::json& one : json.at("draws")) {
      if (one.contains("value"))
        drawn.draws.push_back({.type = one.at("type"), .json = one.at("value").dump()});
      else
        drawn.draws.push_back({.path = one.at("path"),
                               .type = one.at("type"),
                               .shown = detail::load<std::string>(one.at("shown"))});
    }
    return drawn;
  } catch (const UserError&) {
    throw;
  } catch (const std::exception& error) {
    throw UserError(
        fmt::format("{} is damaged, and is left as it is: {}", file.string(), error.what()));
  }
}

fs::path save_draws(const fs::path& folder, const DrawnCase& drawn, Verdict verdict) {
  std::vector<std::string> lines;
  for (const Draw& draw : drawn.draws) {
    nlohmann::json one{{"type", draw.type}};
    if (draw.json.empty())
      one.update({{"path", draw.path}, {"shown", detail::save(draw.shown)}});
    else
      one["value"] = nlohmann::json::parse(draw.json);
    lines.push_back("\n    " + one.dump());
  }
  const std::string draws = join(lines, ",");
  fs::path file = folder / fmt::format("{:012x}.json", hash_text(draws) >> 16);
  create_file(file,
              fmt::format("{{\n  \"format\": {},\n  \"kind\": \"{}\",\n  \"seed\": \"{}\",\n  "
                          "\"case\": {},\n  \"size\": {},\n  \"draws\": [{}\n  ]\n}}\n",
                          kFormat, name_of(verdict), drawn.seed, drawn.number, drawn.size, draws));
  return file;
}

}  // namespace crosscheck
