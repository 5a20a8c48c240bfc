#include "harness/library/saved/given_case.hpp"

#include <fmt/format.h>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"

namespace crosscheck::library {

std::optional<GivenCase> given_case() {
  const std::string text(trim(environment("CROSSCHECK_CASE")));
  if (text.empty()) return std::nullopt;
  if (!text.starts_with('{'))
    return GivenCase{fs::path(text.ends_with(".json") ? text : text + ".json").stem().string()};
  GivenCase given;
  Json json;
  try {
    json = parse_json(text);
    given = {load_text(json.at("id")), load_text(json.at("folder"))};
  } catch (const std::exception& error) {
    throw UserError(
        fmt::format("CROSSCHECK_CASE is not a whole case; copy all of its line: {}", error.what()));
  }
  for (const std::string& name : {given.id, given.folder}) {
    if (name.empty() || name.starts_with('.') ||
        name.find_first_of(std::string("/\0", 2)) != std::string::npos)
      throw UserError(
          fmt::format("CROSSCHECK_CASE has {}, which is no name for a file", quote(name)));
  }
  json.erase("id");
  json.erase("folder");
  const CaseFile file{from_start(corpus_folder()) / given.folder / (given.id + ".json"),
                      std::move(json)};
  file.drawn();
  create_file(file.path, file.text());
  return given;
}

std::optional<std::string> text_to_give(const CaseFile& file) {
  constexpr std::size_t kMostBytes = 50'000;
  Json json{{"folder", save_text(file.path.parent_path().filename().string())},
            {"id", save_text(file.path.stem().string())}};
  json.update(file.json);
  // A log may change what is not ASCII, or take text for a workflow command or for markup.
  const std::string text =
      replace_all(replace_all(json.dump(-1, ' ', true), "##[", "#\\u0023["), "<?", "<\\u003f");
  return text.size() <= kMostBytes ? std::optional(text) : std::nullopt;
}

}  // namespace crosscheck::library
