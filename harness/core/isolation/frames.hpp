// The frames of a backtrace, and which of them are the user's own.
#pragma once

#include "harness/core/isolation/cause.hpp"
#include "harness/core/os/fatal.hpp"

namespace crosscheck {

struct Frame {
  std::string function;  // Any of these may be unknown.
  CodePlace place;
  std::string module = {};  // The executable or the shared library.

  static void fields(auto& self, auto visit) { visit(self.function, self.place, self.module); }
};

// False in a runtime, the standard library, RapidCheck, a test framework and crosscheck itself.
bool is_users(const Frame& frame);

// Whether the shared library is the C library, or another that comes with the compiler.
bool is_runtime(const std::string& module);

// Whether the path is in the folder of drivers and runners that each build of a program has.
bool is_support_file(std::string_view path);

// The innermost few that are the user's. The stack may be that of a fork.
std::vector<Frame> users_frames(const Stack& stack);

// The innermost one, inlined or not, of the call that returns to this address in this program.
Frame frame_of_call(std::uintptr_t return_address);

// "parse(int) at parser.cpp:12", or as much of that as is known.
std::string frame_text(const Frame& frame, std::string_view before_file = " at ");

}  // namespace crosscheck
