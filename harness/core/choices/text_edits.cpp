#include "harness/core/choices/text_edits.hpp"

#include <cctype>

#include "harness/core/choices/filling.hpp"
#include "harness/core/choices/pieces.hpp"
#include "harness/core/choices/tokens.hpp"

namespace crosscheck {
namespace {

constexpr int kTriesForOneTextEdit = 6;
constexpr std::size_t kManyCopies = 40;

// Each edit returns false if it does not apply. The bytes are not empty.
class TextEditor {
 public:
  TextEditor(std::string& bytes, Dice& dice, const TextMaterial& material)
      : bytes_(bytes), dice_(dice), material_(material), cutter_(bytes, dice) {}

  bool change_byte() {
    char& byte = dice_.pick(bytes_);
    const char old = byte;
    switch (dice_.below(6)) {
      case 0:
        byte = static_cast<char>(byte + (dice_.chance(50) ? 1 : -1) * (1 + dice_.skewed(7)));
        break;
      case 1: byte = static_cast<char>(byte ^ 1 << dice_.below(8)); break;
      case 2: byte = dice_.pick(bytes_); break;
      case 3: byte = static_cast<char>(dice_.skewed(15)); break;
      case 4: byte = word()[0]; break;
      default: byte = static_cast<char>(dice_.next());
    }
    return byte != old;
  }

  bool insert_bytes() {
    std::string added(1 + dice_.skewed(7), static_cast<char>(dice_.skewed(255)));
    if (dice_.chance(60)) std::ranges::generate(added, [&] { return dice_.skewed(255); });
    return apply({cutter_.pick_gap(bytes_), 0, added});
  }

  bool put_word() {
    std::string added = word();
    while (dice_.chance(25)) added += word();
    return put(std::move(added));
  }

  bool remove_piece() {
    const Piece piece = cutter_.pick(bytes_);
    return apply({piece.at, dice_.chance(85) ? piece.size : bytes_.size() - piece.at, ""});
  }

  bool copy_piece() {
    const std::string& source = any_text();
    return put(std::string(cutter_.pick(source).of(source)));
  }

  bool move_piece() {
    const Piece piece = cutter_.pick(bytes_);
    const std::string moved(piece.of(bytes_));
    bytes_.erase(piece.at, piece.size);
    const std::size_t to = cutter_.pick_gap(bytes_);
    bytes_.insert(to, moved);
    return to != piece.at;
  }

  bool repeat_piece() {
    const Piece piece = cutter_.pick(bytes_);
    return apply({piece.end(), 0, repeated(piece.of(bytes_), draw_count(piece.size))});
  }

  // What surrounds a part of a piece is repeated on both its sides: "[a]" becomes "[[[a]]]".
  bool nest_piece() {
    const bool is_group = dice_.chance(70);
    const Piece outer = is_group ? pick_group(bytes_, dice_) : cutter_.pick(bytes_);
    const std::string_view whole = outer.of(bytes_);
    if (whole.size() < 2 || (is_group && whole.front() == whole.back())) return false;
    Piece inner{1, whole.size() - 2};
    if (!is_group && dice_.chance(60)) inner = Cutter(whole, dice_).pick(whole);
    if (is_group && dice_.chance(30)) inner = pick_group(whole, dice_);
    if (inner.size == whole.size()) return false;
    const std::size_t count = 1 + draw_count(whole.size() - inner.size);
    return apply({outer.at, outer.size,
                  repeated(whole.substr(0, inner.at), count).append(inner.of(whole)) +
                      repeated(whole.substr(inner.end()), count)});
  }

  // Where a grammar is recursive, a whole text may stand for a token, perhaps in brackets.
  bool graft_text() {
    std::string whole = dice_.chance(50) ? bytes_ : any_text();
    if (dice_.chance(60)) whole = bracketed(whole, dice_);
    const Piece old = token_around(bytes_, dice_.below(bytes_.size()));
    return apply({old.at, old.size, std::move(whole)});
  }

  bool cross_over() {
    const std::string& source = any_text();
    const std::size_t at = cutter_.pick_gap(bytes_);
    return apply(
        {at, bytes_.size() - at, source.substr(dice_.chance(40) ? 0 : cutter_.pick(source).at)});
  }

  // Of one letter, or of its whole word.
  bool change_case() {
    const std::size_t at = dice_.below(bytes_.size());
    const Piece word = dice_.chance(50) ? Piece{at, 1} : token_around(bytes_, at);
    std::string changed(word.of(bytes_));
    for (char& byte : changed) byte ^= std::isalpha(byte & 0xff) != 0 ? 0x20 : 0;
    return apply({word.at, word.size, std::move(changed)});
  }

  bool change_digits() {
    const std::vector<Numeral> runs = digit_runs(bytes_);
    if (runs.empty()) return false;
    const Numeral& run = dice_.pick(runs);
    const Wide value = run.value_in(bytes_);
    const Wide step = 1 + dice_.skewed(7);
    switch (dice_.below(10)) {
      case 0: return apply(run.rewritten(bytes_, value + step));
      case 1: return apply(run.rewritten(bytes_, value - step));
      case 2:
        return apply(
            run.rewritten(bytes_, dice_.pick(runs).value_in(bytes_) + dice_.between(-1, 1)));
      case 3:
        return apply({run.at, 0, dice_.chance(50) ? "-" : std::string(1 + dice_.skewed(20), '0')});
      case 4: return apply(run.rewritten(bytes_, boundary_of(run.most())));
      default: return apply({run.at, run.size, draw_digits(dice_)});
    }
  }

