// What an instrumented run shows of a program's insides.
//
// The program writes it to the file that CROSSCHECK_TRACE names, as a TraceFile in the machine's
// byte order. The file has its full size, and all before `texts` is 0, when the run starts.
// A new process sets that to 0 again, as it may be repeating a warm run.
// Recording ends after a fixed number of steps, so that a trace never depends on the clock.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace crosscheck {

// An edge between two places of the program, or a comparison. A comparison that was neither equal
// nor unequal stands for a division, and its `right` is the greatest divisor.
struct Site {
  // From the top: 32 bits for the place before it or for its caller, 31 for its own place, and one
  // that is set for a comparison.
  std::uint64_t id;
  std::uint64_t hits;
  std::uint32_t equal;    // How often the operands were equal.
  std::uint32_t number;   // For tables, in which sites may share one. A program leaves it 0.
  std::int64_t distance;  // Left minus right, where they were nearest but unequal. Or else 0.
  std::int64_t right;     // At that time.

  bool is_comparison() const { return (id & 1) != 0; }
  bool is_division() const { return is_comparison() && equal == 0 && distance == 0; }
  std::uint32_t place() const { return static_cast<std::uint32_t>(id) >> 1; }
};

// An index of so many bits, for a table of sites.
constexpr std::size_t hashed_site(std::uint64_t id, int bits) {
  return id * 0x9e3779b97f4a7c15 >> (64 - bits);
}

struct TraceFile {
  std::uint64_t site_count;
  std::uint64_t steps;
  std::uint64_t text_count;
  std::uint64_t cut;    // Not 0 if recording ended before the program did.
  std::uint64_t depth;  // The most stack in use, and
  std::uint64_t heap;   // the most memory allocated, in any unit. 0 if the language cannot tell.
  std::array<std::array<std::array<char, 32>, 2>, 32> texts;  // Each ends in a 0.
  std::array<Site, 4096> sites;

  // For the next run in this process.
  void clear() { site_count = steps = text_count = cut = 0; }
};

struct Trace {
  std::vector<Site> sites;  // By id. Edges inside libraries are left out.
  std::uint64_t steps = 0;
  std::vector<std::array<std::string, 2>> texts = {};  // Strings that were compared, and differed.
  bool cut = false;
  std::uint64_t depth = 0;
  std::uint64_t heap = 0;
  double answer = 0;  // The magnitude of the greatest number that it printed.

  const Site* find(std::uint64_t id) const {
    const auto site = std::ranges::lower_bound(sites, id, {}, &Site::id);
    return site != sites.end() && site->id == id ? &*site : nullptr;
  }
};

// `file.site_count` must be within its array.
Trace read_trace(const TraceFile& file);

// Makes this thread's instrumented code record into a file in memory, which is whole once this has
// been called with null. Its edges come before its comparisons, each in the order of their first
// hits. Until a program has shown 32,767 sites, each keeps a number of its own.
using TraceInto = void (*)(void* file);

// Null unless this program has instrumented code, which brings hooks/trace.c with it.
TraceInto in_process_tracing();

// Records into a file, unless that is null. It starts paused, and the file is whole once it is
// gone.
class Tracing {
 public:
  explicit Tracing(TraceFile* file);
  Tracing(const Tracing&) = delete;
  ~Tracing();

  // Only while one has a file.
  static void pause(bool pauses);

 private:
  TraceFile* file_;
};

}  // namespace crosscheck
