#include "harness/core/choices/choice_shrinking.hpp"

#include <cmath>
#include <span>

#include "harness/core/choices/digit_shrinking.hpp"
#include "harness/core/choices/field_shrinking.hpp"
#include "harness/core/choices/lists.hpp"
#include "harness/core/choices/mutating.hpp"
#include "harness/core/choices/smaller_search.hpp"
#include "harness/core/choices/wandering.hpp"

namespace crosscheck {
namespace {

constexpr Wide kMostAlternatives = 128;  // That are tried in turn for a raw number.
constexpr std::size_t kMostPartners = 6;
constexpr std::size_t kMostDescendants = 24;
constexpr std::size_t kWidestBlock = 64;
constexpr std::size_t kFewItems = 4;
constexpr double kValuesForAllPatience = 16;
constexpr double kShareForBlocks = 0.1;
constexpr double kShareForFields = 0.2;
// For a case that is all bytes. Wandering has the rest.
constexpr double kMostShareForGuided = 0.85;
// Where each class of letters starts in their order, and where ASCII ends.
constexpr std::array<Wide, 7> kLetterClasses{0, 1, 26, 52, 62, 95, 128};

class ChoiceShrinker {
 public:
  ChoiceShrinker(Choices failing, const ChoiceTrial& trial) : state_(std::move(failing), trial) {}

  void run() {
    reach_local_minimum();
    if (state_.finds_checksums()) reach_local_minimum();
    while (gets_past_it()) reach_local_minimum();
    // A value may depend on the size alone.
    state_.takes_ties = true;
    lower_size();
  }

 private:
  using Self = ChoiceShrinker;
  using Siblings = std::span<const Place>;

  void reach_local_minimum() {
    static constexpr std::array kCheap{&Self::use_full_size, &Self::remove_spans,
                                       &Self::hoist,         &Self::clear_spans,
                                       &Self::lower_each,    &Self::lower_equals};
    static constexpr std::array kDear{&Self::pour_lists,        &Self::remove_and_renumber,
                                      &Self::remove_into_next,  &Self::sort_siblings,
                                      &Self::lower_columns,     &Self::lower_pairs,
                                      &Self::lower_by_digits,   &Self::remove_few,
                                      &Self::remove_from_twins, &Self::lower_size};
    for (std::uint64_t before = UINT64_MAX; before != state_.gains() && state_.goes_on();) {
      before = state_.gains();
      const std::size_t nodes = best_.size();
      for (const auto pass : kCheap) (this->*pass)();
      // Two numbers that must stay close can fall by tiny steps for ever, so that is no progress.
      if (best_.size() < nodes) continue;
      for (const auto pass : kDear) (this->*pass)();
    }
  }

  double share_for_guided() const {
    if (!is_traced_) return 0;
    std::size_t bytes = 0;
    for (const ByteList& list : byte_lists(best_))
      bytes += std::count_if(&best_[list.first], best_.data() + list.end,
                             std::mem_fn(&Choice::has_value));
    return kMostShareForGuided * static_cast<double>(bytes) /
           static_cast<double>(count_values(best_));
  }

  void search_smaller() { (smaller_ ? *smaller_ : smaller_.emplace(state_, dice_)).run(); }

  // A case of few numbers has few smaller ones, and gets that much less patience. Each pass may
  // take all of its share, so the one that last helped goes first.
  bool gets_past_it() {
    const Patience whole = state_.trial.patience;
    if (whole.runs == 0 || count_values(best_) == 0) return false;
    use_full_size();
    const std::uint64_t before = state_.gains();
    const double bulk =
        std::min(1.0, static_cast<double>(count_values(best_)) / kValuesForAllPatience);
    const double guided = share_for_guided();
    const std::array<std::pair<double, std::function<void()>>, 4> passes{
        {{kShareForBlocks, [&] { remove_blocks(); }},
         {kShareForFields, [&] { shrink_fields(state_); }},
         {guided, [&] { search_smaller(); }},
         {1 - guided, [&] { wander(state_, dice_); }}}};
    for (std::size_t left = passes.size(); left > 0; --left, ++pass_) {
      const auto& [whole_share, pass] = passes[pass_ % passes.size()];
      const double share = whole_share * bulk * bulk;
      state_.allow({static_cast<std::uint64_t>(static_cast<double>(whole.runs) * share),
                    whole.seconds * std::sqrt(share)});
      if (state_.goes_on()) pass();
      state_.allow({UINT64_MAX});
      if (state_.gains() > before) return true;
    }
    return false;
  }

