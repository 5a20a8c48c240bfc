// Properties and variants in a Catch2 program. See docs/library.md.
#pragma once

// The Catch2 that has been included already comes first, and then one that lies beside the tests.
#if !defined(CATCH_VERSION_MAJOR) && !defined(CATCH_TEST_MACROS_HPP_INCLUDED)
#if __has_include(<catch_amalgamated.hpp>)
#include <catch_amalgamated.hpp>
#elif __has_include(<catch2/catch_amalgamated.hpp>)
#include <catch2/catch_amalgamated.hpp>
#endif
#endif
#if defined(CATCH_AMALGAMATED_HPP_INCLUDED) || \
    (__has_include(<catch2/catch_test_macros.hpp>) && !defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED))
#include "crosscheck/detail/catch2_v3.hpp"
#else
#include "crosscheck/detail/catch2_v2.hpp"
#endif

#include <iostream>

#include "crosscheck/check.hpp"

#define CROSSCHECK_HEARS_CATCH2 1

namespace crosscheck::detail {

class Catch2 : public Framework {
 public:
  Catch2() { add_framework(*this); }

  std::string name() const override { return "Catch2"; }
  std::string current_test() const override { return test_name().text; }
  TestName test_name() const override { return CatchAssertions::test_name(); }

  std::vector<std::string> filter() const override {
    std::string word;
    for (const char c : current_test())
      word += (std::string_view("\\,[]\"~").find(c) == std::string_view::npos ? "" : "\\") +
              std::string(1, c);
    return {word};
  }

  const char* run_options() const override {
    return "-r= --reporter= -o= --out= -c= --section= -f= --input-file= --shard-count= "
           "--shard-index= -s --success -a --abort -b --break -e --nothrow -i --invisibles -# "
           "--filenames-as-tags --allow-running-no-tests --skip-benchmarks";
  }
  bool takes_test_names() const override { return true; }

  void watch(const std::function<void()>& one_case, Assertions& heard) override {
    const CatchAssertions listening(heard);
    one_case();
  }

  void fail(const char* file, int line, const std::string& report) override {
    assertion(file, line, Catch::ResultWas::ExplicitFailure, report);
  }
#ifdef CROSSCHECK_CATCH2_SKIPS
  void skip(const char* file, int line, const std::string& reason) override {
    assertion(file, line, Catch::ResultWas::ExplicitSkip, reason);
  }
#endif
  bool wraps_lines() const override { return true; }
  void pass() override {
    assertion(__FILE__, __LINE__, Catch::ResultWas::Ok, "the property holds");
  }

 private:
  static void assertion(const char* file, int line, Catch::ResultWas::OfType type,
                        const std::string& text) {
    Catch::AssertionHandler handler("CROSSCHECK", Catch::SourceLineInfo(file, line),
                                    Catch::StringRef(),
                                    Catch::ResultDisposition::ContinueOnFailure);
    handler.handleMessage(type, std::string(text));
    handler.complete();
  }
};

inline Catch2 catch2_framework;

}  // namespace crosscheck::detail
