// A view's items lie between two unreadable pages, so that to read past their end is a crash in any
// build. Where they do not touch such a page, they have a margin: ASan forbids it, and without ASan
// it is filled, mostly with bytes that read as -1 or as NaN, and checked afterwards.
#include "harness/library/values/storage.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "harness/core/isolation/sanitizers.hpp"
#include "harness/core/os/memory.hpp"
#include "harness/core/os/own_process.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kMargin = 64;
// A stray write goes unseen if it writes the filling, so an odd offset has another.
constexpr std::array kFillings{std::byte{0xff}, std::byte{0xa5}};
// A process may have only so many mappings. Further views lie on the heap.
constexpr std::size_t kMostFenced = 1024;

detail::Storage* current_storage = nullptr;

// Pages are used again, since to map them takes longer than most cases do.
struct Pool {
  std::array<std::vector<std::byte*>, 64> free;  // By the logarithm of their room.
  std::size_t in_use = 0;

  std::byte* take(std::size_t room) {
    ++in_use;
    std::vector<std::byte*>& ready = free[std::countr_zero(room)];
    if (ready.empty()) forbid_memory(ready.emplace_back(map_fenced_pages(room)), room);
    std::byte* pages = ready.back();
    ready.pop_back();
    return pages;
  }

  void give_back(std::byte* pages, std::size_t room) {
    --in_use;
    free[std::countr_zero(room)].push_back(pages);
  }
};

// It is never destroyed, so that a Storage may outlive main.
Pool& pool() {
  static Pool& all = *new Pool();
  return all;
}

// The portable build has no unreadable page for the items to touch.
std::size_t unfenced_margin(std::size_t alignment) {
  return is_portable_build() && alignment <= kMargin ? kMargin : 0;
}

std::array<std::span<std::byte>, 2> margins_of(const auto& block) {
  std::byte* end = block.start + block.bytes;
  if (block.pages == nullptr || checks_addresses()) return {};
  return {std::span(block.start - std::min<std::size_t>(kMargin, block.start - block.pages),
                    block.start),
          std::span(end, std::min<std::size_t>(kMargin, block.pages + block.room - end))};
}

}  // namespace

CaseStorage::CaseStorage() : outer_(std::exchange(current_storage, &storage_)) {}
CaseStorage::~CaseStorage() { current_storage = outer_; }

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

void* Storage::place(std::size_t bytes, std::size_t alignment) {
  Block block{nullptr,   bytes,
              nullptr,   std::max(page_bytes(), std::bit_ceil(bytes + kMostOffset + kMargin)),
              alignment, kFillings[placement.offset > 0 ? placement.offset % 2 : 0],
              nullptr,   0};
  if (placement.offset == Placement::kOnHeap || pool().in_use == kMostFenced) {
    block.start = static_cast<std::byte*>(::operator new (bytes, std::align_val_t{alignment}));
  } else {
    block.pages = pool().take(block.room);
    block.start = block.pages + (placement.offset == Placement::kAtEnd
                                     ? block.room - bytes - unfenced_margin(alignment)
                                     : placement.offset / alignment * alignment);
    allow_memory(block.start, bytes);
    for (const std::span<std::byte> margin : margins_of(block))
      std::ranges::fill(margin, block.filling);
  }
  return blocks_.emplace_back(block).start;
}

void Storage::destroy_with(void (*destroy)(void*, std::size_t), std::size_t count) {
  blocks_.back().destroy = destroy;
  blocks_.back().count = count;
}

bool Storage::is_intact() const {
  return std::ranges::all_of(blocks_, [](const Block& block) {
    return std::ranges::all_of(margins_of(block), [&](std::span<std::byte> margin) {
      return std::ranges::count(margin, block.filling) == std::ssize(margin);
    });
  });
}

void Storage::release() {
  for (; !blocks_.empty(); blocks_.pop_back()) {
    const Block& block = blocks_.back();
    if (block.destroy != nullptr) block.destroy(block.start, block.count);
    if (block.pages == nullptr) {
      ::operator delete (block.start, std::align_val_t{block.alignment});
      continue;
    }
    // So a view that was kept too long no longer has its items.
    std::fill_n(block.start, block.bytes, block.filling);
    forbid_memory(block.pages, block.room);
    pool().give_back(block.pages, block.room);
  }
}

Storage& storage_of_case() {
  if (current_storage != nullptr) return *current_storage;
  // It is never cleared, and so must not use up the fenced pages.
  static Storage& outside_cases = *new Storage();
  outside_cases.placement.offset = Placement::kOnHeap;
  return outside_cases;
}

}  // namespace crosscheck::detail
