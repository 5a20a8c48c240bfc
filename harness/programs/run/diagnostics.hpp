// Reads what a program wrote to standard error. It is read once, here, and all else uses the
// record.
#pragma once

#include "harness/core/isolation/sanitizer_reports.hpp"
#include "harness/programs/toolchain/build.hpp"

namespace crosscheck {

struct Diagnostics {
  Cause cause;
  std::string gist = {};  // The sanitizers' reports, or else the last lines that say something.
  std::vector<std::string> frames = {};  // Those in the gist, as the language writes them.
  std::vector<SanitizerReport> reports = {};
  unsigned signs = 0;
  std::string missing_library = {};  // Such as "the Python module numpy".
  std::string driver_failure = {};   // What went wrong in a method's driver, outside the solution.

  bool shows(Sign sign) const { return (signs >> static_cast<unsigned>(sign) & 1) != 0; }
  // Whether it stopped at a name or a library that does not exist, whatever its input.
  bool lacks_a_name() const { return shows(Sign::MissingName) || shows(Sign::MissingLibrary); }
  // Whether it tripped over a mistake of its own, and did not mean to stop.
  bool is_mistake() const {
    return lacks_a_name() || shows(Sign::OutOfMemory) ||
           (shows(Sign::Mistake) && !shows(Sign::Refusal));
  }
  // The first of them becomes the cause.
  void set_reports(std::vector<SanitizerReport> all);

  static void fields(auto& self, auto visit) {
    visit(self.cause, self.gist, self.frames, self.reports, self.signs, self.missing_library,
          self.driver_failure);
  }
};

Diagnostics read_diagnostics(const Exit& exit, const Built& built);

// For people: without the frames of the runtime and of our drivers, or the build's folder.
std::string readable_errors(const std::string& errors, const Built& built);

std::vector<std::string> frame_lines(const SanitizerReport& report);

}  // namespace crosscheck