  bool takes_edit(const auto& edit) { return state_.takes_edit(edit); }

  // A gain may change the tree, so every loop over it asks this again.
  bool has(Place place) const { return place < best_.size() && state_.goes_on(); }
  bool can_fall(Place place) const {
    return has(place) && best_[place].has_known_range() && rank_of(best_[place]) > 0;
  }

  bool takes_size(Wide size) {
    return takes_edit([&](Choices& choices) {
      resize(choices, static_cast<int>(size));
      return true;
    });
  }

  // It leaves room for lists to be joined, and for one number to take over from another.
  void use_full_size() {
    state_.takes_ties = true;
    takes_size(std::max<Wide>(state_.trial.full_size, longest_list(best_)));
    state_.takes_ties = false;
  }

  void lower_size() {
    first_where(longest_list(best_), size_of(best_) - 1,
                [&](Wide size) { return takes_size(size); });
  }

  // Calls edit(siblings) for spans of each node's children, from the last. `narrower` gives the
  // next width, and `slides` says whether the spans overlap.
  void for_spans(std::size_t widest, bool slides, const auto& edit) {
    for (Place node = 0; has(node); ++node) {
      std::vector<Place> children = children_of(best_, node);
      for (std::size_t width = std::min(widest, children.size()); width > 0;
           width = slides ? width - 1 : width / 2) {
        for (std::size_t end = children.size(); end >= width && has(node);) {
          if (edit(Siblings(children).subspan(end - width, width)))
            children = has(node) ? children_of(best_, node) : std::vector<Place>();
          end = std::min(end - (slides ? 1 : width), children.size());
        }
      }
    }
  }

  // `also` may change the choices further, before the items go.
  bool takes_without(Siblings items, const auto& also) {
    if (best_[items[0]].kind == Choice::Kind::Length) return false;
    return std::ranges::any_of(lengths_of(best_, items[0]), [&](Place length) {
      return takes_edit([&](Choices& choices) {
        if (!add_to_length(choices, length, -Wide{items.size()}, 0)) return false;
        also(choices, length);
        replace(choices, items[0], end_of(choices, items.back()), {});
        return true;
      });
    });
  }

  void remove_spans() {
    for_spans(SIZE_MAX, false,
              [&](Siblings items) { return takes_without(items, [](auto&&...) {}); });
  }

  // For items that can only go together, as a push and its pop.
  void remove_few() {
    for_spans(kFewItems, true,
              [&](Siblings items) { return takes_without(items, [](auto&&...) {}); });
  }

  // For items that can only go many at a time, as the bytes of a record. Every width is tried at
  // the ends of a list before any is slid along it.
  void remove_blocks() {
    const auto removes = [&](Siblings items) {
      return items.size() > kFewItems && takes_without(items, [](auto&&...) {});
    };
    for_spans(kWidestBlock, true, [&](Siblings items) {
      const Place end = end_of(best_, items.back());
      const bool is_last = end == best_.size() || best_[end].depth < best_[items[0]].depth;
      return (is_last || best_[items[0] - 1].kind == Choice::Kind::Length) && removes(items);
    });
    for_spans(kWidestBlock, true, removes);
  }

