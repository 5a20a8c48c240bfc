#include "harness/library/variants/sequences.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"
#include "harness/library/generators/making.hpp"
#include "harness/library/run/attempt.hpp"
#include "harness/library/values/names.hpp"
#include "harness/library/variants/placements.hpp"

namespace crosscheck::library {
namespace {

using detail::Method;
using detail::Value;

constexpr const char* kPlaces = "$places";
constexpr detail::Placement kPlainPlace{0};  // It is neither shown nor saved.
constexpr std::size_t kCallsBeforeEnding = 30;
constexpr std::size_t kEndingCalls = 8;
constexpr int kRoomOfArgument = 12;
constexpr std::size_t kUsualValuesOfCall = 3;

bool takes_views(const Method& method, std::size_t argument) {
  return method.functions[0].arguments[argument].has_views;
}

bool takes_any_view(const Method& method) {
  return std::ranges::any_of(method.functions[0].arguments, &detail::Argument::has_views);
}

void add_number(Wide number, Value& values) {
  values.parts.emplace_back(detail::shape_of<int>()).whole = number;
}

class SequenceMaker {
 public:
  SequenceMaker(const detail::ClassAgreement& agreement, Source& source)
      : agreement_(agreement), source_(source) {
    constexpr std::array<unsigned, 5> kPercentRepeated{10, 30, 50, 70, 90};
    percent_repeated_ = kPercentRepeated[source.mood(Mood::Repeats, kPercentRepeated.size())];
    room_ = source.mood(Mood::ArgumentRoom, 4) == 0 ? argument_size()
                                                    : std::min(argument_size(), kRoomOfArgument);
    // Most cases leave some kinds of call out and favour others, so that what one call builds up
    // is not always taken down by another.
    constexpr std::array<std::size_t, 6> kWeights{0, 0, 0, 1, 2, 8};
    const bool has_all = source.mood(Mood::AllCalls, 4) == 0;
    for (std::size_t i = 0; i < agreement.methods.size(); ++i)
      kinds_.insert(kinds_.end(),
                    has_all ? 1 : kWeights[source.mood(Mood::CallWeight, kWeights.size(), i)], i);
  }

  Value make() {
    Source constructor = source_.part();
    add_arguments(constructor, agreement_.constructor);
    Source calls = source_.part();
    const Wide last = Wide{agreement_.methods.size()} - 1;
    const int most = std::max(1, source_.size());
    std::size_t made = 0;
    calls.list(0, most, {1, most}, [&](std::size_t count) {
      // The last few are of every kind, so that what has been built up is also looked at.
      if (count > kCallsBeforeEnding && count - made++ == kEndingCalls) kinds_.clear();
      values_.parts.reserve(kUsualValuesOfCall * count);
      earlier_.reserve(kUsualValuesOfCall * count);
      Source own = calls.part();
      const Wide kind = own.number(
          {0, last}, kinds_.empty() ? Interval{0, last} : Interval::point(own.dice().pick(kinds_)));
      add_number(kind, values_);
      add_arguments(own, agreement_.methods[static_cast<std::size_t>(kind)]);
    });
    return std::move(values_);
  }

 private:
  struct Earlier {
    const detail::DrawnType* type;
    std::size_t position;
    Source::Mark mark;
  };

  int argument_size() const { return std::min(source_.size(), rc::kNominalSize); }

  // A key is most often at the same position in each call, and most often a recent one.
  void repeat_earlier(Source& source, const detail::DrawnType* type, std::size_t position) {
    constexpr int kTries = 6;
    Dice& dice = source.dice();
    const bool is_recent = dice.chance(50);
    for (int tries = 1; tries <= kTries; ++tries) {
      const Earlier& one =
          earlier_[earlier_.size() - 1 -
                   (is_recent ? dice.skewed(earlier_.size() - 1) : dice.below(earlier_.size()))];
      if (one.type == type && (one.position == position || tries > kTries / 2))
        return source.repeat(one.mark);
    }
  }

