// Saved cases: <id>.in, with the answer in <id>.ans and the origin in <id>.toml.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "crosscheck/files.hpp"
#include "harness/support/files.hpp"

namespace crosscheck {

struct Origin {
  std::string profile = {};
  std::string solver = {};
  std::string kind = {};
  std::string seed = {};
};

struct SavedCase {
  std::string id;
  std::string path;  // Where it is, or for a shipped case a name to show.
  bool on_disk = true;
  std::string text = {};
  std::optional<std::string> answer = {};
  Origin origin = {};
  std::string damage = {};  // If not empty, why it cannot be used.
};

// The id of a case that nobody has named.
std::string id_of(std::string_view canonical_text);

class Corpus {
 public:
  Corpus(fs::path folder, Files shipped) : folder_(std::move(folder)), shipped_(shipped) {}

  const fs::path& folder() const { return folder_; }
  fs::path path_of(const std::string& id) const { return folder_ / (id + ".in"); }

  // The folder's cases and the shipped ones, by id.
  std::vector<SavedCase> load() const;

  // A file, an id, or the start of just one id.
  SavedCase find(const std::string& wanted) const;

  // Returns whether it is new. A case that is there already is left as it is.
  bool save(const std::string& id, const std::string& text,
            const std::optional<std::string>& answer, const Origin& origin) const;
  void remove(const std::string& id) const;

 private:
  fs::path folder_;
  Files shipped_;
};

// An input file, with the .ans or .out and the .toml beside it.
SavedCase load_case(const fs::path& file, std::string id);

// Every .in file below a folder. The id is its path from there, without the ending.
std::vector<SavedCase> load_folder(const fs::path& folder);

}  // namespace crosscheck
