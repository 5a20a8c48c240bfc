#include "harness/programs/toolchain/reads.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <sstream>

#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

bool is_system(const fs::path& file) {
  return file.native().starts_with("/usr/") || file.native().starts_with("/lib");
}

std::set<fs::path> entries_of(const fs::path& folder) {
  std::set<fs::path> names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error))
    names.insert(entry.path().filename());
  return names;
}

// Reading hundreds of system headers, or a large library, would slow every start.
std::string state_of(const fs::path& file) {
  constexpr std::uintmax_t kMostRead = 4 << 20;
  std::error_code error;
  if (!is_system(file) && is_file(file) && fs::file_size(file, error) <= kMostRead)
    return "text " + read_file(file);
  return file_stamp(file);
}

std::vector<std::string> prerequisites(std::string_view rule) {
  const std::string text = replace_all(std::string(rule), "$$", "$") + " ";
  std::vector<std::string> paths(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool escaped = text[i] == '\\' && (text[i + 1] == ' ' || text[i + 1] == '#');
    if (escaped || !is_space(text[i])) {
      paths.back() += text[i += escaped ? 1 : 0];
    } else if (paths.back().ends_with(':') && paths.size() == 1) {
      paths.back().clear();
    } else {
      paths.emplace_back();
    }
  }
  return paths;
}

}  // namespace

void Reads::add_listing(const std::string& listing, const fs::path& temporary) {
  constexpr std::string_view kRustVariable = "# env-dep:";
  const std::string joined = replace_all(listing, "\\\n", " ");
  for (const std::string_view line : split_lines(joined)) {
    // An archive's member is traced as lib.a(x.o) or as (lib.a)x.o.
    const std::string archive(line.starts_with('(') ? line.substr(1, line.rfind(')') - 1)
                                                    : line.substr(0, line.rfind('(')));
    std::error_code error;
    if (line.starts_with(kRustVariable)) {
      variables_.emplace(line.substr(kRustVariable.size(), line.find('=') - kRustVariable.size()));
      continue;
    }
    for (std::string& path : fs::exists(line, error) ? Words{std::string(line)}
                             : is_file(archive)      ? Words{archive}
                                                     : prerequisites(line)) {
      if (path.starts_with('/') && !path.starts_with(temporary.string()))
        files_.insert(std::move(path));
    }
  }
}

void Reads::add_command(const Words& words, const std::vector<fs::path>& search_paths) {
  std::vector<fs::path> paths = search_paths;
  for (const std::string& word : words) {
    if (const std::size_t slash = word.find('/');
        slash != std::string::npos && (slash == 0 || word[0] == '-' || word[0] == '@'))
      paths.emplace_back(word.substr(slash));
  }
  for (const fs::path& path : paths) {
    if (!path.string().starts_with("/dev/") || is_folder(path))
      (is_file(path) ? files_ : folders_).insert(path);
  }
}

void Reads::add_probes(const std::string& source) {
  for (std::size_t at = 0; (at = source.find("__has_include", at)) != std::string::npos; ++at) {
    const std::size_t start = source.find_first_of("\"<\n", at) + 1;
    probes_.insert(source.substr(start, source.find_first_of("\">\n", start) - start));
  }
}

void Reads::add(const Reads& other) {
  files_.insert(other.files_.begin(), other.files_.end());
  folders_.insert(other.folders_.begin(), other.folders_.end());
}

std::uint64_t Reads::fingerprint(std::uint64_t seed) const {
  // A file that appears in one of the folders may be found before the one that was read.
  std::set<fs::path> names(probes_.begin(), probes_.end());
  for (const fs::path file : files_) {
    seed = hash_text(state_of(file), hash_text(file.native(), seed));
    fs::path name = file.filename();
    for (fs::path above = file.parent_path(); names.insert(name), above.has_relative_path();
         above = above.parent_path())
      name = above.filename() / name;
    if (file.extension() == ".a") names.insert(file.filename().replace_extension(".so"));
  }
  for (const std::string& folder : folders_) {
    const std::set<fs::path> entries = entries_of(folder);
    for (const fs::path& name : names) {
      if (!name.empty() && (entries.contains(*name.begin()) || name.native().starts_with('.')) &&
          is_file(folder / name))
        seed = hash_text((folder / name).native(), seed);
    }
  }
  for (const std::string& name : variables_) seed = hash_text(environment(name.c_str()), seed + 1);
  return seed;
}

bool Reads::is_settled_since(fs::file_time_type start) const {
  const auto since = std::chrono::file_clock::to_sys(start).time_since_epoch();
  return std::ranges::all_of(files_, [&](const std::string& file) {
    struct stat status {};
    return stat(file.c_str(), &status) == 0 &&
           std::chrono::seconds(status.st_ctim.tv_sec) +
                   std::chrono::nanoseconds(status.st_ctim.tv_nsec) <=
               since;
  });
}

std::vector<fs::path> Reads::own_files() const {
  std::vector<fs::path> own(files_.begin(), files_.end());
  std::erase_if(own, is_system);
  return own;
}

std::string Reads::saved() const {
  std::string text;
  for (const auto* part : {&files_, &folders_, &probes_, &variables_}) {
    for (const std::string& item : *part) text += item.empty() ? "" : item + '\0';
    text += '\0';
  }
  return text;
}

Reads Reads::load(const std::string& saved) {
  Reads reads;
  std::istringstream items(saved);
  for (auto* part : {&reads.files_, &reads.folders_, &reads.probes_, &reads.variables_}) {
    for (std::string item; std::getline(items, item, '\0') && !item.empty();) part->insert(item);
  }
  return reads;
}

}  // namespace crosscheck