  bool change_numeral() {
    const Numeral numeral = pick_numeral(bytes_, dice_);
    const Wide step = dice_.between(-2, 2);
    switch (dice_.below(4)) {
      case 0: return apply(numeral.rewritten(bytes_, numeral.value_in(bytes_) + step));
      case 1: return apply(numeral.rewritten(bytes_, bytes_.size() - numeral.end() + step));
      // The ends of its type, with a sign and without.
      case 2:
        return apply(numeral.rewritten(
            bytes_, (numeral.most() + 1) / dice_.between(1, 2) - dice_.skewed(3)));
      default: return apply(numeral.rewritten(bytes_, boundary_of(numeral.most())));
    }
  }

 private:
  std::size_t room() const {
    return material_.most_bytes - std::min(material_.most_bytes, bytes_.size());
  }

  // Of copies of so many bytes. A long case is slow to run, and a poor parent.
  std::size_t draw_count(std::size_t size) {
    const std::size_t most = room() / size;
    return std::max<std::size_t>(1, dice_.chance(50) ? dice_.skewed(3)
                                    : dice_.chance(75)
                                        ? dice_.below(std::min(most, kManyCopies) + 1)
                                        : boundary_length(most, dice_));
  }

  Wide boundary_of(Wide most) {
    Choice number{.most = static_cast<std::uint64_t>(std::min<Wide>(most, UINT64_MAX)),
                  .kind = Choice::Kind::Number};
    number.set(boundary_value(number, dice_));
    return number.value();
  }

  std::string word() {
    return material_.words.empty() || dice_.chance(30) ? draw_token(dice_)
                                                       : dice_.pick(material_.words);
  }

  const std::string& any_text() {
    return material_.others.empty() || dice_.chance(40) ? bytes_ : dice_.pick(material_.others);
  }

  // Between two pieces, in the place of one, or over as many bytes as it has.
  bool put(std::string added) {
    if (dice_.chance(55)) return apply({cutter_.pick_gap(bytes_), 0, std::move(added)});
    const Piece old = cutter_.pick(bytes_);
    const std::size_t removed =
        dice_.chance(65) ? old.size : std::min(added.size(), bytes_.size() - old.at);
    return apply({old.at, removed, std::move(added)});
  }

  // Numbers that may count the bytes, or the records, are often changed with them.
  bool apply(const Splice& splice) {
    if (splice.added.size() > splice.removed + room() ||
        bytes_.compare(splice.at, splice.removed, splice.added) == 0)
      return false;
    std::vector<Numeral> lengths;
    if (splice.added.size() != splice.removed && dice_.chance(50))
      lengths = lengths_over(bytes_, splice);
    if (dice_.chance(70))
      std::erase_if(lengths, [&](const Numeral&) {
        return dice_.below(lengths.size()) > 1 || dice_.chance(30);
      });
    const std::vector<std::size_t> counts =
        splice.added.size() != splice.removed && dice_.chance(15) && !looks_like_text(bytes_, dice_)
            ? counts_before(bytes_, splice.at)
            : std::vector<std::size_t>();
    if (!counts.empty())
      bytes_[dice_.pick(counts)] += splice.added.size() > splice.removed ? 1 : -1;
    bytes_ = with_lengths_fitted(bytes_, splice, lengths);
    return true;
  }

  std::string& bytes_;
  Dice& dice_;
  const TextMaterial& material_;
  Cutter cutter_;
};

struct WeighedEdit {
  bool (TextEditor::*edit)();
  unsigned for_text;
  unsigned for_binary;
};

// Each column adds up to 100.
constexpr std::array<WeighedEdit, 13> kTextEdits{{{&TextEditor::change_byte, 12, 24},
                                                  {&TextEditor::change_case, 3, 0},
                                                  {&TextEditor::insert_bytes, 1, 7},
                                                  {&TextEditor::put_word, 15, 9},
                                                  {&TextEditor::remove_piece, 11, 12},
                                                  {&TextEditor::copy_piece, 22, 21},
                                                  {&TextEditor::move_piece, 4, 3},
                                                  {&TextEditor::repeat_piece, 4, 5},
                                                  {&TextEditor::nest_piece, 8, 1},
                                                  {&TextEditor::graft_text, 4, 0},
                                                  {&TextEditor::cross_over, 7, 8},
                                                  {&TextEditor::change_digits, 6, 1},
                                                  {&TextEditor::change_numeral, 3, 9}}};

bool try_an_edit(std::string& bytes, Dice& dice, const TextMaterial& material) {
  const bool is_text = looks_like_text(bytes, dice);
  auto left = static_cast<int>(dice.below(100));
  const WeighedEdit& chosen = *std::ranges::find_if(kTextEdits, [&](const WeighedEdit& one) {
    return (left -= static_cast<int>(is_text ? one.for_text : one.for_binary)) < 0;
  });
  return (TextEditor(bytes, dice, material).*chosen.edit)();
}

}  // namespace

void edit_text_once(std::string& bytes, Dice& dice, const TextMaterial& material) {
  for (int tries = 0; tries < kTriesForOneTextEdit && !bytes.empty(); ++tries) {
    if (try_an_edit(bytes, dice, material)) break;
  }
}

void mutate_text(std::string& bytes, Dice& dice, const TextMaterial& material) {
  for (std::uint64_t edits = dice.chance(55) ? 1 : 2 + dice.skewed(3); edits > 0; --edits)
    edit_text_once(bytes, dice, material);
}

}  // namespace crosscheck
