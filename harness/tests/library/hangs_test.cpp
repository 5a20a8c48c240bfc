// A hang that was seen is a failure, and code that is right within its generators passes.
#include <sys/wait.h>

#include <fstream>
#include <semaphore>
#include <thread>

#include "crosscheck/gtest.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/tests/library/own_corpus.hpp"

namespace {

using Numbers = std::vector<int>;

class Limited : public OwnCorpus {
 protected:
  Limited() {
    setenv("CROSSCHECK_TIME_LIMIT", "0.4", 1);
    setenv("CROSSCHECK_MEMORY_LIMIT", "200", 1);
  }
  ~Limited() override {
    unsetenv("CROSSCHECK_TIME_LIMIT");
    unsetenv("CROSSCHECK_MEMORY_LIMIT");
  }

  template <class Property>
  static std::string report_on(Property property) {
    return crosscheck::check("p", property, crosscheck::cases(1500)).report();
  }
};

void spin_if(bool is_wanted) {
  for (const volatile bool stuck = is_wanted; stuck;) continue;
}

// Its time doubles with each item past `free`.
double every_subset(std::size_t items, std::size_t free = 0) {
  return items <= free ? 1 : every_subset(items - 1, free) + every_subset(items - 1, free);
}

TEST_F(Limited, AHangThatDoesNotRepeatIsFlakyAndShowsItsInput) {
  const crosscheck::Shared<int> hangs;
  const std::string report = report_on([&](int a) { spin_if(a > 1000 && hangs[0]++ == 0); });
  EXPECT_TRUE(says(report, "flaky after"));
  EXPECT_TRUE(says(report, "it hung"));
  EXPECT_TRUE(says(report, "argument 1 = "));
}

TEST_F(Limited, ALargeCaseThatHangsTwiceByChanceIsNotTakenForSlow) {
  const crosscheck::Shared<int> hangs;
  EXPECT_TRUE(says(report_on([&](const Numbers& a) { spin_if(a.size() > 110 && hangs[0]++ < 2); }),
                   "it hung"));
}

TEST_F(Limited, AWorkerThatIsHeldUpHasNotHung) {
  const crosscheck::Shared<int> stalls;
  const std::string report = report_on([&](int) {
    if (stalls[0]++ > 0) return;
    const pid_t worker = getpid();
    const pid_t waker = fork();
    if (waker == 0) {
      setpgid(0, 0);
      kill(worker, SIGSTOP);
      usleep(900'000);
      kill(worker, SIGCONT);
      _exit(0);
    }
    waitpid(waker, nullptr, 0);
  });
  EXPECT_TRUE(says(report, "passed 1,500 new cases"));
}

TEST_F(Limited, ACrashInAMapFailsAtALargeSizeToo) {
  const std::string report = report_on([] {
    *rc::gen::map(rc::gen::arbitrary<Numbers>(),
                  [](const Numbers& a) { return Numbers(128).at(a.size()); });
  });
  EXPECT_TRUE(says(report, "out_of_range"));
}

TEST_F(Limited, TimeThatRisesStepByStepIsNoHang) {
  const std::string report = report_on([](const Numbers& a) { every_subset(a.size(), 95); });
  EXPECT_TRUE(says(report, "passed 1,500 new cases"));
  EXPECT_TRUE(says(report, "its time rose step by step"));
}

TEST_F(Limited, ScaleAndWithSizeKeepTheirBounds) {
  namespace gen = rc::gen;
  const std::string report = report_on([] {
    const auto halves = gen::scale(0.5, gen::arbitrary<int>());
    RC_ASSERT(std::abs(*halves) <= 1 << 15);
    for (const int half : *gen::container<Numbers>(halves)) RC_ASSERT(std::abs(half) <= 1 << 15);
    RC_ASSERT((*gen::scale(0.1, gen::arbitrary<std::vector<bool>>())).size() <= 10U);
    RC_ASSERT((*gen::scale(2, gen::arbitrary<std::string>())).size() <= 200U);
    RC_ASSERT((*gen::scale(0.2, crosscheck::any<Numbers>())).size() <= 20U);
    RC_ASSERT((*gen::resize(7, gen::arbitrary<Numbers>())).size() <= 7U);
    RC_ASSERT(*gen::withSize([](int size) { return gen::inRange(0, size + 1); }) <= 100);
  });
  EXPECT_TRUE(says(report, "passed 1,500 new cases"));
}

TEST_F(Limited, ScaleKeepsItsBoundOnARareBranch) {
  namespace gen = rc::gen;
  const std::string report = report_on([] {
    const auto rarely = gen::exec([] {
      return (*gen::arbitrary<Numbers>()).size() > 5 ? *gen::scale(0.5, gen::arbitrary<int>()) : 0;
    });
    RC_ASSERT(std::abs(*rarely) <= 1 << 15);
  });
  EXPECT_TRUE(says(report, "passed 1,500 new cases"));
}

TEST_F(Limited, EachRunReadsAnOpenFileFromWhereItStood) {
  std::string counting;
  for (int number = 0; number < 10'000; ++number) counting += std::to_string(number) + "\n";
  crosscheck::write_file(corpus.path() / "numbers", counting);
  std::ifstream file(corpus.path() / "numbers");
  int expected = 0;
  const std::string report = report_on([&] {
    int number = -1;
    return file >> number && number == expected++;
  });
  EXPECT_TRUE(says(report, "passed 1,500 new cases"));
}

TEST_F(Limited, PlainListsStillGrowBesideThem) {
  namespace gen = rc::gen;
  const std::string report = report_on([] {
    RC_ASSERT(*gen::scale(0.5, gen::arbitrary<int>()) <= 1 << 15);
    const auto digits =
        *gen::nonEmpty(gen::container<Numbers>(gen::resize(100, gen::inRange(0, 10))));
    RC_ASSERT(digits.size() < 120U);
  });
  EXPECT_TRUE(says(report, "120 < 120"));
}

TEST_F(Limited, CompareStopsBeforeABruteForceTimesOut) {
  using Flags = std::vector<bool>;
  const auto times = crosscheck::compare(
      rc::gen::withSize(
          [](int size) { return rc::gen::container<Flags>(size / 10, rc::gen::just(true)); }),
      {{"power", [](const Flags& a) { return std::ldexp(1.0, static_cast<int>(a.size())); }},
       {"brute", [](const Flags& a) { return every_subset(a.size()); }}});
  EXPECT_GT(times.seconds("brute"), 0);
}

TEST_F(Limited, CompareKeepsScaledNumbersInTheirRange) {
  crosscheck::compare(rc::gen::scale(0.5, rc::gen::arbitrary<int>()),
                      {{"wide", [](int a) { return a; }},
                       {"narrow", [](int a) { return static_cast<std::int16_t>(a); }}});
}

TEST_F(Limited, CompareKeepsScaledTextsShort) {
  crosscheck::compare(rc::gen::scale(0.1, rc::gen::arbitrary<std::string>()),
                      {{"whole", [](const std::string& text) { return text; }},
                       {"cut", [](const std::string& text) { return text.substr(0, 10); }}});
}

TEST_F(Limited, CompareMeasuresAVariantThatHasAThreadPool) {
  const auto pooled = [](int a) {
    static std::binary_semaphore asked(0);
    static std::binary_semaphore done(0);
    [[maybe_unused]] static const bool started = (std::thread([] {
                                                    for (;; done.release()) asked.acquire();
                                                  }).detach(),
                                                  true);
    asked.release();
    done.acquire();
    return a;
  };
  setenv("CROSSCHECK_TIME_LIMIT", "1000", 1);
  EXPECT_GT(crosscheck::compare({{"plain", [](int a) { return a; }}, {"pooled", pooled}})
                .seconds("pooled"),
            0);
}

TEST_F(Limited, ACaseThatFailsOnlyInTheTestsOwnProcessIsFlaky) {
  const pid_t own = getpid();
  EXPECT_TRUE(
      says(report_on([&](int) { return getpid() != own; }), "flaky when its cases ran again"));
}

TEST_F(Limited, ACrashAsTheSecondRunLetsGoOfItsDrawsIsReported) {
  const auto check = [] {
    const auto at_its_end = [own = getpid()](void*) {
      if (getpid() == own) std::abort();
    };
    const rc::Gen<int> gen = [&](const rc::Random&, int) {
      return rc::shrinkable::lambda(
          [held = std::shared_ptr<void>(nullptr, at_its_end)] { return 1; });
    };
    report_on([&](int) { return *gen == 1; });
  };
  EXPECT_EXIT(check(), testing::KilledBySignal(SIGABRT), "flaky when its cases ran again");
}

TEST_F(Limited, APropertyInsideAnotherIsRefused) {
  const std::string report =
      report_on([](int) { static_cast<void>(crosscheck::check("inner", [] {})); });
  EXPECT_TRUE(says(report, "cannot run inside another"));
  EXPECT_TRUE(std::filesystem::is_empty(corpus.path()));
}

}  // namespace
