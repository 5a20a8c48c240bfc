// A process's true peak of memory.
//
// Linux starts a spawned child's peak at its parent's. So once crosscheck has itself been larger
// than a limit, the kernel's figure cannot show that a program broke it. Such a program is started
// by a launcher: a new and still small copy of this executable, which forks, waits and reports.
#pragma once

#include "harness/core/os/process.hpp"

namespace crosscheck {

bool hides_peaks_up_to(double megabytes);

// Its descriptor 3 must be a pipe's end.
Command through_launcher(Command command);

// Puts the program's own ending in place of the launcher's. Throws a UserError if it did not start.
void read_launcher_report(int descriptor, const Command& command, Exit& exit);

}  // namespace crosscheck