  void add_arguments(Source& source, const Method& method) {
    for (std::size_t i = 0; i < method.types.size(); ++i) {
      if (!earlier_.empty() && source.dice().chance(percent_repeated_))
        repeat_earlier(source, method.types[i], i);
      earlier_.push_back({method.types[i], i, source.next_mark()});
      values_.parts.push_back(method.supplies.empty()
                                  ? make_value(source, *method.recipes[i], room_)
                                  : given_by(method.supplies[i], source.random(), argument_size()));
    }
    for (std::size_t i = 0; i < method.types.size() && takes_any_view(method); ++i)
      add_number(takes_views(method, i) ? make_placement(source).offset : kPlainPlace.offset,
                 values_);
  }

  const detail::ClassAgreement& agreement_;
  Source& source_;
  unsigned percent_repeated_;
  int room_;
  std::vector<std::size_t> kinds_;  // One is as likely as it is frequent here.
  std::vector<Earlier> earlier_;
  Value values_;
};

std::string arguments_text(const Call& call) {
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < call.method->types.size(); ++i) {
    const detail::DrawnType& type = *call.method->types[i];
    std::string& text = texts.emplace_back(codec_for(type).text(type.build(call.arguments[i])));
    if (takes_views(*call.method, i) && text.starts_with('{'))
      text.insert(0, type_name(type.shape().name));
    if (call.placements[i].offset != kPlainPlace.offset)
      text += " /* " + placement_text(call.placements[i]) + " */";
  }
  return join(texts, ", ");
}

std::string sequence_text(const Sequence& sequence, const std::string& class_name) {
  const std::string arguments = arguments_text(sequence.calls()[0]);
  std::string text =
      fmt::format("{} object{};", class_name, arguments.empty() ? "" : "(" + arguments + ")");
  for (const Call& call : std::span(sequence.calls()).subspan(1)) text += "\n" + call.text() + ";";
  return text;
}

void save_arguments(const Call& call, Json& json) {
  Json places = Json::array();
  for (std::size_t i = 0; i < call.method->types.size(); ++i) {
    const detail::DrawnType& type = *call.method->types[i];
    if (!type.can_be_saved) throw std::invalid_argument("an argument has no JSON form");
    json.push_back(codec_for(type).save(type.build(call.arguments[i])));
    places.push_back(save_placement(call.placements[i]));
  }
  if (std::ranges::count(places, save_placement(kPlainPlace)) < std::ssize(places))
    json.push_back({{kPlaces, places}});
}

// As in {"constructed_from": [2], "calls": [["put", 1, "a"], ["get", 1]]}.
Json save_sequence(const Sequence& sequence) {
  Json json{{"constructed_from", Json::array()}, {"calls", Json::array()}};
  save_arguments(sequence.calls()[0], json["constructed_from"]);
  for (const Call& call : std::span(sequence.calls()).subspan(1))
    save_arguments(call, json["calls"].emplace_back(Json::array({save_text(call.method->name)})));
  return json;
}

// Takes them off the end of a saved call.
Json take_places(Json::array_t& arguments) {
  if (arguments.empty() || !arguments.back().contains(kPlaces)) return Json::array();
  Json places = arguments.back().at(kPlaces);
  arguments.pop_back();
  return places;
}

void load_arguments(const Method& method, const Json::array_t& arguments, const Json& places,
                    Value& values, Loading& loading) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const detail::DrawnType& type = *method.types[i];
    if (!type.can_be_saved) throw std::invalid_argument("an argument has no JSON form");
    values.parts.push_back(load_whole(type, arguments[i], loading));
  }
  for (std::size_t i = 0; i < arguments.size() && takes_any_view(method); ++i)
    add_number((i < places.size() ? load_placement(places[i]) : kPlainPlace).offset, values);
}

