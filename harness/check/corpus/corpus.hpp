// A problem's saved cases, which several runs may share.
#pragma once

#include "crosscheck/files.hpp"
#include "harness/check/corpus/case_files.hpp"

namespace crosscheck {

// Shows that no other run has been told of a case since this one saved it.
using Receipt = std::string;

class Corpus {
 public:
  // `owner` is the problem's folder, if the corpus is named after that.
  Corpus(fs::path folder, Files shipped, fs::path owner)
      : folder_(std::move(folder)), shipped_(shipped), owner_(std::move(owner)) {}

  const fs::path& folder() const { return folder_; }
  fs::path path_of(const std::string& id) const { return beside(folder_ / (id + ".in"), ".in"); }

  // The folder's cases and the shipped ones, by id. What may have been meant as a case but is not
  // read as one goes into `warnings`.
  std::vector<SavedCase> load(std::vector<std::string>* warnings = nullptr) const;

  // A file, an id, or the start of just one id.
  SavedCase find(const std::string& wanted) const;
  SavedCase find_saved(const std::string& wanted) const;

  // Nothing if the case is there already. Then it is claimed, and otherwise left as it is.
  std::optional<Receipt> save(const std::string& id, const std::string& text,
                              const std::optional<std::string>& answer, Origin origin) const;

  // Call this before telling the user that a case is saved. It voids the receipt of a run that may
  // be about to replace the case with a smaller one.
  void claim(const SavedCase& saved) const;

  // Removes a case that this run saved, unless it has been claimed.
  void withdraw(const std::string& id, const Receipt& receipt) const;

 private:
  SavedCase adopted(SavedCase saved) const;

  fs::path folder_;
  Files shipped_;
  fs::path owner_;
};

}  // namespace crosscheck
