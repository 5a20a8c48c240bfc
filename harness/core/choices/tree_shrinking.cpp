#include "harness/core/choices/tree_shrinking.hpp"

#include <span>

#include "harness/core/choices/lists.hpp"

namespace crosscheck {
namespace {

using Siblings = std::span<const Place>;

constexpr std::size_t kMostDescendants = 24;
constexpr std::size_t kWidestBlock = 64;
constexpr std::size_t kMostPadding = 8;
constexpr std::size_t kFewItems = 4;
constexpr Wide kMostForAnItem = 8;

// Calls edit(siblings) for spans of each node's children, from the last. If they slide, they
// overlap and have every width. Or else each width is half the last.
void for_spans(BestChoices& state, std::size_t widest, bool slides, const auto& edit) {
  const Choices& best = state.choices();
  for (Place node = 0; state.has(node); ++node) {
    std::vector<Place> children = children_of(best, node);
    for (std::size_t width = std::min(widest, children.size()); width > 0;
         width = slides ? width - 1 : width / 2) {
      for (std::size_t end = children.size(); end >= width && state.has(node);) {
        if (edit(Siblings(children).subspan(end - width, width)))
          children = state.has(node) ? children_of(best, node) : std::vector<Place>();
        end = std::min(end - (slides ? 1 : width), children.size());
      }
    }
  }
}

// `also` may change the choices further, before the items go.
bool takes_without(BestChoices& state, Siblings items, const auto& also) {
  const Choices& best = state.choices();
  if (best[items[0]].kind == Choice::Kind::Length) return false;
  return std::ranges::any_of(lengths_of(best, items[0]), [&](Place length) {
    const auto takes_fewer = [&](Wide fewer) {
      return state.takes_edit([&](Choices& choices) {
        if (!add_to_length(choices, length, -fewer, 0)) return false;
        also(choices, length);
        replace(choices, items[0], end_of(choices, items.back()), {});
        return true;
      });
    };
    if (takes_fewer(items.size())) return true;
    // A number that counts the rounds of a loop may have several draws for each.
    if (best[length].kind != Choice::Kind::Number) return false;
    for (std::size_t draws = 2; draws <= std::min(items.size(), kFewItems); ++draws) {
      if (items.size() % draws == 0 && takes_fewer(items.size() / draws)) return true;
    }
    return false;
  });
}

// Where each item of the list with this Length starts, and where the last one ends.
std::vector<Place> item_bounds(const Choices& best, Place length) {
  std::vector<Place> bounds{end_of(best, length)};
  while (bounds.back() < best.size() && best[bounds.back()].depth == best[length].depth)
    bounds.push_back(end_of(best, bounds.back()));
  return bounds;
}

// The Lengths at the same depth that are equal to this one, itself too, if it is the first of them.
// If `are_equal`, so must their items be.
std::vector<Place> twins_of(const Choices& best, Place length, bool are_equal) {
  const auto items = [&](Place at) {
    return std::span(&best[at], end_of(best, parent_of(best, at)) - at);
  };
  std::vector<Place> twins;
  for (Place at = 1; at < best.size(); ++at) {
    if (best[at].is_like(best[length]) && best[at].depth == best[length].depth &&
        best[at].value() == best[length].value() &&
        (!are_equal || std::ranges::equal(items(at), items(length))))
      twins.push_back(at);
    if (twins.size() == 1 && twins[0] != length) return {};
  }
  return twins;
}

bool takes_without_in_twins(BestChoices& state, Siblings items, bool are_equal) {
  const Choices& best = state.choices();
  const Place length = length_in(best, parent_of(best, items[0]));
  if (length == kNoLength || length >= items[0]) return false;
  const std::vector<Place> twins = twins_of(best, length, are_equal);
  const std::vector<Place> own = item_bounds(best, length);
  const std::size_t first = std::ranges::lower_bound(own, items[0]) - own.begin();
  return twins.size() > 1 && state.takes_edit([&](Choices& choices) {
    return std::all_of(twins.rbegin(), twins.rend(), [&](Place twin) {
      const std::vector<Place> bounds = item_bounds(best, twin);
      if (first + items.size() >= bounds.size()) return false;
      replace(choices, bounds[first], bounds[first + items.size()], {});
      return add_to_length(choices, twin, -Wide{items.size()}, 0);
    });
  });
}

// Those that lie in no list, and are above their simplest.
std::vector<Place> lone_numbers(const Choices& best) {
  std::vector<Place> numbers;
  for (Place at = 1; at < best.size();) {
    if (best[at].kind == Choice::Kind::Number && best[at].value() > best[at].simplest())
      numbers.push_back(at);
    at = best[at].kind == Choice::Kind::Length ? end_of(best, parent_of(best, at)) : at + 1;
  }
  return numbers;
}

}  // namespace

void remove_spans(BestChoices& state) {
  for_spans(state, SIZE_MAX, false,
            [&](Siblings items) { return takes_without(state, items, [](auto&&...) {}); });
}

void remove_few(BestChoices& state) {
  for_spans(state, kFewItems, true,
            [&](Siblings items) { return takes_without(state, items, [](auto&&...) {}); });
}

void remove_blocks(BestChoices& state) {
  const Choices& best = state.choices();
  const auto removes = [&](Siblings items) {
    return (items.size() > kFewItems && takes_without(state, items, [](auto&&...) {})) ||
           takes_without_in_twins(state, items, false);
  };
  for_spans(state, kWidestBlock, true, [&](Siblings items) {
    const Place end = end_of(best, items.back());
    const bool is_last = end == best.size() || best[end].depth < best[items[0]].depth;
    return (is_last || best[items[0] - 1].kind == Choice::Kind::Length) && removes(items);
  });
  for_spans(state, kWidestBlock, true, removes);
}

void remove_ends(BestChoices& state) {
  const Choices& best = state.choices();
  for (Place length = 1; state.has(length); ++length) {
    if (best[length].kind != Choice::Kind::Length) continue;
    const std::vector<Place> bounds = item_bounds(best, length);
    const std::size_t count = bounds.size() - 1;
    for (std::size_t width = 2; width < std::min(count, kWidestBlock + 1); ++width) {
      // If more than that go from the front, the simplest items make up for them at the back.
      for (std::size_t front = 1; front < std::min(count, width + kMostPadding); ++front) {
        if (state.takes_edit([&](Choices& choices) {
              replace(choices, bounds[std::min(count, count - width + front)], bounds[count], {});
              replace(choices, bounds[0], bounds[front], {});
              return add_to_length(choices, length, -Wide{width}, 0);
            }))
          return;
      }
    }
  }
}

void remove_from_twins(BestChoices& state) {
  for_spans(state, SIZE_MAX, false, [&](Siblings items) {
    return takes_without_in_twins(state, items, true) ||
           takes_without_in_twins(state, items, false);
  });
}

void remove_into_next(BestChoices& state) {
  const Choices& best = state.choices();
  for_spans(state, 2, true, [&](Siblings items) {
    return items.size() == 2 && best[items[0]].is_like(best[items[1]]) &&
           best[items[0]].kind == Choice::Kind::Number &&
           // Their range may start at 1.
           std::ranges::any_of(std::array{1, 0}, [&](int start) {
             return takes_without(state, items.first(1), [&](Choices& choices, Place) {
               choices[items[1]].set(choices[items[1]].value() + choices[items[0]].value() + start);
             });
           });
  });
}

void remove_and_renumber(BestChoices& state) {
  const Choices& best = state.choices();
  for_spans(state, 1, false, [&](Siblings item) {
    const Place list = parent_of(best, item[0]);
    const Place end = end_of(best, list);
    const Wide position =
        std::count_if(&best[std::max(list, length_in(best, list))] + 1, &best[item[0]] + 1,
                      [&](const Choice& choice) { return choice.depth == best[item[0]].depth; });
    return std::ranges::any_of(std::array{false, true}, [&](bool inside) {
      return takes_without(state, item, [&](Choices& choices, Place length) {
        for (Place at = 1; at < choices.size(); ++at) {
          if (choices[at].kind == Choice::Kind::Number && at != length &&
              choices[at].value() >= position && (inside || at < list || at >= end))
            choices[at].set(choices[at].value() - 1);
        }
      });
    });
  });
}

// The number falls by the items' share of it, or else by a little.
void remove_and_lower(BestChoices& state) {
  const Choices& best = state.choices();
  for_spans(state, kFewItems, true, [&](Siblings items) {
    const Place length = length_in(best, parent_of(best, items[0]));
    if (length >= items[0] || length == kNoLength) return false;
    const Wide count = std::max<Wide>(best[length].value(), 1);
    for (const Place number : lone_numbers(best)) {
      if (!state.goes_on()) break;
      const Wide value = best[number].value();
      const auto takes_less = [&](Wide less) {
        return less > 0 && value - less >= best[number].simplest() &&
               takes_without(state, items,
                             [&](Choices& choices, Place) { choices[number].set(value - less); });
      };
      if (takes_less((value + count / 2) / count * Wide{items.size()})) return true;
      for (Wide less = 1; less <= kMostForAnItem; ++less) {
        if (takes_less(less)) return true;
      }
    }
    return false;
  });
}

void clear_spans(BestChoices& state) {
  const Choices& best = state.choices();
  for_spans(state, SIZE_MAX, false, [&](Siblings items) {
    const std::span nodes(&best[items[0]], end_of(best, items.back()) - items[0]);
    const auto has_above_simplest = [&](bool known) {
      return std::ranges::any_of(nodes, [&](const Choice& choice) {
        return choice.has_known_range() == known && rank_of(choice) > 0;
      });
    };
    return state.takes_edit([&](Choices& choices) {
      replace(choices, items[0], items[0] + nodes.size(),
              Choices(items.size(), {.depth = nodes[0].depth}));
      return has_above_simplest(false);
    }) || state.takes_edit([&](Choices& choices) {
      for (Choice& choice : std::span(&choices[items[0]], nodes.size())) {
        if (choice.has_known_range()) choice.set(choice.simplest());
      }
      return true;
    });
  });
}

void hoist(BestChoices& state) {
  const Choices& best = state.choices();
  for (Place node = 1; state.has(node); ++node) {
    std::vector<Place> below;
    const Place end = end_of(best, node);
    for (Place at = node + 1; at + 1 < end; ++at) {
      if (best[at + 1].depth > best[at].depth) below.push_back(at);
    }
    std::ranges::stable_sort(below, {}, [&](Place at) { return best[at].depth; });
    below.resize(std::min(below.size(), kMostDescendants));
    const bool helped = std::ranges::any_of(below, [&](Place at) {
      return state.takes_edit([&](Choices& choices) {
        replace(choices, node, end, part_of(best, at, end_of(best, at), best[node].depth));
        return true;
      });
    });
    node -= helped ? 1 : 0;
  }
}

void pour_lists(BestChoices& state) {
  const Choices& best = state.choices();
  for_spans(state, 2, true, [&](Siblings lists) {
    const Place from = length_in(best, lists[0]);
    const Place to = length_in(best, lists.back());
    return from != kNoLength && to != kNoLength && from != to &&
           state.takes_edit([&](Choices& choices) {
             const Wide items = best[from].value();
             if (items == 0 || !add_to_length(choices, to, items, state.trial.full_size))
               return false;
             choices[from].set(0);
             replace(choices, to + 1, to + 1, part_of(best, from + 1, lists[1], best[to].depth));
             replace(choices, from + 1, lists[1], {});
             return true;
           });
  });
}

void sort_siblings(BestChoices& state) {
  const Choices& best = state.choices();
  for_spans(state, 3, true, [&](Siblings items) {
    return best[items[0]].kind != Choice::Kind::Length && state.takes_edit([&](Choices& choices) {
      std::rotate(&choices[items[0]], &choices[items.back()],
                  choices.data() + end_of(best, items.back()));
      return std::is_lt(compare_choices(choices, best));
    });
  });
}

}  // namespace crosscheck