  // The lists at the same depth that are equal to this one, itself too, if it is the first of them.
  std::vector<Place> twins_of(Place list) const {
    const auto nodes = [&](Place at) { return std::span(&best_[at], end_of(best_, at) - at); };
    std::vector<Place> twins;
    for (Place at = 1; at < best_.size(); ++at) {
      if (best_[at] == best_[list] && std::ranges::equal(nodes(at), nodes(list)))
        twins.push_back(at);
    }
    return twins[0] == list ? twins : std::vector<Place>();
  }

  // For lists that must stay equal, as the keys of a put and a get do.
  void remove_from_twins() {
    for_spans(SIZE_MAX, false, [&](Siblings items) {
      const Place list = parent_of(best_, items[0]);
      const Place length = length_in(best_, list);
      const std::vector<Place> twins =
          length == kNoLength || length >= items[0] ? std::vector<Place>() : twins_of(list);
      return twins.size() > 1 && takes_edit([&](Choices& choices) {
               return std::all_of(twins.rbegin(), twins.rend(), [&](Place twin) {
                 replace(choices, twin + items[0] - list, twin + end_of(best_, items.back()) - list,
                         {});
                 return add_to_length(choices, twin + length - list, -Wide{items.size()}, 0);
               });
             });
    });
  }

  // In a range that starts at 1, even the simplest item adds to a sum. The next one takes that
  // over.
  void remove_into_next() {
    for_spans(2, true, [&](Siblings items) {
      return items.size() == 2 && best_[items[0]].is_like(best_[items[1]]) &&
             best_[items[0]].kind == Choice::Kind::Number &&
             takes_without(items.first(1), [&](Choices& choices, Place) {
               choices[items[1]].set(choices[items[1]].value() + choices[items[0]].value() + 1);
             });
    });
  }

  // Numbers that are positions in a list must fall when an earlier item goes.
  void remove_and_renumber() {
    for_spans(1, false, [&](Siblings item) {
      const Place list = parent_of(best_, item[0]);
      const Place end = end_of(best_, list);
      const Wide position =
          std::count_if(&best_[std::max(list, length_in(best_, list))] + 1, &best_[item[0]] + 1,
                        [&](const Choice& choice) { return choice.depth == best_[item[0]].depth; });
      return std::ranges::any_of(std::array{false, true}, [&](bool inside) {
        return takes_without(item, [&](Choices& choices, Place length) {
          for (Place at = 1; at < choices.size(); ++at) {
            if (choices[at].kind == Choice::Kind::Number && at != length &&
                choices[at].value() >= position && (inside || at < list || at >= end))
              choices[at].set(choices[at].value() - 1);
          }
        });
      });
    });
  }

  // First as if the generator had made nothing there, and then with its shape kept.
  void clear_spans() {
    for_spans(SIZE_MAX, false, [&](Siblings items) {
      const std::span nodes(&best_[items[0]], end_of(best_, items.back()) - items[0]);
      const auto has_above_simplest = [&](bool known) {
        return std::ranges::any_of(nodes, [&](const Choice& choice) {
          return choice.has_known_range() == known && rank_of(choice) > 0;
        });
      };
      return takes_edit([&](Choices& choices) {
               replace(choices, items[0], items[0] + nodes.size(),
                       Choices(items.size(), {.depth = nodes[0].depth}));
               return has_above_simplest(false);
             }) ||
             takes_edit([&](Choices& choices) {
               for (Choice& choice : std::span(&choices[items[0]], nodes.size())) {
                 if (choice.has_known_range()) choice.set(choice.simplest());
               }
               return true;
             });
    });
  }

  // A recursive value gives way to one of its own parts.
  void hoist() {
    for (Place node = 1; has(node); ++node) {
      std::vector<Place> below;
      const Place end = end_of(best_, node);
      for (Place at = node + 1; at + 1 < end; ++at) {
        if (best_[at + 1].depth > best_[at].depth) below.push_back(at);
      }
      std::ranges::stable_sort(below, {}, [&](Place at) { return best_[at].depth; });
      below.resize(std::min(below.size(), kMostDescendants));
      const bool helped = std::ranges::any_of(below, [&](Place at) {
        return takes_edit([&](Choices& choices) {
          replace(choices, node, end, part_of(best_, at, end_of(best_, at), best_[node].depth));
          return true;
        });
      });
      node -= helped ? 1 : 0;
    }
  }

