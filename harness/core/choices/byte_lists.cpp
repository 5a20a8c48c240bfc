#include "harness/core/choices/byte_lists.hpp"

#include <span>

#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/wide_letters.hpp"

namespace crosscheck {
namespace {

// Fewer bytes with no length before them are likelier to be the members of a struct.
constexpr std::size_t kLeastUncounted = 4;

// From its first item on. It has no bytes if an item has parts, and so is more than a byte.
ByteList plain_list(const Choices& choices, Place first) {
  const Choice& item = choices[first];
  ByteList list{kNoLength, first, first, {}};
  for (; list.end < choices.size() && choices[list.end].is_like(item) &&
         choices[list.end].depth == item.depth && choices[list.end].alphabet == 0;
       ++list.end)
    list.bytes += static_cast<char>(choices[list.end].value());
  if (is_wide_letter(item)) list.bytes = utf8_of({&item, list.end - first});
  if (list.end < choices.size() && choices[list.end].depth > item.depth) list.bytes.clear();
  return list;
}

ByteList list_of_alphabet(const Choices& choices, Place first) {
  ByteList list{kNoLength, first, first, {}};
  for (; list.end < choices.size() && choices[list.end].alphabet == choices[first].alphabet &&
         choices[list.end].depth == choices[first].depth;
       list.end = end_of(choices, list.end))
    list.bytes += static_cast<char>(choices[list.end].letter);
  return list;
}

// Each returns how many items the list has gained.
Wide append_plain(const Choices& choices, const ByteList& list, std::string_view bytes,
                  Choices& edited) {
  const Choice& item = choices[list.first];
  if (is_wide_letter(item)) {
    for (const char32_t letter : wide_letters_of(bytes, item))
      edited.emplace_back(item).set(letter);
  } else {
    for (const char byte : bytes) edited.emplace_back(item).bits = item.bits_of_byte(byte);
  }
  return Wide{edited.size()} - list.end;
}

// An item to guess from, if each is one number of a known range. A raw number will do if it is so
// small that it may be an index, as it is once it has been shrunk.
std::optional<Choice> model_in(const Choices& choices, const ByteList& list) {
  if (list.end - list.first != list.bytes.size()) return std::nullopt;
  const std::span items(&choices[list.first], list.bytes.size());
  const auto exact =
      std::ranges::find_if(items, [](const Choice& one) { return one.value() == one.letter; });
  const Choice& item = exact == items.end() ? items[0] : *exact;
  return item.has_known_range() || (item.has_value() && item.bits <= UINT8_MAX)
             ? std::optional(item)
             : std::nullopt;
}

// Such an item most often makes the next letter from the next number.
std::optional<Choice> guess_at(std::uint8_t letter, Choice item) {
  const Wide value =
      item.least + floor_modulo<Wide>(item.value() - item.least + letter - item.letter, 256);
  if (!item.range().has(value)) return std::nullopt;
  item.set(value);
  item.letter = letter;
  return item;
}

// The list's own items come first, as shrinking may have made them the simplest.
Wide append_letters(const Choices& choices, const ByteList& list, std::string_view bytes,
                    Choices& edited) {
  std::array<std::uint32_t, 256> own{};
  for (Place at = list.first; at < list.end; at = end_of(choices, at))
    own[choices[at].letter] = static_cast<std::uint32_t>(at);
  const auto append = [&, depth = choices[list.first].depth](std::span<const Choice> item) {
    for (const Choice& choice : item) edited.emplace_back(choice).depth += depth - item[0].depth;
  };
  const auto append_own = [&](Place at) { append({&choices[at], end_of(choices, at) - at}); };
  const std::optional<Choice> model = model_in(choices, list);
  for (const char byte : bytes) {
    const auto letter = static_cast<std::uint8_t>(byte);
    if (own[letter] != 0)
      append_own(own[letter]);
    else if (list.more_letters != nullptr && !(*list.more_letters)[letter].empty())
      append((*list.more_letters)[letter]);
    else if (const std::optional<Choice> guess = model ? guess_at(letter, *model) : std::nullopt)
      edited.push_back(*guess);
    else
      append_own(own[list.bytes[letter % list.bytes.size()] & 0xff]);
  }
  return Wide{bytes.size()} - list.bytes.size();
}

}  // namespace

std::vector<ByteList> byte_lists(const Choices& choices) {
  std::vector<ByteList> lists;
  for (Place first = 1, end = 0; first < choices.size(); first = end) {
    const Choice& item = choices[first];
    end = first + 1;
    if (item.alphabet == 0 && !item.is_byte() && !is_wide_letter(item)) continue;
    ByteList list = (item.alphabet == 0 ? plain_list : list_of_alphabet)(choices, first);
    end = list.end;
    const Choice& before = choices[first - 1];
    const bool is_counted = before.kind == Choice::Kind::Length && before.depth == item.depth;
    if (list.bytes.empty() || (!is_counted && end - first < kLeastUncounted)) continue;
    list.length = is_counted ? first - 1 : lengths_of(choices, first)[0];
    lists.push_back(std::move(list));
  }
  return lists;
}

std::optional<Choices> with_bytes(const Choices& choices, const ByteList& list,
                                  std::string_view bytes, int most_size) {
  Choices edited;
  edited.reserve(choices.size() + bytes.size() - (list.end - list.first));
  edited.assign(choices.data(), choices.data() + list.first);
  const Wide more = (choices[list.first].alphabet == 0 ? append_plain : append_letters)(
      choices, list, bytes, edited);
  const Place length =
      list.length < list.end ? list.length : list.length + edited.size() - list.end;
  edited.insert(edited.end(), choices.data() + list.end, choices.data() + choices.size());
  if (!add_to_length(edited, length, more, most_size)) return std::nullopt;
  return edited;
}

}  // namespace crosscheck
