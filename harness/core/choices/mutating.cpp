#include "harness/core/choices/mutating.hpp"

#include "harness/core/choices/filling.hpp"
#include "harness/core/choices/lists.hpp"

namespace crosscheck {
namespace {

constexpr int kTriesForOneEdit = 6;
constexpr std::size_t kMostCopiedChoices = 5000;

struct Edit {
  Choices& choices;
  Dice& dice;
  const Material& material;
};

// Any but the root, which must not be alone.
Place pick_node(const Choices& choices, Dice& dice) {
  if (dice.chance(50)) return 1 + dice.below(choices.size() - 1);
  Place node = 0;
  do {
    const std::uint32_t depth = choices[node].depth + 1;
    std::size_t children = 0;
    for (Place at = node + 1; at < choices.size() && choices[at].depth >= depth; ++at)
      children += choices[at].depth == depth ? 1 : 0;
    if (children == 0) break;
    for (std::size_t left = 1 + dice.below(children); left > 0;)
      left -= choices[++node].depth == depth ? 1 : 0;
  } while (dice.chance(75));
  return node;
}

// Up to `most` siblings, from `first` on.
struct Span {
  Place first;
  Place end;
  Wide items = 0;
};

Span span_from(const Choices& choices, Place first, std::uint64_t most) {
  Span span{first, first};
  for (; span.items < most && span.end < choices.size() &&
         choices[span.end].depth == choices[first].depth;
       ++span.items)
    span.end = end_of(choices, span.end);
  return span;
}

// An item and its list's length. Or else the place just after the length, for an empty list too.
std::pair<Place, Place> pick_item(const Edit& edit) {
  Place node = pick_node(edit.choices, edit.dice);
  while (edit.choices[node].kind != Choice::Kind::Length && edit.choices[node].depth > 2 &&
         length_in(edit.choices, parent_of(edit.choices, node)) == kNoLength &&
         edit.dice.chance(80))
    node = parent_of(edit.choices, node);
  if (edit.choices[node].kind == Choice::Kind::Length) return {end_of(edit.choices, node), node};
  const std::vector<Place> lengths = lengths_of(edit.choices, node);
  return {node, lengths[edit.dice.skewed(lengths.size() - 1)]};
}

bool is_item(const Choices& choices, Place item, Place length) {
  return item < choices.size() && (choices[length].kind != Choice::Kind::Length ||
                                   choices[item].depth == choices[length].depth);
}

std::uint32_t depth_of_item(const Choices& choices, Place item, Place length) {
  return choices[is_item(choices, item, length) ? item : length].depth;
}

bool change_value(const Edit& edit) {
  Dice& dice = edit.dice;
  const Place place = pick_value(edit.choices, dice);
  if (place == 0) return false;
  Choice& choice = edit.choices[place];
  const Choice& other = edit.choices[pick_value(edit.choices, dice)];
  const Wide old = choice.value();
  const Wide sign = dice.chance(50) ? 1 : -1;
  const auto width = static_cast<std::uint64_t>(choice.range().width() - 1);
  const std::uint64_t kind = dice.below(8);
  if (kind < 2) choice.set(old + sign * (1 + dice.skewed(kind == 0 ? 1 : 15)));
  if (kind == 2) choice.set(other.value() + (dice.chance(70) ? 0 : sign));
  if (kind == 3) choice.set(old ^ Wide{1} << dice.below(std::bit_width(width)));
  if (kind == 4) choice.set(choice.least + Wide{dice.below(width)});
  if (kind == 5) choice.set(choice.least < 0 ? -other.value() : choice.most - other.value());
  if (kind > 5)
    choice.set(choice.has_known_range() ? boundary_value(choice, dice)
                                        : boundary_length(size_of(edit.choices), dice));
  return choice.value() != old;
}

bool redraw(const Edit& edit) {
  clear(edit.choices, pick_node(edit.choices, edit.dice));
  return true;
}

// Some of a column, or all of it, becomes one value or counts up or down.
bool level_column(const Edit& edit) {
  const Place place = pick_value(edit.choices, edit.dice);
  if (place == 0) return false;
  const std::vector<Place> column = column_of(edit.choices, place);
  const Choice& model = edit.choices[place];
  Wide value = model.has_known_range() && edit.dice.chance(40) ? boundary_value(model, edit.dice)
                                                               : model.value();
  const Wide step = edit.dice.chance(80) ? 0 : edit.dice.chance(50) ? 1 : -1;
  const std::size_t first = edit.dice.chance(50) ? 0 : edit.dice.below(column.size());
  const std::size_t end =
      column.size() - (edit.dice.chance(50) ? 0 : edit.dice.below(column.size() - first));
  for (std::size_t i = first; i < end; ++i, value += step) edit.choices[column[i]].set(value);
  return column.size() > 1;
}

bool remove_up_to(const Edit& edit, std::uint64_t most) {
  const auto [item, length] = pick_item(edit);
  if (!is_item(edit.choices, item, length)) return false;
  const Span span = span_from(edit.choices, item, most);
  // A number that counts the rounds of a loop may have several draws for each.
  const Wide fewer = edit.choices[length].kind == Choice::Kind::Number && edit.dice.chance(50)
                         ? 1 + edit.dice.below(span.items)
                         : span.items;
  if (!add_to_length(edit.choices, length, -fewer, 0)) return false;
  replace(edit.choices, span.first, span.end, {});
  return true;
}

bool remove_items(const Edit& edit) {
  return remove_up_to(edit, 1 + edit.dice.skewed(edit.choices.size()));
}

bool insert_items(const Edit& edit) {
  const auto [item, length] = pick_item(edit);
  const std::uint32_t depth = depth_of_item(edit.choices, item, length);
  const std::uint64_t items = 1 + edit.dice.skewed(3);
  // A sequence that has got somewhere most often goes on from its end.
  const Place at = is_item(edit.choices, item, length) && edit.dice.chance(50)
                       ? end_of(edit.choices, parent_of(edit.choices, item))
                       : item;
  if (!add_to_length(edit.choices, length, items, edit.material.most_size)) return false;
  replace(edit.choices, at, at, Choices(items, {.depth = depth}));
  return true;
}

bool repeat_span(const Edit& edit) {
  const auto [item, length] = pick_item(edit);
  if (!is_item(edit.choices, item, length)) return false;
  const Span span = span_from(edit.choices, item, 1 + edit.dice.skewed(7));
  const Wide copies =
      std::max<Wide>(1, edit.dice.chance(70) ? edit.dice.skewed(7)
                                             : boundary_length(edit.material.most_size, edit.dice));
  if (copies * (span.end - span.first) > kMostCopiedChoices ||
      !add_to_length(edit.choices, length, copies * span.items, edit.material.most_size))
    return false;
  Choices added;
  for (Wide left = copies; left > 0; --left)
    added.insert(added.end(), edit.choices.data() + span.first, edit.choices.data() + span.end);
  replace(edit.choices, span.end, span.end, added);
  return true;
}

bool change_length(const Edit& edit) {
  const Place length = pick_item(edit).second;
  if (edit.choices[length].kind != Choice::Kind::Length) return false;
  const Wide items = boundary_length(edit.material.most_size, edit.dice);
  return edit.dice.chance(60)
             ? repeat_items(edit.choices, length, items, edit.material.most_size)
             : add_to_length(edit.choices, length, items - edit.choices[length].value(),
                             edit.material.most_size);
}

bool swap_items(const Edit& edit) {
  const Span span =
      span_from(edit.choices, pick_node(edit.choices, edit.dice), 2 + edit.dice.skewed(7));
  if (span.items < 2 || edit.choices[span.first].kind == Choice::Kind::Length) return false;
  Choice* nodes = edit.choices.data();
  std::rotate(nodes + span.first, nodes + end_of(edit.choices, span.first), nodes + span.end);
  return true;
}

// From this case or the other. It makes equal arguments, and grows and prunes a recursive value.
bool copy_part(const Edit& edit) {
  const Choices& source = edit.dice.chance(50) ? edit.choices : edit.material.other;
  if (source.size() < 2) return false;
  const Place to = pick_node(edit.choices, edit.dice);
  const auto start = [](const Choices& choices, Place node) -> const Choice& {
    return choices[std::min(node + (choices[node].has_value() ? 0 : 1), choices.size() - 1)];
  };
  for (int tries = 0; tries < kTriesForOneEdit; ++tries) {
    const Place from = pick_node(source, edit.dice);
    if (from == to || source[from].kind != edit.choices[to].kind ||
        start(source, from).kind != start(edit.choices, to).kind)
      continue;
    replace(edit.choices, to, end_of(edit.choices, to),
            part_of(source, from, end_of(source, from), edit.choices[to].depth));
    return true;
  }
  return false;
}

// A run of another case's items goes into a list.
bool splice_items(const Edit& edit) {
  const auto [item, length] = pick_item(edit);
  const Choices& source = edit.material.other;
  if (source.size() < 2) return false;
  const Place from = pick_node(source, edit.dice);
  const Span span = span_from(source, from, 1 + edit.dice.skewed(source.size()));
  if (source[from].depth != depth_of_item(edit.choices, item, length) ||
      source[from].kind == Choice::Kind::Length ||
      !add_to_length(edit.choices, length, span.items, edit.material.most_size))
    return false;
  replace(edit.choices, item, item, part_of(source, span.first, span.end, source[from].depth));
  return true;
}

bool could_be_letter(const Choice& choice) {
  return choice.kind == Choice::Kind::Letter ||
         (choice.has_known_range() && choice.range().width() <= 256);
}

// `shift` is what the generator adds to a choice to make a letter.
Choices spelled(std::string_view text, Choice letter, Wide shift) {
  Choices letters;
  for (const char c : text) {
    letter.set(letter.least + floor_modulo<Wide>(c - shift - letter.least, 256));
    letters.push_back(letter);
  }
  return letters;
}

bool put_text(Choices& choices, Place length, const Span& old, const Choices& letters,
              int most_size) {
  if (!add_to_length(choices, length, Wide{letters.size()} - old.items, most_size)) return false;
  replace(choices, old.first, old.end, letters);
  return true;
}

bool insert_word(const Edit& edit) {
  if (edit.material.words.empty()) return false;
  const auto [item, length] = pick_item(edit);
  const bool has_items = is_item(edit.choices, item, length);
  if (has_items && !could_be_letter(edit.choices[item])) return false;
  const Choice letter = has_items
                            ? edit.choices[item]
                            : Choice{0, 1, 255, edit.choices[length].depth, Choice::Kind::Letter};
  const std::string& word = edit.dice.pick(edit.material.words);
  const Span old = span_from(edit.choices, item,
                             !has_items || edit.dice.chance(60) ? 0
                             : edit.dice.chance(50)             ? word.size()
                                                                : SIZE_MAX);
  return put_text(edit.choices, length, old, spelled(word, letter, 0), edit.material.most_size);
}

// An edit is as likely as it is frequent here.
constexpr std::array kEdits{change_value, change_value, change_value, change_value, change_value,
                            redraw,       redraw,       level_column, remove_items, remove_items,
                            insert_items, insert_items, repeat_span,  repeat_span,  change_length,
                            swap_items,   copy_part,    splice_items, insert_word};

}  // namespace

Place pick_value(const Choices& choices, Dice& dice) {
  if (choices.size() < 2) return 0;
  const Place node = pick_node(choices, dice);
  const Place start = node + dice.below(end_of(choices, node) - node);
  for (std::size_t step = 0; step < choices.size(); ++step) {
    const Place at = (start + step) % choices.size();
    if (choices[at].has_value() && !choices[at].range().single()) return at;
  }
  return 0;
}

std::vector<Place> column_of(const Choices& choices, Place place) {
  std::vector<Place> column;
  for (Place at = 1; at < choices.size(); ++at) {
    if (choices[at].is_like(choices[place]) && choices[at].depth == choices[place].depth)
      column.push_back(at);
  }
  return column;
}

void mutate(Choices& choices, Dice& dice, const Material& material) {
  for (std::uint64_t edits = dice.chance(55) ? 1 : 2 + dice.skewed(3); edits > 0; --edits) {
    for (int tries = 0; tries < kTriesForOneEdit && choices.size() > 1; ++tries) {
      if (dice.pick(kEdits)({choices, dice, material})) break;
    }
  }
}

bool remove_item(Choices& choices, Dice& dice) {
  return choices.size() > 1 &&
         remove_up_to({choices, dice, {choices, {}, 0}}, dice.chance(75) ? 1 : 2 + dice.skewed(3));
}

bool keep_to_few_items(Choices& choices, Dice& dice) {
  if (choices.size() < 2) return false;
  Place length = kNoLength;
  Span all{0, 0};
  for (Place node = pick_node(choices, dice); all.items < 2 || all.items == all.end - all.first;) {
    if (node == 0) return false;
    length = length_in(choices, node = parent_of(choices, node));
    if (length == kNoLength) continue;
    const Place first = end_of(choices, length);
    if (is_item(choices, first, length)) all = span_from(choices, first, UINT64_MAX);
  }
  std::vector<Span> few;
  for (int left = dice.chance(70) ? 2 : 3; left > 0; --left) {
    const std::uint64_t before = dice.below(static_cast<std::uint64_t>(all.items));
    few.push_back(span_from(choices, span_from(choices, all.first, before).end, 1));
  }
  Choices copies;
  Wide items = 0;
  for (const Wide most = dice.below(size_of(choices) + 1);
       items < most && copies.size() < kMostCopiedChoices; ++items) {
    const Span& one = dice.pick(few);
    copies.insert(copies.end(), choices.data() + one.first, choices.data() + one.end);
  }
  if (!add_to_length(choices, length, items - all.items, size_of(choices))) return false;
  replace(choices, all.first, all.end, copies);
  return true;
}

bool swap_text(Choices& choices, std::string_view held, std::string_view wanted, Dice& dice,
               int most_size) {
  const auto shift_at = [&](Place at) {
    return choices[at].range().width() >= 255 ? 0 : held[0] - choices[at].value();
  };
  const auto spells = [&](Place at) {
    for (std::size_t i = 0; i < held.size(); ++i) {
      const Choice& choice = choices[at + i];
      if (!could_be_letter(choice) || choice.depth != choices[at].depth ||
          (choice.value() + shift_at(at) - held[i]) % 256 != 0)
        return false;
    }
    return true;
  };
  std::vector<Place> found;
  for (Place at = 1; !held.empty() && at + held.size() <= choices.size(); ++at) {
    if (spells(at)) found.push_back(at);
  }
  if (found.empty()) return false;
  const Place at = dice.pick(found);
  const Span old = span_from(choices, at, dice.chance(60) ? held.size() : SIZE_MAX);
  return put_text(choices, lengths_of(choices, at)[0], old,
                  spelled(wanted, choices[at], shift_at(at)), most_size);
}

}  // namespace crosscheck
