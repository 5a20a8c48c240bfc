// Finds a place in a case where the program reads statements or records in a loop.
//
// Each further copy of a whole statement makes many edges busier. A copy of anything else breaks
// the format, or is read by a loop with few edges, such as one over spaces.
#pragma once

#include <optional>

#include "harness/core/choices/numerals.hpp"
#include "harness/core/choices/parent_edges.hpp"
#include "harness/core/choices/pieces.hpp"

namespace crosscheck {

struct Loop {
  std::string bytes;
  Piece sample;  // A statement among those bytes.
  bool is_text;
  std::vector<Numeral> lengths = {};      // Before the sample, that count its bytes.
  std::optional<std::size_t> count = {};  // The place of a byte that counts the statements.
  std::size_t edges = 0;                  // That each further copy of the sample makes busier.
  // Those of them that are taken for a statement, and not for each of its bytes. In order of use.
  std::vector<std::uint64_t> outer_edges = {};

  // So many bytes of the sample are a separator that the last statement need not have.
  std::size_t spare_end = 0;

  std::uint64_t id() const { return outer_edges.empty() ? 0 : outer_edges[0]; }
  std::string_view statement() const { return sample.of(bytes); }
  // A program may first split its input, and only these tell that it has then read a statement.
  std::span<const std::uint64_t> last_edges() const {
    return std::span(outer_edges).subspan(2 * outer_edges.size() / 3);
  }
  // With so many statements in the sample's place.
  std::string with(std::string_view statements, std::size_t how_many) const;
};

// `bytes` are not empty, and reach `sites`. The loop lacks what it can on each side of its sample.
std::optional<Loop> find_loop(std::string_view bytes, std::span<const Site> sites, Dice& dice,
                              const RunBytes& run);

}  // namespace crosscheck
