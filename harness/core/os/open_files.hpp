// A worker shares the files that the test's process has open, and must leave no trace in them.
#pragma once

#include "harness/core/support/files.hpp"

namespace crosscheck {

// A framework opens its report's file before the first test, and writes to it as assertions fail.
// Once a worker has muted them, what it writes to the files that were noted goes nowhere.
void note_written_files();
void mute_written_files();

// Each fork, and then the second run, starts where the files stood when the property began.
void note_file_positions();
void rewind_files();

// Workers have no standard error of their own, so this keeps a copy for them to inherit.
class ErrorStream {
 public:
  ErrorStream();
  void write(std::string_view text) const;

 private:
  Descriptor copy_;
};

// In a worker, it takes both standard streams from now on.
class CapturedOutput {
 public:
  CapturedOutput();
  // Whether anything has been printed since the last call.
  bool take() const;

 private:
  Descriptor file_;
};

}  // namespace crosscheck
