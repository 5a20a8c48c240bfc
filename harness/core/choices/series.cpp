#include "harness/core/choices/series.hpp"

#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr int kTextsOfASeries = 12;
constexpr std::uint64_t kMostSwapsAtOnce = 12;
constexpr double kLeastChanceToSwapOn = 0.7;  // That the text is still well formed.
constexpr int kPlacesTried = 32;
constexpr std::size_t kPhrasesTried = 6;  // In each of those.
constexpr unsigned kRepeatedPercent = 4;
constexpr int kPlacesTriedForARepeat = 4;
// A series has one of each. Most leave out many phrases, so that the others meet often.
constexpr std::array kPercentsOfPhrases{15U, 30U, 50U, 100U};
constexpr std::array kPercentsInsideTheLatest{0U, 50U, 50U, 95U};

class Swapper {
 public:
  Swapper(Phrasebook& book, std::size_t most_bytes, Dice& dice)
      : book_(book), most_bytes_(most_bytes), dice_(dice) {}

  // Makes a few swaps, and fewer if their phrases are in doubt. False if none fits.
  bool rewrite(std::string& text) {
    swapped_.clear();
    double chance = 1;
    for (std::size_t left = 1 + dice_.below(kMostSwapsAtOnce);
         left > 0 && chance > kLeastChanceToSwapOn; --left) {
      Phrase* phrase = swap_once(text);
      if (phrase == nullptr) break;
      if (dice_.chance(kRepeatedPercent)) repeat(phrase->text, text);
      chance *= phrase->trust();
      swapped_.push_back(phrase);
    }
    return !swapped_.empty();
  }

  // The blame for a spoilt text is shared out, and the least trusted phrases get the most.
  void judge(bool is_well_formed) {
    double doubt = 0;
    for (const Phrase* one : swapped_) doubt += 1 - one->trust();
    for (Phrase* one : swapped_) {
      const double blame = is_well_formed ? 0 : std::min(1.0, (1 - one->trust()) / doubt);
      one->spoilt += blame;
      one->well_formed += 1 - blame;
    }
  }

 private:
  std::size_t room_in(std::string_view text) const {
    return most_bytes_ - std::min(most_bytes_, text.size());
  }

  Phrase* pick_swap(Slot slot, std::string_view old, std::size_t room) {
    const std::span phrases = book_.swaps_for(slot, old);
    for (std::size_t left = std::min(phrases.size(), kPhrasesTried); left > 0; --left) {
      Phrase& one = dice_.pick(phrases);
      if (mix(one.hash, salt_) % 100 < phrases_percent_ && one.text.size() <= old.size() + room &&
          one.text != old &&
          dice_.chance(static_cast<unsigned>(100 * one.trust() * one.trust() * one.appeal)))
        return &one;
    }
    return nullptr;
  }

  Phrase* swap_once(std::string& text) {
    const std::string brackets = brackets_around(text);
    const bool is_inside =
        latest_.end() <= text.size() && latest_.size > 1 && dice_.chance(inside_percent_);
    for (int tries = 0; tries < kPlacesTried; ++tries) {
      const Piece place = pick_place(
          text, is_inside && 2 * tries < kPlacesTried ? latest_ : Piece{0, text.size()}, dice_);
      const Slot slot = Slot::of(text, brackets, place);
      if (spares_quotes_ && slot.is_quoted()) continue;
      Phrase* phrase = pick_swap(slot, place.of(text), room_in(text));
      if (phrase == nullptr || joins_words(text, place, phrase->text)) continue;
      text.replace(place.at, place.size, phrase->text);
      latest_ = {place.at, phrase->text.size()};
      return phrase;
    }
    return nullptr;
  }

  // The latest phrase goes into itself many times. That nests it, or at its edge makes a row of it.
  void repeat(std::string_view phrase, std::string& text) {
    const std::string brackets = brackets_around(text);
    for (int left = kPlacesTriedForARepeat; left > 0; --left) {
      const Piece place = pick_place(text, latest_, dice_);
      const Slot slot = Slot::of(text, brackets, place);
      if (place.at < latest_.at || place.end() > latest_.end() || place.size >= phrase.size() ||
          !book_.has(slot, phrase) || !book_.has(slot, place.of(text)) ||
          joins_words(text, place, phrase))
        continue;
      const std::size_t count = dice_.below(room_in(text) / (phrase.size() - place.size) + 1);
      const std::string before = repeated(phrase.substr(0, place.at - latest_.at), count);
      text.insert(place.end(), repeated(phrase.substr(place.end() - latest_.at), count));
      text.insert(place.at, before);
      latest_ = {place.at + before.size(), place.size};
      return;
    }
  }

  Phrasebook& book_;
  std::size_t most_bytes_;
  Dice& dice_;
  std::uint64_t salt_ = dice_.next();
  unsigned phrases_percent_ = dice_.pick(kPercentsOfPhrases);
  unsigned inside_percent_ = dice_.pick(kPercentsInsideTheLatest);
  bool spares_quotes_ = dice_.chance(50);  // Or else long strings would get most of the swaps.
  Piece latest_{0, 0};
  std::vector<Phrase*> swapped_;  // Into the latest text.
};

}  // namespace

// A text with little room left can hardly change.
std::string run_series(std::string text, std::size_t most_bytes, Phrasebook& book, const Gate& gate,
                       Dice& dice, const RunBytes& run) {
  Swapper swapper(book, most_bytes, dice);
  for (int left = kTextsOfASeries; left > 0 && 8 * text.size() < 7 * most_bytes; --left) {
    std::string next = text;
    if (!swapper.rewrite(next) || next.empty()) break;
    const bool is_well_formed = gate.is_passed_by(edges_in(run(next)));
    swapper.judge(is_well_formed);
    if (is_well_formed) text = std::move(next);
  }
  return text;
}

}  // namespace crosscheck
