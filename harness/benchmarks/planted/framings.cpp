#include <algorithm>
#include <cstring>
#include <map>
#include <optional>

#include "formats.hpp"

namespace planted {
namespace {

const bool kOverlongChild = planted("overlong-child");
const bool kSharedListEnd = planted("shared-list-end");
const bool kEnclosedFragment = planted("enclosed-fragment");
const bool kStaleTotal = planted("stale-total");

constexpr std::size_t kDeepest = 16;

using Outline = std::vector<std::pair<std::size_t, std::size_t>>;  // Offsets and depths.

struct Chunk {
  bool is_list;
  std::size_t end;
};

std::optional<Chunk> chunk_at(const Bytes& data, std::size_t at, std::size_t limit) {
  if (at + 8 > limit) return std::nullopt;
  std::uint64_t size = 0;
  for (int i = 7; i >= 4; --i) size = size << 8 | data[at + i];
  const bool is_list = std::memcmp(&data[at], at == 0 ? "RIFF" : "LIST", 4) == 0;
  const std::uint64_t end = at + 8 + size + size % 2;
  if (end > limit || (is_list && (size < 4 || size % 2 != 0))) return std::nullopt;
  return Chunk{is_list, static_cast<std::size_t>(end)};
}

bool descend(const Bytes& data, std::size_t at, std::size_t end, std::size_t depth, Outline& out) {
  while (at < end) {
    const auto chunk = chunk_at(data, at, end);
    if (!chunk || depth > kDeepest) return false;
    out.emplace_back(at, depth);
    if (chunk->is_list && !descend(data, at + 12, chunk->end, depth + 1, out)) return false;
    at = chunk->end;
  }
  return true;
}

bool walk(const Bytes& data, Outline& out) {
  std::vector<std::size_t> ends;
  for (std::size_t at = 0; at < data.size();) {
    const auto chunk =
        chunk_at(data, at, ends.empty() || kOverlongChild ? data.size() : ends.back());
    if (!chunk || ends.size() > kDeepest) return false;
    out.emplace_back(at, ends.size());
    if (chunk->is_list) ends.push_back(chunk->end);
    at = chunk->is_list ? at + 12 : chunk->end;
    while (!ends.empty() && at >= ends.back()) {
      ends.pop_back();
      if (kSharedListEnd) break;
    }
  }
  return true;
}

struct Fragment {
  int id;
  bool last;
  std::size_t begin, end;
  const std::uint8_t* payload;
};

// A header is 0x45, a length, a "more" flag, an offset, its Internet checksum and a 16-bit id.
std::optional<std::vector<Fragment>> read_fragments(const Bytes& data) {
  std::vector<Fragment> fragments;
  for (std::size_t at = 0; at < data.size(); at += 8 + data[at + 1]) {
    const std::uint8_t* header = &data[at];
    if (at + 8 > data.size() || header[0] != 0x45 || header[1] == 0 || header[2] > 1 ||
        at + 8 + header[1] > data.size())
      return std::nullopt;
    const auto word = [header](int i) { return header[2 * i] << 8 | header[2 * i + 1]; };
    int sum = word(0) + word(1) + word(3);
    while (sum > 0xffff) sum = (sum & 0xffff) + (sum >> 16);
    if ((sum ^ 0xffff) != word(2)) return std::nullopt;
    const std::size_t begin = header[3];
    fragments.push_back({word(3), header[2] == 0, begin, begin + header[1], header + 8});
  }
  return fragments;
}

// Both queues drop a fragment that overlaps another or disagrees about where the datagram ends.
struct CountingQueue {
  std::vector<std::pair<std::size_t, std::size_t>> pieces;
  Bytes buffer;
  std::size_t received = 0, total = 0;

  std::optional<Bytes> add(const Fragment& next) {
    if (total != 0 ? next.last || next.end > total : next.last && next.end < buffer.size())
      return std::nullopt;
    for (const auto& [begin, end] : pieces) {
      const bool starts_inside = next.begin >= begin && next.begin < end;
      const bool ends_inside = next.end > begin && next.end <= end;
      const bool encloses = next.begin < begin && next.end > end;
      if (starts_inside || ends_inside || (encloses && !kEnclosedFragment)) return std::nullopt;
    }
    pieces.emplace_back(next.begin, next.end);
    buffer.resize(std::max(buffer.size(), next.end));
    std::copy_n(next.payload, next.end - next.begin, &buffer[next.begin]);
    received += next.end - next.begin;
    if (next.last) total = next.end;
    if (received != total) return std::nullopt;
    pieces.clear();
    received = 0;
    if (!kStaleTotal) total = 0;
    return std::exchange(buffer, {});
  }
};

struct MapQueue {
  std::map<std::size_t, std::uint8_t> bytes;
  bool closed = false;

  std::optional<Bytes> add(const Fragment& next) {
    const auto after = bytes.lower_bound(next.begin);
    if (after == bytes.end() ? closed : next.last || after->first < next.end) return std::nullopt;
    for (std::size_t at = next.begin; at < next.end; ++at)
      bytes[at] = next.payload[at - next.begin];
    closed = closed || next.last;
    if (!closed || bytes.rbegin()->first + 1 != bytes.size()) return std::nullopt;
    Bytes whole;
    for (const auto& entry : bytes) whole.push_back(entry.second);
    *this = {};
    return whole;
  }
};

}  // namespace

// RIFF files with nested lists: a walk with a stack agrees with recursive descent.
bool riff_walk_matches_descent(const Bytes& data) {
  const auto root = chunk_at(data, 0, data.size());
  if (!root || !root->is_list || root->end != data.size()) return true;
  Outline descended, walked;
  const bool valid = descend(data, 0, data.size(), 0, descended);
  return valid == walk(data, walked) && (!valid || descended == walked);
}

// Fragments of datagrams, as in IP: counting bytes delivers what a map of every byte delivers.
bool reassembly_matches_map(const Bytes& data) {
  const auto fragments = read_fragments(data);
  if (!fragments) return true;
  std::map<int, std::pair<CountingQueue, MapQueue>> queues;
  for (const Fragment& fragment : *fragments) {
    if (fragment.begin == 0 && fragment.last) continue;
    auto& [counting, mapped] = queues[fragment.id];
    if (counting.add(fragment) != mapped.add(fragment)) return false;
  }
  return true;
}

}  // namespace planted
