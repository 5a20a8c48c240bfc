#include "harness/core/choices/piece_shrinking.hpp"

#include <set>

#include "harness/core/choices/pieces.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kWidestField = 64;
constexpr std::size_t kWidestCopied = 4;
constexpr std::size_t kWidestTraded = 12;
// How many bytes on one side, or on both, tell a copy.
constexpr std::array<std::size_t, 5> kContexts{0, 1, 2, 4, 8};

bool takes_spliced(BestChoices& best, const ByteList& list, std::string_view bytes,
                   const Splice& splice, const std::vector<Numeral>& lengths) {
  if (!best.goes_on()) return false;
  const std::optional<Choices> edited =
      with_bytes(best.choices(), list, with_lengths_fitted(bytes, splice, lengths), 0);
  return edited && best.takes(*edited);
}

// Lengths may be nested, and then all of them must change.
bool takes_without_block(BestChoices& best, const ByteList& list, const Splice& block) {
  const std::vector<Numeral> lengths = lengths_over(list.bytes, block);
  const auto takes = [&](std::string_view bytes, const std::vector<Numeral>& fitted) {
    return takes_spliced(best, list, bytes, block, fitted);
  };
  const auto takes_fitted = [&](std::string_view bytes) {
    return std::ranges::any_of(lengths, [&](const Numeral& one) { return takes(bytes, {one}); }) ||
           takes(bytes, lengths) || takes(bytes, {});
  };
  return takes_fitted(list.bytes) ||
         std::ranges::any_of(counts_before(list.bytes, block.at), [&](std::size_t count) {
           std::string bytes = list.bytes;
           --bytes[count];
           return takes_fitted(bytes);
         });
}

// The block is what parts the bodies of two records. The first one's length takes in the other's.
bool takes_joined(BestChoices& best, const ByteList& list, Piece block) {
  const std::string_view bytes = list.bytes;
  const std::string joined = Splice{block.at, block.size, ""}.applied_to(list.bytes);
  const std::vector<Numeral> seconds = lengths_over(bytes, {block.end(), 1, ""});
  for (const Numeral& first : lengths_over(bytes, {block.at, 0, ""})) {
    // Two records of one kind have headers of one size.
    const Wide header = block.at - first.end() - first.value_in(bytes);
    for (const Numeral& second : seconds) {
      if (second.at < block.at || block.end() - second.end() != header) continue;
      const Splice sum = first.rewritten(joined, first.value_in(bytes) + second.value_in(bytes));
      if (takes_spliced(best, list, joined, sum, {})) return true;
    }
  }
  return false;
}

// `gone` is a piece of `copied`. Copies may overlap.
bool takes_without_each(BestChoices& best, const std::vector<ByteList>& lists,
                        std::string_view copied, Piece gone) {
  std::optional<Choices> edited = best.choices();
  std::size_t copies = 0;
  // From the last, so that the others keep their places. A length that follows its list may not.
  for (auto list = lists.rbegin(); list != lists.rend() && edited; ++list) {
    if (list->length >= list->end) continue;
    std::string bytes;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = list->bytes.find(copied, at)) != bytes.npos; at += gone.size) {
      bytes.append(list->bytes, from, at + gone.at - from);
      from = at + gone.end();
      ++copies;
    }
    if (from > 0) edited = with_bytes(*edited, *list, bytes.append(list->bytes, from), 0);
  }
  return copies > 1 && edited && best.takes(*edited);
}

bool takes_without_copies(BestChoices& best, const std::vector<ByteList>& lists,
                          std::string_view bytes, Piece piece) {
  const auto takes = [&](std::size_t before, std::size_t after) {
    before = std::min(before, piece.at);
    return takes_without_each(best, lists,
                              bytes.substr(piece.at - before, before + piece.size + after),
                              {before, piece.size});
  };
  return std::ranges::any_of(kContexts, [&](std::size_t context) {
    return takes(context, 0) || takes(0, context) || takes(context, context);
  });
}

// A shorter piece that starts or ends as the old one does would repeat a trade of narrower ones.
bool takes_traded(BestChoices& best, const ByteList& list, Piece old) {
  const std::string_view bytes = list.bytes;
  std::set<std::string_view> others;
  for (std::size_t size = 1; size < old.size && size <= kWidestTraded / 2; ++size) {
    for (std::size_t at = 0; at + size <= bytes.size(); ++at) {
      if (bytes[at] != bytes[old.at] && bytes[at + size - 1] != bytes[old.end() - 1])
        others.insert(bytes.substr(at, size));
    }
  }
  const std::vector<Numeral> lengths = lengths_over(bytes, {old.at, old.size, ""});
  return std::ranges::any_of(others, [&](std::string_view other) {
    const Splice trade{old.at, old.size, std::string(other)};
    return takes_spliced(best, list, bytes, trade, {}) ||
           (!lengths.empty() && takes_spliced(best, list, bytes, trade, lengths));
  });
}

// Calls remove(lists, list, piece) for the pieces of each width in each list, from the last. None
// starts before `first`.
void for_pieces(BestChoices& best, std::size_t widest, std::size_t first, const auto& remove) {
  std::vector<ByteList> lists = byte_lists(best.choices());
  // A gain may move a list, or empty it.
  const auto size_at = [&](std::size_t i) { return i < lists.size() ? lists[i].bytes.size() : 0; };
  for (std::size_t width = 1; width <= widest; ++width) {
    for (std::size_t i = 0; i < lists.size(); ++i) {
      for (std::size_t end = size_at(i); end >= first + width && best.goes_on();) {
        if (remove(lists, lists[i], Piece{end - width, width})) lists = byte_lists(best.choices());
        end = std::min(end - 1, size_at(i));
      }
    }
  }
}

}  // namespace

void shrink_fields(BestChoices& best) {
  for_pieces(best, kWidestField, 1, [&](const auto&, const ByteList& list, Piece piece) {
    return takes_without_block(best, list, {piece.at, piece.size, ""}) ||
           takes_joined(best, list, piece);
  });
}

// Of equal pieces only the last is tried, as such a text repeats a few of them many times.
void trade_pieces(BestChoices& best) {
  std::set<std::string> tried;
  for_pieces(best, kWidestTraded, 0, [&](const auto&, const ByteList& list, Piece old) {
    if (!tried.emplace(old.of(list.bytes)).second || !takes_traded(best, list, old)) return false;
    tried.clear();
    return true;
  });
}

void remove_from_copies(BestChoices& best) {
  for_pieces(best, kWidestCopied, 0, [&](const auto& lists, const ByteList& list, Piece piece) {
    return takes_without_copies(best, lists, list.bytes, piece);
  });
}

}  // namespace crosscheck
