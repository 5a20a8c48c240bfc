#include "harness/core/choices/field_shrinking.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kWidestField = 64;

// Lengths may be nested, and then all of them must change.
bool takes_without_block(BestChoices& best, const ByteList& list, const Splice& block) {
  const std::vector<Numeral> lengths = lengths_over(list.bytes, block);
  const auto takes = [&](std::string_view bytes, const std::vector<Numeral>& fitted) {
    if (!best.goes_on()) return false;
    const std::optional<Choices> edited =
        with_bytes(best.choices(), list, with_lengths_fitted(bytes, block, fitted), 0);
    return edited && best.takes(*edited);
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

}  // namespace

void shrink_fields(BestChoices& best) {
  std::vector<ByteList> lists = byte_lists(best.choices());
  // A gain may move a list, or empty it.
  const auto size_at = [&](std::size_t i) { return i < lists.size() ? lists[i].bytes.size() : 0; };
  for (std::size_t width = 1; width <= kWidestField; ++width) {
    for (std::size_t i = 0; i < lists.size(); ++i) {
      for (std::size_t end = size_at(i); end > width && best.goes_on();) {
        if (takes_without_block(best, lists[i], {end - width, width, ""}))
          lists = byte_lists(best.choices());
        end = std::min(end - 1, size_at(i));
      }
    }
  }
}

}  // namespace crosscheck
