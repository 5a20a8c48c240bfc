// A framework opens its report's file before the first test, and writes to it as assertions fail. A
// worker inherits that file, and would spoil it.
#pragma once

namespace crosscheck::library {

// In a worker: what it writes to those files goes nowhere.
void mute_report_files();

}  // namespace crosscheck::library
