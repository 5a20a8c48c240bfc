#include "harness/check/corpus/corpus.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/problem/manifest.hpp"

namespace crosscheck {
namespace {

std::vector<SavedCase> shipped_cases(Files files) {
  std::map<std::string, std::string> contents;  // By path, with the ending in lower case.
  for (const File& file : files)
    contents[fs::path(file.path).replace_extension(lower_case(fs::path(file.path).extension()))] =
        file.content;
  std::vector<SavedCase> cases;
  for (const auto& [path, content] : contents) {
    if (!path.ends_with(".in")) continue;
    SavedCase& saved = cases.emplace_back(SavedCase{
        path.substr(0, path.size() - 3), "shipped case " + path, false, decode_text(content)});
    saved.in_corpus = true;
    for (const char* ending : {".out", ".ans"}) {
      if (contents.contains(saved.id + ending))
        saved.answer = decode_text(contents.at(saved.id + ending));
    }
    try {
      if (const std::string origin = saved.id + ".toml"; contents.contains(origin))
        saved.origin = read_origin(contents.at(origin), "shipped case " + origin);
    } catch (const UserError& error) {
      saved.damage = error.what();
    }
  }
  return cases;
}

void add_warnings(const fs::path& folder, const std::vector<std::string>& strays,
                  std::vector<std::string>& warnings) {
  if (!strays.empty())
    warnings.push_back(fmt::format("not replayed, since a case is a .in file: {} in {}",
                                   abridge(join(strays, ", "), 1), folder.string()));
  std::error_code error;
  for (const auto& entry :
       fs::directory_iterator(folder.has_parent_path() ? folder.parent_path() : ".", error)) {
    const fs::path name = entry.path().filename();
    if (name != folder.filename() && lower_case(name) == lower_case(folder.filename()))
      warnings.push_back(fmt::format("{} is not replayed, since the problem is called {}",
                                     entry.path().string(), folder.filename().string()));
  }
}

}  // namespace

SavedCase Corpus::adopted(SavedCase saved) const {
  saved.in_corpus = true;
  std::error_code error;
  const fs::path other = fs::weakly_canonical(folder_ / saved.origin.problem, error);
  saved.foreign = !owner_.empty() && !saved.origin.problem.empty() &&
                  is_file(other / "problem.toml") && !fs::equivalent(other, owner_, error);
  if (saved.foreign) {
    saved.damage = fmt::format(
        "{} holds cases of another problem with the same folder name, {}; give one of them its own "
        "`name` in problem.toml, or its own --corpus",
        folder_.string(), fs::proximate(other, error).string());
  }
  return saved;
}

std::vector<SavedCase> Corpus::load(std::vector<std::string>* warnings) const {
  std::vector<std::string> strays;
  std::vector<SavedCase> cases = load_folder(folder_, &strays);
  if (warnings != nullptr) add_warnings(folder_, strays, *warnings);
  std::map<std::string, std::string> own;
  for (SavedCase& saved : cases) {
    saved = adopted(std::move(saved));
    own[saved.id] = saved.text;
  }
  for (SavedCase& saved : shipped_cases(shipped_)) {
    if (!own.contains(saved.id) || own[saved.id] != saved.text) cases.push_back(std::move(saved));
  }
  std::ranges::stable_sort(cases, {}, &SavedCase::id);
  return cases;
}

SavedCase Corpus::find(const std::string& wanted) const {
  std::error_code error;
  if (wanted != "-" && (!fs::exists(wanted, error) || is_folder(wanted))) return find_saved(wanted);
  SavedCase saved = load_case(wanted, fs::path(wanted).stem());
  return fs::equivalent(wanted, path_of(saved.id), error) ? adopted(std::move(saved)) : saved;
}

SavedCase Corpus::find_saved(const std::string& wanted) const {
  if (is_plain_name(wanted) && is_file(path_of(wanted)))
    return adopted(load_case(path_of(wanted), wanted));
  std::vector<SavedCase> cases = load();
  std::vector<std::string> ids;
  std::vector<std::string> matches;
  for (SavedCase& saved : cases) {
    if (saved.id == wanted) return std::move(saved);
    if (!wanted.empty() && saved.id.starts_with(wanted) && (ids.empty() || ids.back() != saved.id))
      matches.push_back(saved.id);
    ids.push_back(saved.id);
  }
  if (matches.size() == 1) return find_saved(matches[0]);
  if (matches.size() > 1)
    throw UserError(fmt::format("--case {} could be any of {}", quote(wanted),
                                abridge(join(matches, ", "), 1)));

  throw UserError(fmt::format("there is no file or case {} in {}; {}", quote(wanted),
                              folder_.string(),
                              suggest(wanted, ids, "`corpus list` shows the cases")));
}

// The receipt is the stamp of the .toml file, which a claim writes anew. No lock is held, so a run
// that is stopped or killed holds up no other.
std::optional<Receipt> Corpus::save(const std::string& id, const std::string& text,
                                    const std::optional<std::string>& answer, Origin origin) const {
  const fs::path file = path_of(id);
  if (is_file(file)) {
    const SavedCase there = adopted(load_case(file, id));
    if (there.foreign) throw UserError(there.damage);
    claim(there);
    if (is_file(file) && split_words(there.text) != split_words(text))
      throw UserError(fmt::format("{} holds another input, and is left as it is", file.string()));
    if (is_file(file)) return std::nullopt;
  }
  if (file.stem() == "problem")
    throw UserError("a case cannot be called 'problem': its origin would be a problem.toml");

  std::error_code error;
  if (!owner_.empty())
    origin.problem = fs::relative(fs::absolute(owner_), fs::absolute(folder_), error);
  try {
    // An answer left over from a deleted case must not pass for this one's.
    for (const char* ending : {".ans", ".out"}) {
      if (!answer) fs::remove(beside(file, ending), error);
    }
    if (answer) write_file(beside(file, ".ans"), *answer);
    write_file(beside(file, ".toml"), write_origin(origin));
    Receipt receipt = file_stamp(beside(file, ".toml"));
    if (create_file(file, text)) return receipt;
  } catch (const UserError&) {
    if (!is_file(file) && is_folder(folder_)) remove_case(file);
    throw;
  }
  claim({id, file});
  return std::nullopt;
}

void Corpus::claim(const SavedCase& saved) const {
  // An older case is no longer being shrunk, and a checkout should not be written to for nothing.
  constexpr std::chrono::hours kRecent(24);
  const fs::path origin = beside(saved.path, ".toml");
  std::error_code error;
  if (!saved.on_disk || !is_file(origin) || access(folder_.c_str(), W_OK) != 0 ||
      fs::last_write_time(origin, error) < fs::file_time_type::clock::now() - kRecent)
    return;
  try {
    write_file(origin, read_file(origin));
  } catch (const UserError&) {
    return;  // It has just been withdrawn, or the disk is full.
  }
}

// The input is out of sight while the receipt is checked, so a claim either voids the receipt in
// time or finds the case gone and saves it again.
void Corpus::withdraw(const std::string& id, const Receipt& receipt) const {
  const fs::path file = path_of(id);
  const fs::path aside = folder_ / fmt::format(".withdrawn-{}", getpid());
  if (file_stamp(beside(file, ".toml")) != receipt || rename(file.c_str(), aside.c_str()) != 0)
    return;
  if (file_stamp(beside(file, ".toml")) != receipt)
    return void(rename(aside.c_str(), file.c_str()));
  std::error_code ignored;
  for (const fs::path& part : {aside, beside(file, ".ans"), beside(file, ".toml")})
    fs::remove(part, ignored);
}

}  // namespace crosscheck
