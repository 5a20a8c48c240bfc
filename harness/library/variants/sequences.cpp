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
constexpr int kRoomOfArgument = 12;
enum SequenceTopic : std::uint8_t {
  kRepeatsTopic = 20,
  kRoomTopic,
  kSwarmTopic,
  kFirstWeightTopic
};

bool takes_views(const Method& method, std::size_t argument) {
  return method.functions[0].arguments[argument].has_views;
}

bool takes_any_view(const Method& method) {
  return std::ranges::any_of(method.functions[0].arguments, &detail::Argument::has_views);
}

Value number_value(int number) {
  Value value(detail::shape_of<int>());
  value.whole = number;
  return value;
}

class SequenceMaker {
 public:
  SequenceMaker(const detail::ClassAgreement& agreement, Source& source)
      : agreement_(agreement), source_(source) {
    constexpr std::array<unsigned, 5> kPercentRepeated{10, 30, 50, 70, 90};
    percent_repeated_ = kPercentRepeated[source.mood(kRepeatsTopic, kPercentRepeated.size())];
    room_ = source.mood(kRoomTopic, 4) == 0 ? argument_size()
                                            : std::min(argument_size(), kRoomOfArgument);
    // Most cases leave some kinds of call out and favour others, so that what one call builds up
    // is not always taken down by another.
    constexpr std::array<std::size_t, 6> kWeights{0, 0, 1, 1, 2, 6};
    const bool has_all = source.mood(kSwarmTopic, 4) == 0;
    for (std::size_t i = 0; i < agreement.methods.size(); ++i)
      kinds_.insert(kinds_.end(),
                    has_all ? 1 : kWeights[source.mood(kFirstWeightTopic + i, kWeights.size())], i);
  }

  Value make() {
    Value sequence = number_value(0);
    Source constructor = source_.part();
    add_arguments(constructor, agreement_.constructor,
                  sequence.parts.emplace_back(number_value(0)));
    Source calls = source_.part();
    const Wide last = Wide{agreement_.methods.size()} - 1;
    const int most = std::max(1, source_.size());
    calls.list(0, most, {1, most}, [&](std::size_t count) {
      sequence.parts.reserve(count + 1);
      Source own = calls.part();
      const auto kind = static_cast<int>(
          own.number({0, last}, kinds_.empty() ? Interval{0, last}
                                               : Interval::point(own.dice().pick(kinds_))));
      add_arguments(own, agreement_.methods[kind], sequence.parts.emplace_back(number_value(kind)));
    });
    return sequence;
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

  void add_arguments(Source& source, const Method& method, Value& call) {
    call.parts.reserve(method.types.size());
    for (std::size_t i = 0; i < method.types.size(); ++i) {
      if (!earlier_.empty() && source.dice().chance(percent_repeated_))
        repeat_earlier(source, method.types[i], i);
      earlier_.push_back({method.types[i], i, source.next_mark()});
      call.parts.push_back(method.supplies.empty()
                               ? make_value(source, *method.recipes[i], room_)
                               : given_by(method.supplies[i], source.random(), argument_size()));
    }
    for (std::size_t i = 0; i < method.types.size() && takes_any_view(method); ++i)
      call.parts.push_back(number_value(takes_views(method, i) ? make_placement(source).offset
                                                               : detail::Placement::kAtEnd));
  }

  const detail::ClassAgreement& agreement_;
  Source& source_;
  unsigned percent_repeated_;
  int room_;
  std::vector<std::size_t> kinds_;  // One is as likely as it is frequent here.
  std::vector<Earlier> earlier_;
};

std::string arguments_text(const Method& method, const Value& call) {
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < method.types.size(); ++i) {
    const detail::DrawnType& type = *method.types[i];
    std::string& text = texts.emplace_back(codec_for(type).text(type.build(call.parts[i])));
    if (!takes_views(method, i)) continue;
    if (text.starts_with('{')) text.insert(0, type_name(type.shape().name));
    if (const detail::Placement place{static_cast<int>(call.parts[method.types.size() + i].whole)};
        place.offset != detail::Placement::kAtEnd)
      text += " /* " + placement_text(place) + " */";
  }
  return join(texts, ", ");
}

