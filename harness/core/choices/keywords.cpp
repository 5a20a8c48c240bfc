#include "harness/core/choices/keywords.hpp"

#include <cctype>

#include "harness/core/choices/pieces.hpp"

namespace crosscheck {
namespace {

using Marks = std::vector<std::uint64_t>;  // In order.
using Literals = std::span<const std::string>;

constexpr int kLiteralsTried = 24;
constexpr int kLiteralsPut = 60;
constexpr std::size_t kNeighbours = 3;  // On each side.
constexpr std::size_t kLeastSharers = 3;
// A hash that collides reaches code of its own too, and so does that of some nonsense.
constexpr int kNonsenseForEachWord = 3;
constexpr std::size_t kFurthestSwept = 2000;
constexpr std::size_t kMostKeywords = 150;

Literals around(Literals literals, std::size_t at, std::size_t reach) {
  const std::size_t first = at - std::min(at, reach);
  return literals.subspan(first, std::min(literals.size(), at + reach + 1) - first);
}

class KeywordFinder {
 public:
  KeywordFinder(std::string_view bytes, KnownKeywords& known, Dice& dice, const RunBytes& run)
      : known_(known), dice_(dice), run_(run) {
    if (bytes.empty() || dice.chance(25)) return;
    Piece old = token_around(bytes, dice.below(bytes.size()));
    if (dice.chance(25)) old = {old.end(), 0};
    head_ = bytes.substr(0, old.at);
    tail_ = bytes.substr(old.end());
  }

  std::vector<std::string> keywords_near(Literals literals, std::size_t at) {
    const Marks own = known_.words.contains(literals[at]) ? Marks() : marks_of(literals[at]);
    if (own.empty()) return {};
    std::vector<std::size_t> sharers(own.size());
    for (const std::string& word : around(literals, at, kNeighbours)) {
      const Marks its = marks_of(word);
      for (std::size_t i = 0; i < own.size(); ++i)
        sharers[i] += std::ranges::binary_search(its, own[i]) ? 1 : 0;
    }
    for (std::size_t i = 0; i < own.size(); ++i) sharers[i] *= is_spent(own[i]) ? 0 : 1;
    const auto most = std::ranges::max_element(sharers);
    if (*most < kLeastSharers) return {};
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (sharers[i] >= kLeastSharers) known_.marks.insert(own[i]);
    }
    return all_with(own[most - sharers.begin()], around(literals, at, kFurthestSwept));
  }

 private:
  bool is_spent(std::uint64_t mark) const {
    return plain_.contains(mark) || known_.marks.contains(mark);
  }

  Marks reached_with(const std::string& word) {
    std::string bytes = head_ + word + tail_;
    Marks reached;
    for (const Site& site : run_(bytes)) {
      if (!site.is_comparison() || site.equal > 0) reached.push_back(site.id);
    }
    return reached;
  }

  Marks marks_of(const std::string& word) {
    Marks own = reached_with(word);
    for (int left = kNonsenseForEachWord;; --left) {
      std::erase_if(own, [&](std::uint64_t one) { return is_spent(one); });
      if (own.empty() || left == 0) break;
      for (const std::uint64_t one : reached_with(nonsense_like(word))) plain_.insert(one);
    }
    std::ranges::sort(own);
    return own;
  }

  std::string nonsense_like(std::string word) {
    for (char* letter : {&word[word.size() / 2], &word.back()}) {
      const std::string_view rare = std::isupper(*letter & 0xff) != 0 ? "JQVWZ" : "jqvwz";
      *letter = dice_.pick(rare);
    }
    return word;
  }

  // None if it turns out that very many words have the mark, or some nonsense does.
  std::vector<std::string> all_with(std::uint64_t mark, Literals literals) {
    const auto has_it = [&](const std::string& word) {
      return std::ranges::contains(reached_with(word), mark);
    };
    std::vector<std::string> found;
    for (const std::string& word : literals) {
      if (!has_it(word)) continue;
      for (int left = kNonsenseForEachWord; left > 0; --left) {
        const std::string other = nonsense_like(word);
        if (found.size() == kMostKeywords || (other != word && has_it(other))) return {};
      }
      found.push_back(word);
    }
    known_.words.insert(found.begin(), found.end());
    return found;
  }

  KnownKeywords& known_;
  Dice& dice_;
  const RunBytes& run_;
  std::string head_;
  std::string tail_;
  std::unordered_set<std::uint64_t> plain_;  // What nonsense has reached.
};

}  // namespace

std::vector<std::string> find_keywords(std::string_view bytes, Literals literals,
                                       KnownKeywords& known, Dice& dice, const RunBytes& run) {
  KeywordFinder finder(bytes, known, dice, run);
  std::vector<std::string> found;
  for (int left = literals.empty() ? 0 : kLiteralsTried; left > 0 && found.empty(); --left)
    found = finder.keywords_near(literals, dice.below(literals.size()));
  return found;
}

void put_literals(std::string_view bytes, Literals literals, std::size_t& tried, Dice& dice,
                  const RunBytes& run) {
  for (int left = literals.empty() ? 0 : kLiteralsPut; left > 0; --left, ++tried) {
    std::string child(tried >= literals.size() && dice.chance(75) ? bytes : "");
    run(child.insert(dice.below(child.size() + 1), literals[tried % literals.size()]));
  }
}

}  // namespace crosscheck
