// Collects what a process prints, and holds it to its limits.
#pragma once

#include "harness/run/outcome.hpp"
#include "harness/run/process.hpp"

namespace crosscheck {

// The pipes for a process's standard output and error.
struct Streams {
  Streams();
  Pipe out;
  Pipe err;
};

struct Ending {
  Kind exceeded = Kind::Passed;  // The limit that it broke, if it broke one.
  bool idle = false;             // The timeout came from the wall clock.
  Exit exit;
  std::string out;
  std::string err;  // Its start and its end, if it is long.

  bool clean() const { return exceeded == Kind::Passed && exit.status == 0 && exit.signal == 0; }
};

// Until the process exits.
Ending supervise(Child child, const Streams& streams, const Limits& limits);

// Until a server makes `reply` readable. Time is by the wall clock, and the server lives on.
Ending supervise_request(const Child& server, const Streams& streams, int reply,
                         const Limits& limits);

Ending run_command(const Command& command, std::string_view input, const Limits& limits);

// The verdict on an ending, with the signal or status and the end of standard error.
Outcome outcome_of(Ending ending, const Limits& limits);

}  // namespace crosscheck
