// What makes two failures the same failure. Shrinking keeps it, so that one bug cannot turn into
// another on the way.
#pragma once

#include <compare>
#include <string>
#include <string_view>

#include "harness/core/support/verdict.hpp"

namespace crosscheck {

// A point in a program. All of it is empty if that is not known.
struct CodePlace {
  std::string file = {};
  int line = 0;
  int column = 0;
  std::uintptr_t address = 0;  // Where there is no line.

  bool is_known() const { return line != 0 || address != 0; }
  auto operator<=>(const CodePlace&) const = default;
  static void fields(auto& self, auto visit) {
    visit(self.file, self.line, self.column, self.address);
  }
};

// Reads FILE:LINE or FILE:LINE:COLUMN, which may end in a colon. Any other text gives no place.
CodePlace read_place(std::string_view text);

struct Cause {
  Verdict verdict = Verdict::Passed;
  int signal = 0;
  int status = 0;         // That the process exited with.
  std::string tool = {};  // The sanitizer that reported it.
  std::string kind = {};  // The type of the exception, or the tool's name for the error.
  CodePlace place = {};   // Of the assertion, or of the innermost call in the user's own code.

  auto operator<=>(const Cause&) const = default;
  static void fields(auto& self, auto visit) {
    visit(self.verdict, self.signal, self.status, self.tool, self.kind, self.place);
  }
};

// Only a crash and a failed assertion have more to them than a verdict. Where a program was when it
// broke a limit is chance.
inline Cause cause_for(Verdict verdict, const Cause* known) {
  return known != nullptr && known->verdict == verdict && is_in(verdict, kQuickFailures)
             ? *known
             : Cause{verdict};
}

// An exception.
struct Thrown {
  std::string type;
  std::string what;
  Verdict verdict;  // If nothing catches it.

  Cause cause() const { return {.verdict = verdict, .kind = type}; }
};

// The one that is being handled.
Thrown current_thrown();

// A symbol or a type as C++ spells it. Any other name stays as it is.
std::string demangled(const char* name);

}  // namespace crosscheck