  // A list's items move to the front of the next one, which may leave it empty to be removed.
  void pour_lists() {
    for_spans(2, true, [&](Siblings lists) {
      const Place from = length_in(best_, lists[0]);
      const Place to = length_in(best_, lists.back());
      return from != kNoLength && to != kNoLength && from != to &&
             takes_edit([&](Choices& choices) {
               const Wide items = best_[from].value();
               if (items == 0 || !add_to_length(choices, to, items, state_.trial.full_size))
                 return false;
               choices[from].set(0);
               replace(choices, to + 1, to + 1,
                       part_of(best_, from + 1, lists[1], best_[to].depth));
               replace(choices, from + 1, lists[1], {});
               return true;
             });
    });
  }

  // The last of a few siblings moves before the others.
  void sort_siblings() {
    for_spans(3, true, [&](Siblings items) {
      return best_[items[0]].kind != Choice::Kind::Length && takes_edit([&](Choices& choices) {
               std::rotate(&choices[items[0]], &choices[items.back()],
                           choices.data() + end_of(best_, items.back()));
               return std::is_lt(compare_choices(choices, best_));
             });
    });
  }

  // A letter tries the first of each class before its own, and then the earlier ones of its class.
  void lower_letter(Place place, const auto& follow) {
    const Choices start = best_;
    const Wide rank = rank_of(start[place]);
    const auto fails_at = [&](Wide tried) {
      Choices choices = start;
      choices[place].set(letter_ranked(tried));
      follow(choices, choices[place].value() - start[place].value());
      return tried < rank && state_.takes(choices);
    };
    if (std::ranges::any_of(kLetterClasses, fails_at) || rank == 0) return;
    const Wide first = *std::prev(std::ranges::upper_bound(kLetterClasses, rank));
    if (fails_at(first + 1)) return;
    for (const Wide nearer : {(first + rank) / 2, rank - 1, rank - 2}) {
      if (nearer > first + 1 && fails_at(nearer))
        return void(first_where(first + 2, nearer - 1, fails_at));
    }
    // It may need only to lie beyond some code, and the classes are not in the order of their
    // codes.
    for (const Wide last : kLetterClasses) {
      if (last > 1 && fails_at(last - 1)) return;
    }
  }

  // Moves one number towards its simplest value. `follow(choices, offset)` may move others with it.
  void lower(Place place, const auto& follow) {
    if (best_[place].kind == Choice::Kind::Letter) return lower_letter(place, follow);
    const Choices start = best_;
    const Wide origin = start[place].simplest();
    const bool is_below = start[place].value() < origin;
    const Wide distance = magnitude(start[place].value() - origin);
    // A negative distance lies on the other side of the origin.
    const auto fails_at = [&](Wide tried) {
      Choices choices = start;
      choices[place].set(origin + (is_below ? -tried : tried));
      follow(choices, choices[place].value() - start[place].value());
      return state_.takes(choices);
    };
    if (fails_at(0) || (distance > 1 && fails_at(1)) || (distance > 2 && fails_at(2))) return;
    // A value that must be exact is left after these three runs, and not a whole bisection.
    for (const Wide nearer : {distance / 2, distance - 1, distance - 2}) {
      if (nearer > 2 && fails_at(nearer)) return bisect_below(nearer, fails_at);
    }
    if (distance == 0) return;
    // Last, try the other sign: -5 becomes 5, or else 4, and 5 becomes -4.
    if (!is_below || !fails_at(-distance)) fails_at(1 - distance);
  }

  // Looks for the least distance from 3 up that fails, given that `most` does. It is most often
  // small, so steps of eight times come before the bisection.
  void bisect_below(Wide most, const auto& fails_at) {
    Wide least = 3;
    while (least * 8 < most && !fails_at(least * 8)) least *= 8;
    first_where(least, std::min(most, least * 8) - 1, fails_at);
  }

