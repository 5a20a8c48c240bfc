#include "harness/library/saved/case_cache.hpp"

#include <fmt/format.h>

#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"

namespace crosscheck::library {

constexpr const char* kCachedEnding = ".choices";

std::vector<Choices> CaseCache::load() {
  std::vector<Choices> cases;
  std::vector<fs::path> files;
  try {
    files = files_below(folder_);
  } catch (const UserError& error) {
    trouble_ = error.what();
  }
  for (const fs::path& file : files) {
    if (file.extension() != kCachedEnding) continue;
    try {
      cases.push_back(parse_choices(trim(read_file(file))).value());
      loaded_.insert(file);
    } catch (const std::exception&) {
      // Another search may have just removed it.
      unreadable_ += is_entry(file) ? 1 : 0;
    }
  }
  first_count_ = cases.size();
  std::ranges::stable_sort(cases, {}, &Choices::size);
  return cases;
}

void CaseCache::store(const std::vector<Choices>& cases, bool supersede) {
  try {
    if (trouble_.empty()) replace_with(cases, supersede);
  } catch (const UserError& error) {
    trouble_ = error.what();
  }
}

void CaseCache::replace_with(const std::vector<Choices>& cases, bool supersede) {
  if (supersede) written_.merge(std::exchange(loaded_, {}));
  std::set<fs::path> kept;
  for (const Choices& choices : cases) {
    const std::string text = text_of(choices) + "\n";
    const fs::path file = folder_ / fmt::format("{:016x}{}", hash_text(text), kCachedEnding);
    if (loaded_.contains(file)) continue;
    if (!is_file(file)) write_file(file, text);
    kept.insert(file);
  }
  for (const fs::path& file : std::exchange(written_, kept)) {
    if (!kept.contains(file)) remove_tree(file);
  }
}

std::string CaseCache::summary() const {
  if (!trouble_.empty()) return "the cache was not kept: " + printable(trouble_) + "\n";
  return fmt::format(
      "{} had {}, and now has {}{}\n", path_text(folder_), counted(first_count_, "case"),
      with_commas(loaded_.size() + written_.size()),
      unreadable_ == 0 ? "" : "; " + counted(unreadable_, "file") + " could not be read");
}

}  // namespace crosscheck::library
