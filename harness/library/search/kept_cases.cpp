#include "harness/library/search/kept_cases.hpp"

#include <climits>

#include "harness/core/support/wire.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kMostKeptBytes = std::size_t{64} << 20;
constexpr std::size_t kMostBytesOfHead = 64;
constexpr std::size_t kMostBytesOfChoice = 16;

// A case starts with its kind of style, and this many times its number of choices.
constexpr std::uint64_t kKindsOfStyle = 4;

// Seven bits go in each byte.
void put_number(char*& end, std::uint64_t number) {
  for (; number > 0x7f; number >>= 7) *end++ = static_cast<char>(number | 0x80);
  *end++ = static_cast<char>(number);
}

inline std::uint64_t take_number(std::string_view& rest) {
  for (std::uint64_t number = 0, shift = 0;; shift += 7) {
    const std::uint64_t byte = rest[0] & 0xff;
    rest.remove_prefix(1);
    number |= (byte & 0x7f) << shift;
    if (byte <= 0x7f) return number;
  }
}

}  // namespace

// The root of the choices only repeats the size.
void CasePacker::add(const DrawnCase& plan) {
  const Choices& choices = plan.choices;
  const std::size_t used = batch_.bytes.size();
  if (used + kMostBytesOfHead + kMostBytesOfChoice * choices.size() > room_.size()) return;
  char* end = room_.data() + used;
  put_number(end, static_cast<std::uint64_t>(plan.style.kind) + kKindsOfStyle * choices.size());
  if (plan.style.kind == Style::Kind::Shaped)
    end = std::copy_n(reinterpret_cast<const char*>(&plan.style), sizeof plan.style, end);
  put_number(end, plan.number - std::exchange(number_, plan.number));
  put_number(end, plan.size);
  put_number(end, plan.usual_size == INT_MAX ? 0 : plan.usual_size + 1);
  for (const Choice& choice : std::span(choices).subspan(choices.empty() ? 0 : 1)) {
    put_number(end, 2 * std::uint64_t{choice.depth} + (choice.has_value() ? 1 : 0));
    if (choice.has_value()) put_number(end, choice.bits);
  }
  batch_ = {{room_.data(), end}, batch_.cases + 1};
}

void KeptCases::add_worker(std::uint64_t seed) {
  shelves_.push_back({seed, std::make_unique<Shared<char>>(kMostKeptBytes)});
}

std::span<char> KeptCases::room_for(std::size_t worker) const {
  if (worker >= shelves_.size()) return {};
  const Shelf& shelf = shelves_[worker];
  const std::size_t used = std::min(std::max(bytes_, shelf.used), kMostKeptBytes);
  return {&(*shelf.memory)[shelf.used], kMostKeptBytes - used};
}

void KeptCases::add(std::size_t worker, KeptBatch batch) {
  if (batch.cases == 0) return;
  Shelf& shelf = shelves_[worker];
  batches_.push_back({shelf.seed, batch.bytes});
  shelf.used = batch.bytes.data() + batch.bytes.size() - &(*shelf.memory)[0];
  bytes_ += batch.bytes.size();
  count_ += batch.cases;
}

void KeptCases::clear() {
  for (Shelf& shelf : shelves_) shelf.used = 0;
  batches_.clear();
  bytes_ = count_ = 0;
}

// Its numbers are raw.
bool CaseUnpacker::take(DrawnCase& plan) {
  if (rest_.empty()) {
    if (batches_.empty()) return false;
    plan = {batches_[0].seed};
    rest_ = batches_[0].bytes;
    batches_ = batches_.subspan(1);
  }
  std::string_view rest = rest_;
  const std::uint64_t head = take_number(rest);
  plan.style = {static_cast<Style::Kind>(head % kKindsOfStyle)};
  if (plan.style.kind == Style::Kind::Shaped) unpack_one(rest, plan.style);
  plan.number += take_number(rest);
  plan.size = static_cast<int>(take_number(rest));
  plan.usual_size = static_cast<int>((take_number(rest) - 1) & INT_MAX);
  if (head < kKindsOfStyle)
    plan.choices.clear();
  else
    make_root(plan.choices, plan.size);
  for (std::uint64_t left = head / kKindsOfStyle; left > 1; --left) {
    const std::uint64_t shape = take_number(rest);
    Choice& choice = plan.choices.emplace_back();
    choice.depth = static_cast<std::uint32_t>(shape / 2);
    if (shape % 2 == 0) continue;
    choice.bits = take_number(rest);
    choice.most = UINT64_MAX;
    choice.kind = Choice::Kind::Raw;
  }
  rest_ = rest;
  return true;
}

}  // namespace crosscheck::library
