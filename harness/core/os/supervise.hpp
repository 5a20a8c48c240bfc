// Collects what a process prints, and holds it to its limits.
#pragma once

#include "harness/core/os/process.hpp"

namespace crosscheck {

// The pipes for a process's standard output and error.
struct Streams {
  Streams();
  Pipe out;
  Pipe err;
};

// Adds the overrun that its time or its memory shows, unless it has one.
Exit held_to(Exit exit, const Limits& limits);

// Until the process exits.
Exit supervise(Child child, const Streams& streams, const Limits& limits);

// Until a server makes `reply` readable. Time is by the wall clock, and the server lives on.
Exit supervise_request(const Child& server, const Streams& streams, int reply,
                       const Limits& limits);

Exit run_command(const Command& command, std::string_view input, const Limits& limits);

}  // namespace crosscheck
