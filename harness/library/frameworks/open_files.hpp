// A worker shares the files that the test's process has open, and must leave no trace in them.
#pragma once

namespace crosscheck::library {

// In a worker. A framework opens its report's file before the first test, and writes to it as
// assertions fail. What the worker writes to such files goes nowhere.
void mute_report_files();

// Each fork, and then the second run, starts where the files stood when the property began.
void note_file_positions();
void rewind_files();

}  // namespace crosscheck::library
