// Each property with ordinary generators, under crosscheck and under stock RapidCheck.
#include "crosscheck/gtest.hpp"
// It needs GoogleTest's header first.
#include <rapidcheck/gtest.h>

#include "formats.hpp"

#define BOTH(name, ...)                                                          \
  CROSSCHECK_PROPERTY(Ours, name, ()) { RC_ASSERT(planted::name(__VA_ARGS__)); } \
  RC_GTEST_PROP(Stock, name, ()) { RC_ASSERT(planted::name(__VA_ARGS__)); }

// A failure gives its size, to be held against the shortest that is known.
#define CHECK(name) \
  if (!planted::name(input)) RC_FAIL("size is " + std::to_string(input.size()))
#define BOTH_ON(name, Input)                                             \
  CROSSCHECK_PROPERTY(Ours, name, (const Input& input)) { CHECK(name); } \
  RC_GTEST_PROP(Stock, name, (const Input& input)) { CHECK(name); }

namespace {

namespace gen = rc::gen;
using planted::Bytes;
using planted::Limbs;
using planted::Packet;
using planted::Span;
using planted::Step;
using std::vector;

rc::Gen<vector<Step>> steps(int keys) {
  return gen::container<vector<Step>>(
      gen::construct<Step>(gen::element(0, 1, 2), gen::inRange(0, keys)));
}

BOTH(varints_round_trip, *gen::arbitrary<vector<std::int64_t>>())
BOTH(sums_match_bytewise, *gen::arbitrary<Limbs>(), *gen::arbitrary<Limbs>())
BOTH(decimals_match_printf, *gen::arbitrary<std::int32_t>())
BOTH(dates_round_trip, *gen::inRange(0, 3'650'000))
BOTH(rounding_is_to_even, *gen::inRange<std::int64_t>(-1'000'000'000'000, 1'000'000'000'000))
BOTH(checksums_match_plain, *gen::arbitrary<Bytes>())
BOTH(runs_round_trip, *gen::arbitrary<Bytes>())
BOTH(utf8_round_trips, *gen::container<Limbs>(gen::inRange<std::uint32_t>(0, 0x110000)))
BOTH(identifiers_round_trip, *gen::arbitrary<std::string>())
BOTH(csv_round_trips, *gen::arbitrary<vector<std::string>>())
BOTH(markup_round_trips, *gen::arbitrary<std::string>())
BOTH(packets_round_trip, *gen::build<Packet>(gen::set(&Packet::tag), gen::set(&Packet::port),
                                             gen::set(&Packet::payload)))
BOTH(sort_matches_std, *gen::arbitrary<vector<int>>())
BOTH(union_matches_marks,
     *gen::container<vector<Span>>(gen::pair(gen::inRange(0, 1000), gen::inRange(0, 100))))
BOTH(queue_matches_deque, *steps(1000))
BOTH(table_matches_set, *steps(100'000))
BOTH(cache_matches_list, *steps(10))
BOTH(small_string_appends, *gen::arbitrary<vector<std::string>>())

BOTH_ON(json_strings_round_trip, std::string)
BOTH_ON(json_skip_matches_parse, std::string)
BOTH_ON(floats_match_strtod, std::string)
BOTH_ON(timestamps_keep_instant, std::string)
BOTH_ON(log_tags_stay_utf8, std::string)
BOTH_ON(responses_stay_framed, std::string)
BOTH_ON(optimizer_keeps_output, std::string)
BOTH_ON(namespaces_match_ancestors, std::string)
BOTH_ON(image_stream_matches_whole, Bytes)
BOTH_ON(window_matches_flat, Bytes)
BOTH_ON(questions_round_trip, Bytes)
BOTH_ON(riff_walk_matches_descent, Bytes)
BOTH_ON(reassembly_matches_map, Bytes)

}  // namespace
