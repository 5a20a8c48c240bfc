#include "harness/core/choices/byte_lists.hpp"

#include "harness/core/choices/lists.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// Fewer bytes with no length before them are likelier to be the members of a struct.
constexpr std::size_t kLeastUncounted = 4;
constexpr Wide kLastCodePoint = 0x10ffff;

bool is_wide_letter(const Choice& choice) {
  return choice.kind == Choice::Kind::Letter && choice.most > 255;
}

}  // namespace

std::vector<ByteList> byte_lists(const Choices& choices) {
  std::vector<ByteList> lists;
  for (Place first = 1, end = 0; first < choices.size(); first = end) {
    const Choice& item = choices[first];
    end = first + 1;
    if (!item.is_byte() && !is_wide_letter(item)) continue;
    while (end < choices.size() && choices[end].is_like(item) && choices[end].depth == item.depth)
      ++end;
    const Choice& before = choices[first - 1];
    const bool is_counted = before.kind == Choice::Kind::Length && before.depth == item.depth;
    if ((!is_counted && end - first < kLeastUncounted) ||
        (end < choices.size() && choices[end].depth > item.depth))
      continue;
    ByteList& list = lists.emplace_back(
        ByteList{is_counted ? first - 1 : lengths_of(choices, first)[0], first, end, {}});
    for (Place at = first; at < end; ++at) {
      if (is_wide_letter(item))
        append_utf8(list.bytes, std::clamp<Wide>(choices[at].value(), 0, kLastCodePoint));
      else
        list.bytes += static_cast<char>(choices[at].value());
    }
  }
  return lists;
}

std::optional<Choices> with_bytes(const Choices& choices, const ByteList& list,
                                  std::string_view bytes, int most_size) {
  Choices edited;
  edited.reserve(choices.size() + bytes.size() - (list.end - list.first));
  edited.assign(choices.data(), choices.data() + list.first);
  Choice item = choices[list.first];
  for (std::size_t size = 1; !bytes.empty(); bytes.remove_prefix(size)) {
    if (is_wide_letter(item)) {
      size = std::max<std::size_t>(1, utf8_length(bytes));
      item.set(code_of(bytes.substr(0, size)));
    } else {
      item.set_byte(bytes[0]);
    }
    edited.push_back(item);
  }
  const Wide more = Wide{edited.size()} - list.end;
  edited.insert(edited.end(), choices.data() + list.end, choices.data() + choices.size());
  const Place length =
      list.length < list.end ? list.length : static_cast<Place>(list.length + more);
  if (!add_to_length(edited, length, more, most_size)) return std::nullopt;
  return edited;
}

}  // namespace crosscheck
