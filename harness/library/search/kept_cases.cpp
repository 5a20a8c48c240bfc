#include "harness/library/search/kept_cases.hpp"

#include "harness/core/support/wire.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kMostKeptBytes = std::size_t{64} << 20;

// A case starts with its kind of style, and with this bit if its seed is not that of the last.
constexpr std::uint64_t kHasSeed = 4;

// Seven bits go in each byte.
void put_number(std::string& bytes, std::uint64_t number) {
  for (; number > 0x7f; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

std::uint64_t take_number(std::string_view& rest) {
  for (std::uint64_t number = 0, shift = 0;; shift += 7) {
    const std::uint64_t byte = rest[0] & 0xff;
    rest.remove_prefix(1);
    number |= (byte & 0x7f) << shift;
    if (byte <= 0x7f) return number;
  }
}

}  // namespace

void KeptCases::add(const DrawnCase& plan) {
  if (packed.size() > kMostKeptBytes) return;
  const bool has_seed = std::exchange(seed, plan.seed) != plan.seed;
  put_number(packed, static_cast<std::uint64_t>(plan.style.kind) | (has_seed ? kHasSeed : 0));
  if (has_seed) pack_one(packed, plan.seed);
  if (plan.style.kind == Style::Kind::Shaped) pack_one(packed, plan.style);
  put_number(packed, plan.number);
  put_number(packed, plan.size);
  put_number(packed, plan.usual_size == INT_MAX ? 0 : plan.usual_size + 1);
  put_number(packed, plan.choices.size());
  for (const Choice& choice : plan.choices) {
    put_number(packed, 2 * std::uint64_t{choice.depth} + (choice.has_value() ? 1 : 0));
    if (choice.has_value() || choice.depth == 0) put_number(packed, choice.bits);
  }
  ++count;
}

void KeptCases::add(KeptCases more) {
  if (packed.size() > kMostKeptBytes) return;
  if (packed.empty())
    packed = std::move(more.packed);
  else
    packed += more.packed;
  count += more.count;
  seed.reset();
}

void KeptCases::take(std::string_view& rest, DrawnCase& plan) {
  const std::uint64_t head = take_number(rest);
  if ((head & kHasSeed) != 0) unpack_one(rest, plan.seed);
  plan.style = {static_cast<Style::Kind>(head % kHasSeed)};
  if (plan.style.kind == Style::Kind::Shaped) unpack_one(rest, plan.style);
  plan.number = take_number(rest);
  plan.size = static_cast<int>(take_number(rest));
  plan.usual_size = static_cast<int>((take_number(rest) - 1) & INT_MAX);
  plan.choices.resize(take_number(rest));
  for (Choice& choice : plan.choices) {
    const std::uint64_t shape = take_number(rest);
    const auto depth = static_cast<std::uint32_t>(shape / 2);
    if (depth == 0)
      choice = {.bits = take_number(rest), .kind = Choice::Kind::Size};
    else if (shape % 2 == 1)
      choice = {take_number(rest), 0, UINT64_MAX, depth, Choice::Kind::Raw};
    else
      choice = {.depth = depth};
  }
}

}  // namespace crosscheck::library
