// Learns the kinds of statement that one loop of the program reads.
//
// A piece is a statement if the program still reads the loop's sample after it. It is of a new kind
// if it has a new *feature*: an edge that it makes busier, or a comparison that it makes equal.
#pragma once

#include <unordered_set>

#include "harness/core/choices/loops.hpp"
#include "harness/core/guide/comparisons.hpp"

namespace crosscheck {

struct Statements {
  std::vector<std::string> kinds;          // The simplest statement of each, from the shortest.
  std::size_t features = 0;                // That those have.
  std::unordered_set<std::uint64_t> seen;  // The features of every statement that was tried.
};

// Runs that fill `log`, and quicker ones that do not.
struct TextRuns {
  RunBytes logged;
  const ComparisonLog& log;
  RunBytes plain;
};

class StatementLearner {
 public:
  StatementLearner(const Loop& loop, Statements& known, const TextRuns& runs);

  // Returns the piece, with any checksum mended, if it is a statement.
  std::optional<std::string> learn(std::string piece);
  // The same for a kind from another loop, which is as simple as it gets.
  void adopt(const std::string& kind);

  const Loop& loop() const { return loop_; }
  const std::vector<std::string>& kinds() const { return known_.kinds; }

 private:
  struct Reading {
    std::string bytes;
    std::vector<std::uint64_t> features = {};  // In order.
    std::size_t equal_texts = 0;               // In the whole run.
  };

  void add_sites(Reading& reading, std::span<const Site> sites) const;
  void add_operands(Reading& reading) const;
  std::optional<Reading> read(std::string piece) const;
  std::vector<std::uint64_t> new_features(const Reading& reading) const;
  Piece part_at(std::string_view bytes, std::size_t at) const;
  void simplify(Reading& reading) const;
  void shorten(Reading& reading) const;
  void add_kind(const Reading& reading);

  const Loop& loop_;
  Statements& known_;
  const TextRuns& runs_;
  const std::string sample_{loop_.statement()};
  Trace without_;  // Of two samples with nothing between them.
};

}  // namespace crosscheck
