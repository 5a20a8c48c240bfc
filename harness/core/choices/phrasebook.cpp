#include "harness/core/choices/phrasebook.hpp"

#include <utility>

#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostSlots = 1000;
constexpr std::size_t kPhrasesOfASlot = 40;
// Names differ in what they mean, though they take the same edges.
constexpr std::ptrdiff_t kNamesOfASlot = 8;
constexpr std::size_t kBytesForAnEdge = 8;
constexpr double kLeastAppeal = 0.04;
constexpr double kAppealOfAName = 0.2;
constexpr double kAppealOfAnEdge = 0.02;

// One letter, or one digit.
bool is_short_name(std::string_view phrase) {
  return phrase.size() == 1 && is_name_part(phrase[0]);
}

}  // namespace

bool Phrasebook::Entry::has(std::string_view phrase) const {
  return std::ranges::contains(phrases, phrase, &Phrase::text);
}

// Where there is no room, one that is long and seldom fits goes.
void Phrasebook::Entry::add(const Phrase& phrase, std::span<const std::size_t> busier) {
  const std::size_t size = phrase.text.size();
  const auto is_shortest = [&](std::size_t edge) {
    return shortest[edge] == 0 || size < shortest[edge];
  };
  const bool is_wanted =
      size == 0 ||
      std::cmp_greater(std::ranges::count_if(busier, is_shortest), size / kBytesForAnEdge) ||
      (is_short_name(phrase.text) &&
       std::ranges::count_if(phrases, is_short_name, &Phrase::text) < kNamesOfASlot);
  if (!is_wanted || has(phrase.text)) return;
  for (const std::size_t edge : busier) {
    if (size > 0 && is_shortest(edge)) shortest[edge] = static_cast<std::uint8_t>(size);
  }
  if (phrases.size() == kPhrasesOfASlot)
    phrases.erase(std::ranges::min_element(phrases, {}, [](const Phrase& one) {
      return one.trust() / static_cast<double>(one.text.size() + 8);
    }));
  phrases.push_back(phrase);
}

bool Phrasebook::has(Slot slot, std::string_view phrase) const {
  const auto entry = entries_.find(slot.key());
  return entry != entries_.end() && entry->second.has(phrase);
}

void Phrasebook::add(Slot slot, std::string_view phrase, std::span<const std::size_t> busier) {
  if (entries_.size() >= kMostSlots) return;
  const double appeal = (is_short_name(phrase) ? kAppealOfAName : kLeastAppeal) +
                        kAppealOfAnEdge * static_cast<double>(busier.size());
  const Phrase added{std::string(phrase), hash_text(phrase), std::min(1.0, appeal)};
  entries_[slot.key()].add(added, busier);
  for (const Slot wider : slot.wider()) entries_[wider.key()].add(added, busier);
}

std::span<Phrase> Phrasebook::swaps_for(Slot slot, std::string_view old) {
  const auto entry = entries_.find(slot.key());
  if (entry == entries_.end() || !entry->second.has(old)) return {};
  return entry->second.phrases;
}

std::string Phrasebook::pick_likely(Slot slot, Dice& dice) const {
  const std::array wider = slot.wider();
  const auto entry = entries_.find(dice.pick(wider).key());
  if (entry == entries_.end() || entry->second.phrases.empty()) return "";
  return dice.pick(entry->second.phrases).text;
}

}  // namespace crosscheck
