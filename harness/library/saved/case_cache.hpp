// The cases that a timed search found worth building on, kept for the next one. Each is a file that
// is named after its contents, so two caches are merged by copying. Nothing in it is evidence, and
// any of it may be deleted.
#pragma once

#include <set>

#include "harness/core/choices/choices.hpp"
#include "harness/core/support/files.hpp"

namespace crosscheck::library {

class CaseCache {
 public:
  explicit CaseCache(fs::path folder) : folder_(std::move(folder)) {}

  // The smallest first. A file that cannot be read is counted, and left as it is.
  std::vector<Choices> load();
  // Writes these, and removes the others that it wrote. If they `supersede` those that it loaded,
  // it removes those too.
  void store(const std::vector<Choices>& cases, bool supersede);

  // It also says so if the folder could not be read or written, which fails nothing.
  std::string summary() const;

 private:
  void replace_with(const std::vector<Choices>& cases, bool supersede);
  fs::path folder_;
  std::string trouble_;
  std::set<fs::path> loaded_;
  std::set<fs::path> written_;
  std::size_t first_count_ = 0;
  std::size_t unreadable_ = 0;
};

}  // namespace crosscheck::library