std::string sequence_text(const Sequence& sequence, const std::string& class_name) {
  const std::string arguments = arguments_text(sequence.method(0), sequence.calls->parts[0]);
  std::string text =
      fmt::format("{} object{};", class_name, arguments.empty() ? "" : "(" + arguments + ")");
  for (std::size_t call = 1; call < sequence.calls->parts.size(); ++call)
    text += "\n" + sequence.call_text(call) + ";";
  return text;
}

void save_arguments(const Method& method, const Value& call, Json& json) {
  for (std::size_t i = 0; i < method.types.size(); ++i) {
    const Codec codec = codec_for(*method.types[i]);
    if (!codec.save) throw std::invalid_argument("an argument has no JSON form");
    json.push_back(codec.save(method.types[i]->build(call.parts[i])));
  }
  Json places = Json::array();
  for (std::size_t i = method.types.size(); i < call.parts.size(); ++i)
    places.push_back(save_placement({static_cast<int>(call.parts[i].whole)}));
  if (!places.empty()) json.push_back({{kPlaces, places}});
}

// As in {"constructed_from": [2], "calls": [["put", 1, "a"], ["get", 1]]}.
Json save_sequence(const Sequence& sequence) {
  Json json{{"constructed_from", Json::array()}, {"calls", Json::array()}};
  for (std::size_t call = 0; call < sequence.calls->parts.size(); ++call) {
    const Method& method = sequence.method(call);
    save_arguments(method, sequence.calls->parts[call],
                   call == 0 ? json["constructed_from"]
                             : json["calls"].emplace_back(Json::array({save_text(method.name)})));
  }
  return json;
}

// Takes them off the end of a saved call.
Json take_places(Json::array_t& arguments) {
  if (arguments.empty() || !arguments.back().contains(kPlaces)) return Json::array();
  Json places = arguments.back().at(kPlaces);
  arguments.pop_back();
  return places;
}

Value load_call(const Method& method, std::size_t index, const Json::array_t& arguments,
                const Json& places) {
  Value call = number_value(static_cast<int>(index));
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Codec codec = codec_for(*method.types[i]);
    if (!codec.load) throw std::invalid_argument("an argument has no JSON form");
    codec.load(arguments[i]);  // It throws if loading would lose something.
    call.parts.push_back(load_value(method.types[i]->shape(), arguments[i]));
  }
  for (std::size_t i = 0; i < arguments.size() && takes_any_view(method); ++i)
    call.parts.push_back(
        number_value((i < places.size() ? load_placement(places[i]) : detail::Placement()).offset));
  return call;
}

Sequence load_sequence(const detail::ClassAgreement& agreement, const Json& json) {
  Value sequence = number_value(0);
  Json::array_t arguments = json.at("constructed_from");
  if (arguments.size() != agreement.constructor.types.size())
    throw std::invalid_argument("the constructor now takes another number of arguments");
  sequence.parts.push_back(load_call(agreement.constructor, 0, arguments, Json::array()));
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
    sequence.parts.push_back(
        load_call(*method, method - agreement.methods.begin(), arguments, places));
  }
  return {&agreement, std::make_shared<const Value>(std::move(sequence))};
}

}  // namespace

const Method& Sequence::method(std::size_t call) const {
  return call == 0 ? agreement->constructor
                   : agreement->methods[static_cast<std::size_t>(calls->parts[call].whole)];
}

std::string Sequence::call_text(std::size_t call) const {
  return fmt::format("object.{}({})", method(call).name,
                     arguments_text(method(call), calls->parts[call]));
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
  add_codec(
      typeid(Sequence),
      {text, [](const detail::Any& one) { return save_sequence(one.get<Sequence>()); },
       [&agreement](const Json& json) { return detail::Any::of(load_sequence(agreement, json)); }});
  return rc::gen::map(
      generator([&agreement](Source& source) { return SequenceMaker(agreement, source).make(); }),
      [&agreement](detail::Made&& calls) {
        return detail::Any::of(Sequence{&agreement, std::move(calls)});
      });
}

void read_placements(const Method& method, const Value& call,
                     std::vector<detail::Placement>& placements) {
  const std::size_t count = method.types.size();
  placements.assign(count + 1, {});
  for (std::size_t i = count; i < call.parts.size(); ++i)
    placements[i - count].offset = static_cast<int>(call.parts[i].whole);
}

}  // namespace crosscheck::library
