// libFuzzer's target: a decoder for each property, of which the variable PROPERTY names one.
#include <fuzzer/FuzzedDataProvider.h>

#include <map>

#include "formats.hpp"

namespace {

using Data = FuzzedDataProvider;
using namespace planted;

template <class Item>
auto rest(Data& data, Item item) {
  std::vector<decltype(item())> items;
  while (data.remaining_bytes() > 0) items.push_back(item());
  return items;
}

template <class T>
std::vector<T> numbers(Data& data) {
  return rest(data, [&] { return data.ConsumeIntegral<T>(); });
}

std::vector<std::string> strings(Data& data) {
  return rest(data, [&] { return data.ConsumeRandomLengthString(); });
}

// As RapidCheck's strings, it has no NUL.
std::string text(Data& data) {
  std::string all = data.ConsumeRemainingBytesAsString();
  std::replace(all.begin(), all.end(), '\0', ' ');
  return all;
}

int below(Data& data, int end) { return data.ConsumeIntegralInRange(0, end - 1); }

std::vector<Step> steps(Data& data, int keys) {
  return rest(data, [&] { return Step{below(data, 3), below(data, keys)}; });
}

bool add_halves(Data& data) {
  Limbs a(data.ConsumeIntegralInRange<std::size_t>(0, data.remaining_bytes() / 4));
  for (std::uint32_t& limb : a) limb = data.ConsumeIntegral<std::uint32_t>();
  return sums_match_bytewise(a, numbers<std::uint32_t>(data));
}

#define DECODE(name, ...)                                \
  {                                                      \
#name, [](Data & data) { return name(__VA_ARGS__); } \
  }

const std::map<std::string, bool (*)(Data&)> kDecoders{
    DECODE(varints_round_trip, numbers<std::int64_t>(data)),
    {"sums_match_bytewise", add_halves},
    DECODE(decimals_match_printf, data.ConsumeIntegral<std::int32_t>()),
    DECODE(dates_round_trip, below(data, 3'650'000)),
    DECODE(rounding_is_to_even,
           data.ConsumeIntegralInRange<std::int64_t>(-1'000'000'000'000, 999'999'999'999)),
    DECODE(checksums_match_plain, data.ConsumeRemainingBytes<std::uint8_t>()),
    DECODE(runs_round_trip, data.ConsumeRemainingBytes<std::uint8_t>()),
    DECODE(utf8_round_trips, rest(data, [&]() -> std::uint32_t { return below(data, 0x110000); })),
    DECODE(identifiers_round_trip, data.ConsumeRemainingBytesAsString()),
    DECODE(csv_round_trips, strings(data)),
    DECODE(markup_round_trips, data.ConsumeRemainingBytesAsString()),
    DECODE(packets_round_trip,
           {data.ConsumeRandomLengthString(), data.ConsumeIntegral<std::uint16_t>(),
            data.ConsumeRemainingBytes<std::uint8_t>()}),
    DECODE(sort_matches_std, numbers<int>(data)),
    DECODE(union_matches_marks, rest(data,
                                     [&] {
                                       return Span{below(data, 1000), below(data, 100)};
                                     })),
    DECODE(queue_matches_deque, steps(data, 1000)),
    DECODE(table_matches_set, steps(data, 100'000)),
    DECODE(cache_matches_list, steps(data, 10)),
    DECODE(small_string_appends, strings(data)),
    DECODE(json_strings_round_trip, text(data)),
    DECODE(json_skip_matches_parse, text(data)),
    DECODE(floats_match_strtod, text(data)),
    DECODE(timestamps_keep_instant, text(data)),
    DECODE(log_tags_stay_utf8, text(data)),
    DECODE(responses_stay_framed, text(data)),
    DECODE(optimizer_keeps_output, text(data)),
    DECODE(namespaces_match_ancestors, text(data)),
    DECODE(image_stream_matches_whole, data.ConsumeRemainingBytes<std::uint8_t>()),
    DECODE(window_matches_flat, data.ConsumeRemainingBytes<std::uint8_t>()),
    DECODE(questions_round_trip, data.ConsumeRemainingBytes<std::uint8_t>()),
    DECODE(riff_walk_matches_descent, data.ConsumeRemainingBytes<std::uint8_t>()),
    DECODE(reassembly_matches_map, data.ConsumeRemainingBytes<std::uint8_t>())};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const auto holds = kDecoders.at(std::getenv("PROPERTY"));
  Data data(bytes, size);
  if (!holds(data)) std::abort();
  return 0;
}
