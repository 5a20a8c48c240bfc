// Hears the assertions of Catch2 version 2. Not part of the public interface.
#pragma once

#ifndef TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED
#include <catch2/catch.hpp>
#endif

#include <sstream>

#include "crosscheck/detail/framework.hpp"

namespace crosscheck::detail {

// Version 2 tells no one but a listener which sections have been entered, so these keep a list.
class CatchSection {
 public:
  CatchSection(const Catch::SectionInfo& info) : section_(info) {
    if (section_) entered().push_back(info.name);
  }
  ~CatchSection() {
    if (section_) entered().pop_back();
  }
  explicit operator bool() const { return static_cast<bool>(section_); }

  static std::vector<std::string>& entered() {
    static std::vector<std::string> names;
    return names;
  }

 private:
  Catch::Section section_;
};

#undef INTERNAL_CATCH_SECTION
#define INTERNAL_CATCH_SECTION(...)                               \
  if ([[maybe_unused]] const ::crosscheck::detail::CatchSection & \
          INTERNAL_CATCH_UNIQUE_NAME(crosscheck_section) =        \
          Catch::SectionInfo(CATCH_INTERNAL_LINEINFO, __VA_ARGS__))
#undef INTERNAL_CATCH_DYNAMIC_SECTION
#define INTERNAL_CATCH_DYNAMIC_SECTION(...) \
  INTERNAL_CATCH_SECTION((Catch::ReusableStringStream() << __VA_ARGS__).str())

// While one exists, it takes the place of Catch2's own record of results. A listener cannot be
// used, as the header declares those only if a macro was defined before it was first included.
class CatchAssertions : public Catch::IResultCapture {
 public:
  explicit CatchAssertions(Assertions& heard) : heard_(heard) {
    Catch::getCurrentMutableContext().setResultCapture(this);
  }
  ~CatchAssertions() override { Catch::getCurrentMutableContext().setResultCapture(&outer_); }

  static TestName test_name() {
    const IResultCapture* capture = Catch::getCurrentContext().getResultCapture();
    if (capture == nullptr) return {};
    note_run(!Catch::getCurrentContext().getConfig()->hasTestFilters());
    TestName name{capture->getCurrentTestName()};
    name.sections = CatchSection::entered();
    return name;
  }

 private:
  using Info = Catch::AssertionInfo;
  using Reaction = Catch::AssertionReaction;

  void add(const Info& info, const std::string& text, Reaction& reaction) {
    if ((info.resultDisposition & Catch::ResultDisposition::SuppressFail) != 0) return;
    std::string message =
        std::string(info.macroName) + "( " + std::string(info.capturedExpression) + " )\n" + text;
    for (const Catch::MessageInfo& one : messages_) message += "\n" + one.message;
    heard_.add_failure(info.lineInfo.file, static_cast<int>(info.lineInfo.line), message);
    reaction.shouldThrow = (info.resultDisposition & Catch::ResultDisposition::Normal) != 0;
    passed_ = false;
  }

  void handleExpr(const Info& info, const Catch::ITransientExpression& expression,
                  Reaction& reaction) override {
    passed_ = expression.getResult() != Catch::isFalseTest(info.resultDisposition);
    if (passed_) return;
    std::ostringstream text;
    expression.streamReconstructedExpression(text);
    add(info, text.str(), reaction);
  }
  void handleMessage(const Info& info, Catch::ResultWas::OfType type,
                     const Catch::StringRef& message, Reaction& reaction) override {
    passed_ = Catch::isOk(type);
    if (!passed_) add(info, std::string(message), reaction);
  }
  void handleNonExpr(const Info& info, Catch::ResultWas::OfType type, Reaction& reaction) override {
    handleMessage(info, type, "", reaction);
  }
  void handleUnexpectedExceptionNotThrown(const Info& info, Reaction& reaction) override {
    add(info, "no exception was thrown", reaction);
  }
  void handleUnexpectedInflightException(const Info& info, const std::string& message,
                                         Reaction& reaction) override {
    add(info, "threw " + message, reaction);
  }
  // An exception is on its way out of the assertion, and will end the case.
  void handleIncomplete(const Info& /*info*/) override {}

  void pushScopedMessage(const Catch::MessageInfo& message) override {
    messages_.push_back(message);
  }
  void popScopedMessage(const Catch::MessageInfo& message) override {
    messages_.erase(std::remove(messages_.begin(), messages_.end(), message), messages_.end());
  }
  void emplaceUnscopedMessage(const Catch::MessageBuilder& builder) override {
    messages_.emplace_back(builder.m_info).message = builder.m_stream.str();
  }
  bool lastAssertionPassed() override { return passed_; }
  void assertionPassed() override { passed_ = true; }

  bool sectionStarted(const Catch::SectionInfo& /*section*/, Catch::Counts& /*counts*/) override {
    heard_.refuse("SECTION");
    return false;
  }
  void sectionEnded(const Catch::SectionEndInfo& /*section*/) override {}
  void sectionEndedEarly(const Catch::SectionEndInfo& /*section*/) override {}
  Catch::IGeneratorTracker& acquireGeneratorTracker(
      Catch::StringRef /*name*/, const Catch::SourceLineInfo& /*line*/) override {
    heard_.refuse("GENERATE");
    throw std::logic_error(heard_.refusal);
  }
#ifdef CATCH_CONFIG_ENABLE_BENCHMARKING
  void benchmarkPreparing(const std::string& /*name*/) override {}
  void benchmarkStarting(const Catch::BenchmarkInfo& /*info*/) override {}
  void benchmarkEnded(const Catch::BenchmarkStats<>& /*stats*/) override {}
  void benchmarkFailed(const std::string& /*error*/) override {}
#endif

  void handleFatalErrorCondition(Catch::StringRef message) override {
    outer_.handleFatalErrorCondition(message);
  }
  std::string getCurrentTestName() const override { return outer_.getCurrentTestName(); }
  const Catch::AssertionResult* getLastResult() const override { return outer_.getLastResult(); }
  void exceptionEarlyReported() override {}

  IResultCapture& outer_ = Catch::getResultCapture();
  Assertions& heard_;
  std::vector<Catch::MessageInfo> messages_;
  bool passed_ = true;
};

}  // namespace crosscheck::detail
