#include "harness/check/corpus/case_files.hpp"

#include <fmt/format.h>

#include <set>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/problem/toml.hpp"

namespace crosscheck {
namespace {

constexpr int kFormatVersion = 1;
constexpr const char* kIrregular = ": not a regular file, or a link to none";

// Reading a FIFO would wait for ever.
std::string read_regular(const fs::path& file) {
  if (!is_file(file)) throw UserError(file.string() + kIrregular);
  return read_file(file);
}

}  // namespace

// Keys that are not known are let be, so that a later release can add some.
Origin read_origin(const std::string& bytes, const std::string& file) {
  const TomlTable table = TomlTable::parse(decode_text(bytes), file);
  if (table.number("format").value_or(kFormatVersion) > kFormatVersion)
    table.fail("format", "a newer crosscheck wrote this case", "upgrade crosscheck to use it");
  return {table.text("profile"), table.text("solver"),    table.text("kind"),    table.text("seed"),
          table.text("problem"), table.text("generator"), table.text("legality")};
}

std::string write_origin(const Origin& origin) {
  std::string text = fmt::format("format = {}\n", kFormatVersion);
  for (const auto& [key, value] : {std::pair("profile", origin.profile),
                                   {"solver", origin.solver},
                                   {"kind", origin.kind},
                                   {"seed", origin.seed},
                                   {"problem", origin.problem},
                                   {"generator", origin.generator},
                                   {"legality", origin.legality}}) {
    if (!value.empty()) text += fmt::format("{} = {}\n", key, toml_string(value));
  }
  return text;
}

std::string id_of(std::string_view canonical_text) {
  return fmt::format("{:012x}", hash_text(canonical_text) >> 16);
}

bool tests_a_validator(const std::string& path) {
  return has_any("/" + path, {"/invalid_input/", "/invalid_inputs/", "/invalid_output/",
                              "/invalid_outputs/", "/invalid_answer/", "/valid_output/"});
}

bool has_ending(const fs::path& file, std::string_view ending) {
  return lower_case(file.extension()) == ending;
}

fs::path beside(const fs::path& input, const std::string& ending) {
  std::string spelled = ending;
  for (std::size_t upper = 1; upper <= ending.size(); ++upper) {
    if (fs::path file = fs::path(input).replace_extension(spelled); is_entry(file)) return file;
    spelled[upper] = static_cast<char>(std::toupper(spelled[upper]));
  }
  return fs::path(input).replace_extension(ending);
}

SavedCase load_case(const fs::path& file, std::string id) {
  SavedCase saved{std::move(id), file == "-" ? "standard input" : file.string()};
  try {
    saved.text = decode_text(read_file(file));
    if (!has_ending(file, ".in")) return saved;
    for (const char* ending : {".out", ".ans"}) {
      if (const fs::path answer = beside(file, ending); is_entry(answer))
        saved.answer = decode_text(read_regular(answer));
    }
    if (const fs::path origin = beside(file, ".toml");
        is_entry(origin) && origin.stem() != "problem")
      saved.origin = read_origin(read_regular(origin), origin);
  } catch (const UserError& error) {
    saved.damage = error.what();
  }
  return saved;
}

std::vector<SavedCase> load_folder(const fs::path& folder, std::vector<std::string>* strays) {
  std::vector<SavedCase> cases;
  std::set<std::string> stems;
  std::vector<fs::path> others;
  for (const fs::path& file : files_below(folder)) {
    const std::string name = file.filename();
    const std::string id = file.lexically_relative(folder).replace_extension();
    // What macOS and Emacs leave beside a file.
    if (name.starts_with("._") || name.starts_with(".#")) continue;
    if (!has_ending(file, ".in")) {
      if (!name.starts_with('.') && !lower_case(name).starts_with("readme")) others.push_back(file);
      continue;
    }
    stems.insert(file.parent_path() / file.stem());
    SavedCase saved = is_file(file)
                          ? load_case(file, id)
                          : SavedCase{.id = id, .path = file, .damage = file.string() + kIrregular};
    // Another run may have just replaced it with a smaller one.
    if (saved.damage.empty() || is_entry(file)) cases.push_back(std::move(saved));
  }
  for (const fs::path& file : others) {
    const bool companion =
        has_ending(file, ".ans") || has_ending(file, ".out") || has_ending(file, ".toml");
    if (strays != nullptr && !(companion && stems.contains(file.parent_path() / file.stem())) &&
        is_entry(file))
      strays->push_back(file.lexically_relative(folder));
  }
  return cases;
}

// The .in file is what makes a case exist, so it is written last and removed first.
void remove_case(const fs::path& input) {
  std::error_code error;
  fs::remove(input, error);
  if (error) throw UserError(fmt::format("cannot remove {}: {}", input.string(), error.message()));
  for (const char* ending : {".ans", ".out", ".toml"}) fs::remove(beside(input, ending), error);
}

}  // namespace crosscheck
