// Reads the reports of sanitizers, and of the checks for overflow, which write as UBSan does:
//
//   sum.cpp:7:11: runtime error: signed integer overflow: ...
//
// A program may print such a line itself. So in the builds that crosscheck makes, a hook starts the
// first line of each true report with a mark: kReportMark, the width in bits of the type that
// overflowed if that is known, and kReportMark again.
#pragma once

#include "harness/core/isolation/frames.hpp"

namespace crosscheck {

constexpr const char* kUndefinedBehaviorTool = "UndefinedBehaviorSanitizer";

struct SanitizerReport {
  Cause cause;
  bool is_marked = false;
  bool is_fatal = false;    // It is of the kind that names its tool, which most often ends the run.
  bool is_leak = false;     // Such a report comes only after the run.
  bool lacks_room = false;  // The stack or the heap ran out.
  int bits = 0;
  std::vector<Frame> frames = {};  // The user's own, in the stack of the error itself.
  std::string brief = {};          // Its first line, and those frames.
  std::string text = {};           // Up to its summary, without the frames of others.

  static void fields(auto& self, auto visit) {
    visit(self.cause, self.is_marked, self.is_fatal, self.is_leak, self.lacks_room, self.bits,
          self.frames, self.brief, self.text);
  }
};

// Whatever has the form of a report. The caller knows whether the text can be trusted.
std::vector<SanitizerReport> reports_in(std::string_view text);

std::string without_report_marks(std::string text);

}  // namespace crosscheck
