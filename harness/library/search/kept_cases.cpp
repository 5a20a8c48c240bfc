#include "harness/library/search/kept_cases.hpp"

#include "harness/core/support/wire.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kMostKeptBytes = std::size_t{64} << 20;

struct KeptHead {
  std::uint64_t seed;
  Style style;
};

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
  pack_one(packed, KeptHead{plan.seed, plan.style});
  put_number(packed, plan.number);
  put_number(packed, plan.size);
  put_number(packed, plan.usual_size);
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
}

void KeptCases::take(std::string_view& rest, DrawnCase& plan) {
  KeptHead head{};
  unpack_one(rest, head);
  plan.seed = head.seed;
  plan.style = head.style;
  plan.number = take_number(rest);
  plan.size = static_cast<int>(take_number(rest));
  plan.usual_size = static_cast<int>(take_number(rest));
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
