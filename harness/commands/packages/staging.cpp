// Puts a package's program together in the cache, as its judge would: with the rest of its folder,
// the files that are added to each solution, its constants, and its own build script.
#include <fmt/format.h>

#include "harness/commands/packages/package.hpp"
#include "harness/core/os/environment.hpp"
#include "harness/core/support/error.hpp"
#include "harness/programs/toolchain/cache.hpp"
#include "harness/programs/toolchain/modules.hpp"

namespace crosscheck {
namespace {

constexpr Limits kScriptLimits{120, 4096};

// By their names in the program's folder.
using Parts = std::map<fs::path, fs::path>;

void run_build_script(const fs::path& folder, const fs::path& named) {
  const Exit exit =
      run_command({{folder / "build"}, environment_with({}), folder}, "", kScriptLimits);
  if (!exit.clean())
    throw UserError(fmt::format("{} failed with {}\n{}", named.string(),
                                describe(exit, kScriptLimits), abridge(exit.err, 20)));
}

fs::path copy_of(const Package& package, const Parts& parts, bool has_scripts) {
  Words key{"package"};
  for (const auto& [name, file] : parts)
    key.insert(key.end(), {name, with_constants(read_file(file), package.constants)});
  return cached_build(key,
                      [&](const fs::path& folder) {
                        for (std::size_t i = 1; i < key.size(); i += 2) {
                          write_file(folder / key[i], key[i + 1]);
                          if (has_scripts)
                            fs::permissions(folder / key[i], fs::perms::owner_exec,
                                            fs::perm_options::add);
                        }
                        if (has_scripts && parts.contains("build"))
                          run_build_script(folder, parts.at("build"));
                        return Reads();
                      })
      .folder;
}

}  // namespace

std::string with_constants(std::string text, const std::map<std::string, std::string>& constants) {
  for (const auto& [name, value] : constants)
    text = replace_all(std::move(text), fmt::format("{{{{{}}}}}", name), value);
  return text;
}

std::vector<fs::path> staged(const Package& package, const fs::path& file, bool is_solution,
                             const std::vector<Language>& languages) {
  const Language* language = language_of(languages, file);
  const auto own = std::ranges::find_if(
      package.folders, [&](const auto& one) { return fs::equivalent(one.first, file); });
  const bool is_whole = own != package.folders.end();
  fs::path main = is_whole ? own->first.lexically_relative(own->second) : file.filename();
  Parts parts{{main, file}};
  for (const fs::path& part : is_whole ? files_below(own->second) : std::vector<fs::path>())
    parts[part.lexically_relative(own->second)] = part;
  if (language == nullptr && is_whole) return {copy_of(package, parts, true) / "run"};
  auto added = package.includes.find(language == nullptr ? "" : language->name);
  if (added == package.includes.end()) added = package.includes.find("default");
  const bool has_additions = is_solution && language != nullptr && added != package.includes.end();
  for (const auto& [name, part] : has_additions ? added->second : Parts()) {
    parts[name] = part;
    if (!language->preprocessor && language_of(languages, name) == language &&
        (lower_case(name.stem()) == "main" || name.stem() == "__main__" ||
         (has_any(read_file(part), {"main("}) && !has_any(read_file(file), {"main("}))))
      main = name;
  }
  const bool has_constants = std::ranges::any_of(parts, [&](const auto& part) {
    return !package.constants.empty() && has_any(read_file(part.second), {"{{"});
  });
  const bool is_copied = has_additions || has_constants;
  std::error_code error;
  // A header beside a lone source may belong to it, as testlib.h does.
  for (const auto& entry : fs::directory_iterator(
           is_copied && !is_whole ? fs::absolute(file).parent_path() : "", error)) {
    if (is_header(entry.path())) parts.try_emplace(entry.path().filename(), entry.path());
  }
  const fs::path copy = is_copied ? copy_of(package, parts, false) : "";
  std::vector<fs::path> sources{is_copied ? copy / main : file};
  for (const auto& [name, part] : parts) {
    if (const Language* its = language_of(languages, name);
        name != main && its != nullptr && its->preprocessor && language->preprocessor)
      sources.push_back(is_copied ? copy / name : fs::absolute(part));
  }
  return sources;
}

}  // namespace crosscheck
