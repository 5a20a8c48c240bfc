#include "harness/programs/toolchain/modules.hpp"

#include <algorithm>
#include <deque>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

bool defines_main(const std::string& text) {
  for (std::size_t at = 0; (at = find_name(text, "main", at)) != std::string::npos;) {
    if (trim(std::string_view(text).substr(at += 4)).starts_with('(')) return true;
  }
  return false;
}

// What stands in quotes after each #include.
std::vector<fs::path> own_includes(const std::string& text) {
  std::vector<fs::path> names;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t open = line.find('"') + 1;
    if (trim(line).starts_with('#') && has_any(line, {"include"}) && open > 0)
      names.emplace_back(line.substr(open, line.find('"', open) - open));
  }
  return names;
}

// A script names what it uses in an import. In other languages, a module has no main.
bool uses(const std::string& user, const fs::path& module, const std::string& modules_text,
          const Language& language) {
  const std::string name =
      module.stem() == "__init__" ? module.parent_path().filename() : module.stem();
  if (language.imports.empty()) return !defines_main(modules_text) && has_name(user, name);
  return std::ranges::any_of(split_lines(user), [&](std::string_view line) {
    return has_any_of(line, language.imports) && has_name(line, name);
  });
}

}  // namespace

bool is_header(const fs::path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp" || file.extension() == ".hh";
}

std::vector<fs::path> linked_modules(const fs::path& file, const std::string& text,
                                     const Language& language) {
  std::vector<fs::path> modules;
  std::vector<fs::path> included{fs::absolute(file).lexically_normal()};
  std::deque<std::pair<fs::path, std::string>> waiting{{included[0], text}};
  for (; language.preprocessor && !waiting.empty(); waiting.pop_front()) {
    for (const fs::path& name : own_includes(waiting.front().second)) {
      const fs::path header = (waiting.front().first.parent_path() / name).lexically_normal();
      if (!is_file(header) || std::ranges::contains(included, header)) continue;
      waiting.emplace_back(included.emplace_back(header), read_file(header));
      for (const std::string& ending : language.extensions) {
        const fs::path source = fs::path(header).replace_extension(ending);
        if (is_header(header) && is_file(source) && !defines_main(read_file(source)) &&
            !has_any(join(language.flags, " "), {source.filename().string()}))
          waiting.emplace_back(modules.emplace_back(source), read_file(source));
      }
    }
  }
  std::erase_if(modules, [&](const fs::path& one) { return std::ranges::contains(included, one); });
  return modules;
}

SortedSources sort_sources(const std::vector<fs::path>& sources,
                           const std::vector<Language>& languages) {
  std::vector<std::string> texts(sources.size());
  std::ranges::transform(sources, texts.begin(), read_file);
  const auto is_main = [](const fs::path& file) {
    return lower_case(file.stem()) == "main" || lower_case(file.stem()) == "solution";
  };
  SortedSources sorted;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    bool is_used = false;
    for (std::size_t user = 0; user < sources.size() && lower_case(sources[i].stem()) != "main";
         ++user)
      is_used |= user != i && sources[user].extension() == sources[i].extension() &&
                 uses(texts[user], sources[i], texts[i], *language_of(languages, sources[i]));
    (is_used ? sorted.modules : sorted.programs).push_back(sources[i]);
  }
  if (sorted.programs.empty()) return {sources};
  if (std::ranges::count_if(sorted.programs, is_main) == 1) {
    std::ranges::remove_copy_if(sorted.programs, std::back_inserter(sorted.unused), is_main);
    std::erase_if(sorted.programs, std::not_fn(is_main));
  }
  return sorted;
}

}  // namespace crosscheck
