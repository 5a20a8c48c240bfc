#include "harness/core/choices/spelling.hpp"

#include <cctype>

#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kCountedWishes = 1 << 13;
constexpr std::size_t kMostWishes = 400;  // For one place.
constexpr std::size_t kMostWordsSpelt = 12;
constexpr std::size_t kShortestWord = 3;
// Both of a pair are most often of one class to the program, so the two runs take one path.
constexpr std::array<std::string_view, 6> kLetterPairs{"qz", "qz", "jk", "JK", "78", "\x8d\x9d"};

}  // namespace

void GuidedSpeller::add_text_wish(std::uint64_t site, std::string_view held, std::string_view moved,
                                  std::string_view wanted) {
  const std::size_t at = std::ranges::mismatch(held, moved).in1 - held.begin();
  if (at < held.size() && at < wanted.size() && held.substr(0, at) == wanted.substr(0, at))
    wishes_.push_back({std::string(wanted.substr(at)), site, true});
}

// An operand that holds the letter moves just as far as the letter does.
void GuidedSpeller::add_number_wishes(const Comparison& one, const Comparison& other,
                                      std::string_view letters) {
  const auto add = [&](Wide held, Wide moved, Wide wanted) {
    if ((moved - held - (letters[1] - letters[0])) % 256 != 0 || magnitude(wanted - held) > 255)
      return;
    // The program may have changed the case of our letter, and would not do so to a mark.
    const bool is_folded = ((held ^ letters[0]) & 0xff) == 0x20 &&
                           std::isalpha(static_cast<std::uint8_t>(wanted)) == 0;
    const auto byte = static_cast<char>(is_folded ? wanted : letters[0] + wanted - held);
    wishes_.push_back({{byte}, one.site, one.kind == Comparison::Kind::Numbers});
  };
  if (one.is_switch()) {
    if (one.left == other.left) return;
    for (const std::int64_t wanted : one.cases()) add(one.left, other.left, wanted);
  } else if (one.right == other.right) {
    add(one.left, other.left, one.right);
  } else if (one.left == other.left) {
    add(one.right, other.right, one.left);
  }
}

void GuidedSpeller::find_wishes(const std::string& head, std::string_view tail,
                                const LoggedRun& run) {
  wishes_.clear();
  const std::string_view letters = dice_.pick(kLetterPairs);
  const ComparisonLog* log = run((head + letters[0]).append(tail));
  if (log == nullptr) return;
  ComparisonLog& first = *first_log_;
  first.assign(*log);
  log = run((head + letters[1]).append(tail));
  const std::size_t count = log == nullptr ? 0 : std::min(first.count, log->count);
  for (std::size_t i = 0; i < count && wishes_.size() < kMostWishes; ++i) {
    const Comparison& one = first.entries[i];
    const Comparison& other = log->entries[i];
    if (one.site != other.site || one.kind != other.kind) return;
    if (one.has_numbers()) {
      add_number_wishes(one, other, letters);
    } else {
      add_text_wish(one.site, first.text(one.left), log->text(other.left), first.text(one.right));
      add_text_wish(one.site, first.text(one.right), log->text(other.right), first.text(one.left));
    }
  }
}

// A word that has been begun is nearly always finished. What is wished for at every place, such as
// the end of a line, is seldom taken.
const GuidedSpeller::Wish& GuidedSpeller::pick_wish(std::uint64_t last_site) {
  const Wish* chosen = wishes_.data();
  for (std::uint64_t total = 0; const Wish& wish : wishes_) {
    std::uint16_t& times = times_wished_[hash_text(wish.bytes, wish.site) % kCountedWishes];
    times += times < UINT16_MAX ? 1 : 0;
    const std::uint64_t weight =
        wish.is_of_a_word && wish.site == last_site ? 1 << 24 : (1 << 20) / (2 + times);
    if (dice_.below(total += weight) < weight) chosen = &wish;
  }
  return *chosen;
}

std::vector<std::string> GuidedSpeller::spell(std::string_view bytes, std::size_t most_bytes,
                                              const LoggedRun& run) {
  if (first_log_ == nullptr) {
    first_log_ = std::make_unique<ComparisonLog>();
    times_wished_.resize(kCountedWishes);
  }
  std::string head(bytes.substr(0, dice_.chance(50) ? dice_.below(bytes.size() + 1)
                                                    : bytes.size() - dice_.skewed(bytes.size())));
  std::string_view tail = dice_.chance(30) ? "" : bytes.substr(head.size());
  const bool overwrites = dice_.chance(50);
  const auto make_room = [&](std::size_t size) {
    if (overwrites) tail.remove_prefix(std::min(tail.size(), size));
  };
  const std::size_t most_words = 1 + dice_.below(kMostWordsSpelt);
  std::vector<std::string> words;
  for (std::uint64_t last_site = 0; head.size() + tail.size() < most_bytes;) {
    make_room(1);
    find_wishes(head, tail, run);
    if (wishes_.empty()) break;
    const Wish& wish = pick_wish(last_site);
    if (std::exchange(last_site, wish.site) != wish.site || !wish.is_of_a_word) {
      if (words.size() == most_words) break;
      words.emplace_back();
    }
    words.back() += wish.bytes;
    head += wish.bytes;
    make_room(wish.bytes.size() - 1);
    if (dice_.chance(30)) run(std::string(head).append(tail));
  }
  run(head.append(tail));
  std::erase_if(words, [](const std::string& word) { return word.size() < kShortestWord; });
  return words;
}

}  // namespace crosscheck
