// One case's files: <id>.in, with the answer in <id>.ans and the origin in <id>.toml. The endings
// may be in any letter case.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/core/support/files.hpp"

namespace crosscheck {

struct Origin {
  std::string profile = {};
  std::string solver = {};
  std::string kind = {};
  std::string seed = {};
  std::string problem =
      {};  // The folder of a problem that is named after it, from the case's folder.
  std::string generator = {};  // A hash of the generator from which the rules were inferred.
  std::string legality = {};   // With no description, what vouched for the input.
};

struct SavedCase {
  std::string id;
  std::string path;  // Where it is, or for a shipped case a name to show.
  bool on_disk = true;
  std::string text = {};
  std::optional<std::string> answer = {};
  Origin origin = {};
  std::string damage = {};  // If not empty, why it cannot be used.
  bool in_corpus = false;
  bool foreign = false;  // The damage is that it belongs to another problem.
};

// The id of a case that nobody has named.
std::string id_of(std::string_view canonical_text);

// A Kattis package keeps tests for its validators beside those for submissions.
bool tests_a_validator(const std::string& path);

bool has_ending(const fs::path& file, std::string_view ending);

// The file beside an input that has this ending. It is in lower case unless another exists.
fs::path beside(const fs::path& input, const std::string& ending);

Origin read_origin(const std::string& bytes, const std::string& file);
std::string write_origin(const Origin& origin);

// An input file, with the .ans or .out and the .toml beside it.
SavedCase load_case(const fs::path& file, std::string id);

// Every .in file below a folder. The id is its path from there, without the ending. Files that are
// part of no case are added to `strays`.
std::vector<SavedCase> load_folder(const fs::path& folder,
                                   std::vector<std::string>* strays = nullptr);

void remove_case(const fs::path& input);

}  // namespace crosscheck
