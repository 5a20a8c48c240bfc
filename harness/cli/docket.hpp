// The failures of a run: saved as soon as they are found, then shrunk and saved again.
#pragma once

#include <deque>
#include <map>
#include <set>

#include "harness/cli/session.hpp"
#include "harness/judge/sweep.hpp"
#include "harness/report/report.hpp"

namespace crosscheck {

class Docket {
 public:
  struct Entry {
    Finding finding;
    Failure failure;
    std::string case_name = {};  // What --case takes to run it, if anything.
    bool shrunk = false;
  };

  Docket(Session& session, const std::vector<Subject>& subjects, bool saving)
      : session_(session), subjects_(subjects), saving_(saving) {}

  // `from` is the saved case or the file that the finding's input is.
  void add(Finding finding, std::uint64_t found_after, const SavedCase* from = nullptr);
  void shrink();

  const std::deque<Entry>& entries() const { return entries_; }

  // With its commands and notes.
  Failure failure_of(const Entry& entry) const;

 private:
  void record(Entry& entry, Finding finding, bool stored);
  void save(Entry& entry);
  void shrink_round(const std::vector<Entry*>& round);

  Session& session_;
  const std::vector<Subject>& subjects_;
  bool saving_;
  std::deque<Entry> entries_;
  std::set<std::string> created_;               // Only a case that this run saved may be replaced.
  std::map<std::string, std::string> unsaved_;  // For each id, why it could not be saved.
};

}  // namespace crosscheck