Sequence load_sequence(const detail::ClassAgreement& agreement, const Json& json,
                       Loading& loading) {
  loading.sample.clear();
  Value values;
  Json::array_t arguments = json.at("constructed_from");
  if (arguments.size() != agreement.constructor.types.size())
    throw std::invalid_argument("the constructor now takes another number of arguments");
  load_arguments(agreement.constructor, arguments, Json::array(), values, loading);
  for (const Json& call : json.at("calls").get_ref<const Json::array_t&>()) {
    const std::string name = load_text(call.at(0));
    arguments.assign(call.begin() + 1, call.end());
    const Json places = take_places(arguments);
    const auto method = std::ranges::find_if(agreement.methods, [&](const Method& one) {
      return one.name == name && one.types.size() == arguments.size();
    });
    if (method == agreement.methods.end())
      throw std::invalid_argument(fmt::format("there is no longer a call {} with {}", quote(name),
                                              counted(arguments.size(), "argument")));
    add_number(method - agreement.methods.begin(), values);
    load_arguments(*method, arguments, places, values, loading);
  }
  return {agreement, std::make_shared<const Value>(std::move(values))};
}

// Laid out as SequenceMaker draws them.
Value parts_of_sequence(const Sequence& sequence) {
  const Value record(detail::shape_of<std::tuple<>>());
  Value whole = record;
  whole.parts = {record, Value(detail::shape_of<std::vector<int>>())};
  for (const Call& call : sequence.calls()) {
    const bool is_first = &call == sequence.calls().data();
    Value& own = is_first ? whole.parts[0] : whole.parts[1].parts.emplace_back(record);
    if (!is_first) add_number(call.kind, own);
    const std::vector<const detail::DrawnType*>& types = call.method->types;
    for (std::size_t i = 0; i < types.size(); ++i)
      own.parts.push_back(types[i]->can_be_saved
                              ? codec_for(*types[i]).parts(types[i]->build(call.arguments[i]))
                              : record);
  }
  return whole;
}

}  // namespace

std::string Call::text() const {
  return fmt::format("object.{}({})", method->name, arguments_text(*this));
}

Sequence::Sequence(const detail::ClassAgreement& agreement, detail::Made values)
    : values_(std::move(values)), placements_(values_->parts.size(), kPlainPlace) {
  const std::vector<Value>& all = values_->parts;
  std::size_t at = 0;
  const auto add = [&](const Method& method, std::size_t kind) {
    calls_.push_back({&method, kind, all.data() + at, placements_.data() + at});
    const std::size_t count = method.types.size();
    at += count;
    for (const std::size_t end = at + (takes_any_view(method) ? count : 0); at < end; ++at)
      placements_[at - count].offset = static_cast<int>(all[at].whole);
  };
  calls_.reserve(all.size() + 1);
  add(agreement.constructor, 0);
  while (at < all.size()) {
    const auto kind = static_cast<std::size_t>(all[at++].whole);
    add(agreement.methods[kind], kind);
  }
}

void showValue(const Sequence& sequence, std::ostream& out) {
  out << sequence_text(sequence, "auto");
}  // NOLINT(readability-identifier-naming)

rc::Gen<detail::Any> sequences_for(const detail::ClassAgreement& agreement) {
  const auto text = [&agreement](const detail::Any& one) {
    const std::optional<std::size_t> variant = only_active_variant();
    return sequence_text(one.get<Sequence>(),
                         type_name(agreement.classes[variant ? *variant + 1 : 0]));
  };
  add_codec(detail::key_of<Sequence>(),
            {text, [](const detail::Any& one) { return save_sequence(one.get<Sequence>()); },
             [&agreement](const Json& json, Loading& loading) {
               return detail::Any::of(load_sequence(agreement, json, loading));
             },
             [](const detail::Any& one) { return parts_of_sequence(one.get<Sequence>()); }});
  return rc::gen::map(
      generator([&agreement](Source& source) { return SequenceMaker(agreement, source).make(); }),
      [&agreement](detail::Made&& calls) {
        return detail::Any::of(Sequence(agreement, std::move(calls)));
      });
}

}  // namespace crosscheck::library
