#include "harness/core/choices/joins.hpp"

#include "harness/core/choices/pieces.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr int kPiecesTried = 24;
constexpr int kVariationsTried = 24;
constexpr int kTriesForAShortName = 6;
constexpr std::size_t kJoinsForOnePiece = 4;
constexpr std::uint64_t kMostJoined = 30;
constexpr std::size_t kMostProven = 32;
// A good piece adds hits to so many.
constexpr std::size_t kLeastBusierEdges = 8;

class Joiner {
 public:
  Joiner(std::string_view bytes, std::span<const Site> sites, const TextMaterial& material,
         Dice& dice, const RunBytes& run)
      : bytes_(bytes), material_(material), dice_(dice), run_(run), edges_(sites) {}

  void run(std::vector<std::string>& proven) {
    for (int left = kPiecesTried; left > 0; --left)
      try_piece(!proven.empty() && dice_.chance(30) ? dice_.pick(proven) : cut_piece());
    for (int left = good_.empty() ? 0 : kVariationsTried; left > 0; --left)
      try_piece(varied(dice_.pick(good_)));
    if (good_.size() < 2) return;
    for (int left = 2; left > 0; --left) {
      const std::string& one = dice_.pick(good_);
      const std::string& other = dice_.pick(good_);
      keep_among(proven, kMostProven, other.size() < one.size() ? other : one, dice_);
    }
    for (std::size_t left = kJoinsForOnePiece * good_.size(); left > 0; --left) join();
  }

 private:
  std::string with(std::string_view middle) const {
    return std::string(bytes_).insert(gap_, middle);
  }

  // Records of bytes have no separator, but the last one ends where its case does.
  std::string cut_piece() {
    const std::string_view source =
        material_.others.empty() || dice_.chance(20) ? bytes_ : dice_.pick(material_.others);
    const Piece piece = cutter_.pick(source);
    if (dice_.chance(is_text_ ? 75 : 25)) return std::string(piece.of(source));
    return std::string(source.substr(dice_.chance(25) ? 0
                                     : is_text_       ? piece.at
                                                      : dice_.below(source.size())));
  }

  // In a text it is most often a letter or a digit that stands alone, as a variable does.
  Piece pick_field(std::string_view piece) {
    if (!is_text_) return {dice_.below(piece.size()), 1};
    for (int left = kTriesForAShortName;; --left) {
      const Piece token = token_around(piece, dice_.below(piece.size()));
      if (left == 0 || (token.size == 1 && is_name_part(piece[token.at]))) return token;
    }
  }

  // Kept cases differ in the code that they reach, and seldom in their names and values.
  std::string varied(std::string piece) {
    const Piece field = pick_field(piece);
    const std::string& other = dice_.pick(good_);
    if (dice_.chance(25))
      edit_text_once(piece, dice_, {good_, material_.words, material_.most_bytes});
    else if (dice_.chance(50))
      piece[field.at] = static_cast<char>(piece[field.at] + (dice_.chance(50) ? 1 : -1));
    else if (is_text_)
      piece.replace(field.at, field.size, pick_field(other).of(other));
    else
      piece[field.at] = other[std::min(field.at, other.size() - 1)];
    return piece;
  }

  bool is_good(std::span<const Site> sites) const {
    const ParentEdges::Change change = edges_.change_to(sites);
    return change.busier >= kLeastBusierEdges && edges_.keeps_most(change);
  }

  void try_piece(const std::string& piece) {
    if (piece.empty() || std::ranges::count(tried_, piece) > 0) return;
    tried_.push_back(piece);
    std::string bytes = with(piece);
    if (!is_good(run_(bytes))) return;
    // A repair may have mended the piece's own checksum.
    const bool is_in_place = bytes.size() == bytes_.size() + piece.size();
    good_.push_back(is_in_place ? bytes.substr(gap_, piece.size()) : piece);
  }

  void join() {
    std::string middle;
    int joined = 0;
    for (std::uint64_t left = 2 + dice_.below(kMostJoined); left > 0; --left) {
      const std::string& piece = dice_.pick(good_);
      if (bytes_.size() + middle.size() + piece.size() > material_.most_bytes) continue;
      middle += piece;
      ++joined;
    }
    std::string bytes = with(middle);
    if (joined > 1) run_(bytes);
  }

  std::string_view bytes_;
  const TextMaterial& material_;
  Dice& dice_;
  const RunBytes& run_;
  const ParentEdges edges_;
  const bool is_text_ = looks_like_text(bytes_, dice_);
  const Cutter cutter_ = Cutter::of_statements(bytes_, dice_);
  const std::size_t gap_ = dice_.chance(is_text_ ? 35 : 70) ? bytes_.size()
                           : dice_.chance(40)               ? 0
                                                            : cutter_.pick(bytes_).at;
  std::vector<std::string> tried_;
  std::vector<std::string> good_;
};

}  // namespace

void run_joins(std::string_view bytes, std::span<const Site> sites, const TextMaterial& material,
               std::vector<std::string>& proven, Dice& dice, const RunBytes& run) {
  Joiner(bytes, sites, material, dice, run).run(proven);
}

}  // namespace crosscheck
