#include "harness/core/choices/stretching.hpp"

#include "harness/core/choices/filling.hpp"
#include "harness/core/choices/numerals.hpp"
#include "harness/core/choices/pieces.hpp"

namespace crosscheck {
namespace {

constexpr int kPiecesDoubled = 20;
constexpr int kWideningsTried = 6;
constexpr std::size_t kPastOneByte = 256;
constexpr std::array kEndsOfAByte{127, 128, 255, 256};
constexpr std::size_t kWidestStretched = 16;
constexpr std::size_t kCopiesThere = 3;  // At most, as a guess.

// A length of one byte may be a part of a wider one, whose other bytes are 0 in a short case.
Numeral widened(Numeral length, std::string_view bytes, std::size_t end, Dice& dice) {
  using Form = Numeral::Form;
  if (!length.is_binary()) return length;
  std::vector<Numeral> ways;
  if (length.at > 0 && bytes[length.at - 1] == 0)
    ways.push_back({length.at - 1, 2, Form::BigEndian});
  if (length.end() < end && bytes[length.end()] == 0)
    ways.push_back({length.at, 2, Form::LittleEndian});
  if ((bytes[length.at] & 0x80) == 0) ways.push_back({length.at, 1, Form::Varint});
  return ways.empty() || dice.chance(20) ? length : dice.pick(ways);
}

// At most `most` more, which with some of those that are `there` come to a boundary.
std::size_t up_to_boundary(std::size_t most, std::size_t there, Dice& dice) {
  const auto boundary = static_cast<std::size_t>(dice.chance(60) ? std::bit_floor(most + there)
                                                                 : boundary_length(most, dice));
  return std::min(most, boundary - std::min<std::size_t>(boundary, dice.skewed(there)));
}

}  // namespace

void run_stretches(std::string_view bytes, std::span<const Site> sites, std::size_t most_bytes,
                   Dice& dice, const RunBytes& run) {
  const ParentEdges edges(sites);
  const std::size_t room = most_bytes - std::min(most_bytes, bytes.size());
  for (int left = kPiecesDoubled; left > 0; --left) {
    const Piece piece =
        dice.chance(30) ? Piece{dice.below(bytes.size()), 1} : Cutter(bytes, dice).pick(bytes);
    if (piece.size > std::min(room, kWidestStretched)) continue;
    std::vector<Numeral> lengths;
    if (dice.chance(50)) lengths = some_lengths_over(bytes, piece.at, piece.end(), dice);
    const auto run_with = [&](std::size_t copies) {
      std::string longer =
          with_lengths_fitted(bytes, {piece.end(), 0, repeated(piece.of(bytes), copies)}, lengths);
      return run(longer);
    };
    // Code that is not instrumented may read the piece, and then nothing is busier.
    const auto [lost, busier] = edges.change_to(run_with(1));
    if (lost > 0 || (busier == 0 && dice.chance(75))) continue;
    // Nested lengths may each have a form of their own, and all must be right at once.
    const std::vector<Numeral> narrow = lengths;
    for (int tries = narrow.empty() ? 0 : kWideningsTried; tries > 0; --tries) {
      std::ranges::transform(narrow, lengths.begin(), [&](const Numeral& length) {
        return widened(length, bytes, piece.at, dice);
      });
      const std::size_t copies = std::min(room, kPastOneByte + piece.size) / piece.size;
      if (edges.keeps_most(edges.change_to(run_with(copies)))) break;
    }
    // An encoder most often changes its form at an exact length.
    if (!lengths.empty()) {
      const Wide length = dice.pick(lengths).value_in(bytes);
      for (const Wide end : kEndsOfAByte) {
        const Wide copies = (end - length + piece.size - 1) / piece.size;
        if (copies > 0 && copies <= room / piece.size) run_with(copies);
      }
    }
    // What overflows may count the copies, or the bytes.
    run_with(room / piece.size);
    run_with(up_to_boundary(room / piece.size, kCopiesThere, dice));
    run_with(up_to_boundary(room, bytes.size(), dice) / piece.size);
    return;
  }
}

}  // namespace crosscheck