  // It may count the siblings after it. If it picks an alternative, they may not suit the new one.
  void lower_raw(Place place) {
    const Wide bits = best_[place].bits;
    const std::vector<Place> siblings = children_of(best_, parent_of(best_, place));
    const Wide later = siblings.end() - std::ranges::upper_bound(siblings, place);
    const auto works = [&](Wide value, bool clears) {
      return value >= 0 && value < bits && takes_edit([&](Choices& choices) {
               choices[place].bits = value;
               for (Place at = place + 1; clears && at < end_of(best_, parent_of(best_, place));
                    ++at) {
                 if (choices[at].has_known_range()) choices[at].set(choices[at].simplest());
               }
               return true;
             });
    };
    if (bits > kMostAlternatives && later > 0 && (works(later, false) || works(later - 1, false)))
      return;
    const bool is_settled =
        best_[place].kind == Choice::Kind::Length && bits == best_[place].value();
    for (Wide value = 0; value < std::min(bits, is_settled ? 4 : kMostAlternatives); ++value) {
      if (works(value, false) || (value < 8 && works(value, true))) return;
    }
    if (bits > kMostAlternatives && !is_settled) lower(place, [](auto&&...) {});
  }

  void lower_each() {
    for (Place place = 1; has(place); ++place) {
      if (can_fall(place))
        lower(place, [](auto&&...) {});
      else if (rank_of(best_[place]) > 0)
        lower_raw(place);
    }
  }

  void lower_together(Place place, const std::vector<Place>& group) {
    if (group.size() < 2 || group[0] != place) return;
    lower(place, [&](Choices& choices, Wide offset) {
      for (const Place at : std::span(group).subspan(1))
        choices[at].set(choices[at].value() + offset);
    });
  }

  void lower_equals() {
    for (Place place = 1; has(place); ++place) {
      std::vector<Place> equals;
      for (Place at = 1; at < best_.size() && can_fall(place); ++at) {
        if (best_[at].has_known_range() && best_[at].value() == best_[place].value())
          equals.push_back(at);
      }
      lower_together(place, equals);
    }
  }

  // For values that matter only by their differences.
  void lower_columns() {
    for (Place place = 1; has(place); ++place) {
      if (can_fall(place)) lower_together(place, column_of(best_, place));
    }
  }

  // A later number keeps their difference, or their sum as its type would wrap it, or swaps places.
  void lower_pairs() {
    for (Place place = 1; has(place); ++place) {
      std::size_t partners = 0;
      for (Place other = place + 1; can_fall(place) && has(other) && partners < kMostPartners;
           ++other) {
        if (!best_[other].has_known_range()) continue;
        ++partners;
        const std::uint64_t before = state_.gains();
        for (const Wide sign : {1, -1}) {
          if (state_.gains() != before) break;
          lower(place, [&](Choices& choices, Wide offset) {
            Choice& partner = choices[other];
            partner.set(partner.least +
                        floor_modulo(partner.value() + sign * offset - partner.least,
                                     partner.range().width()));
          });
        }
        if (state_.gains() != before || rank_of(best_[other]) >= rank_of(best_[place])) continue;
        takes_edit([&](Choices& choices) {
          std::swap(choices[place].bits, choices[other].bits);
          return true;
        });
      }
    }
  }

  void lower_by_digits() { shrink_digits(state_); }

  BestChoices state_;
  const Choices& best_ = state_.choices();
  const bool is_traced_ = state_.trial.trace != nullptr && state_.trial.trace->site_count > 0;
  Dice dice_ = Dice::from_bits(0);
  std::optional<SmallerSearch> smaller_;
  std::size_t pass_ = 0;  // Of those that go past a local minimum.
};

}  // namespace

void shrink_choices(Choices failing, const ChoiceTrial& trial) {
  ChoiceShrinker(std::move(failing), trial).run();
}

}  // namespace crosscheck
