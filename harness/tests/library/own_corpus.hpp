#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/core/support/files.hpp"
#include "harness/tests/says.hpp"

// A test that saves its cases in a folder of its own.
class OwnCorpus : public testing::Test {
 protected:
  OwnCorpus() { setenv("CROSSCHECK_CORPUS", corpus.path().c_str(), 1); }
  ~OwnCorpus() override { unsetenv("CROSSCHECK_CORPUS"); }

  const crosscheck::TempFolder corpus{std::filesystem::temp_directory_path()};
};
