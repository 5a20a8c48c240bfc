#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <optional>
#include <set>

#include "formats.hpp"

namespace planted {
namespace {

const bool kPaethTie = planted("paeth-tie");
const bool kRowAcrossChunks = planted("row-across-chunks");
const bool kWideOverlap = planted("wide-overlap");
const bool kWindowSeam = planted("window-seam");
const bool kDottedLabel = planted("dotted-label");
const bool kSecondPointer = planted("second-pointer");

std::uint32_t big_endian(const Bytes& data, std::size_t at, int width) {
  std::uint32_t value = 0;
  for (int i = 0; i < width; ++i) value = value << 8 | data[at + i];
  return value;
}

bool has_tag(const Bytes& data, std::size_t at, const char* tag) {
  return at + 4 <= data.size() && std::memcmp(&data[at], tag, 4) == 0;
}

std::uint32_t crc32(const std::uint8_t* bytes, std::size_t size) {
  std::uint32_t crc = ~0U;
  for (std::size_t at = 0; at < size; ++at) {
    crc ^= bytes[at];
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
  }
  return ~crc;
}

struct Image {
  std::size_t width = 0;
  std::vector<Bytes> chunks;
};

// After the signature, each chunk is a 16-bit length, a type, a body and a CRC of the last two.
std::optional<Image> read_image(const Bytes& data) {
  if (!has_tag(data, 0, "\x89IMG")) return std::nullopt;
  Image image;
  for (std::size_t at = 4, size = 0; at < data.size(); at += size + 10) {
    if (at + 10 > data.size()) return std::nullopt;
    size = big_endian(data, at, 2);
    if (at + size + 10 > data.size() ||
        crc32(&data[at + 2], size + 4) != big_endian(data, at + size + 6, 4))
      return std::nullopt;
    const std::uint8_t* body = &data[at + 6];
    if (has_tag(data, at + 2, "IHDR")) {
      if (image.width != 0 || size != 1 || body[0] == 0) return std::nullopt;
      image.width = body[0];
    } else if (has_tag(data, at + 2, "IDAT")) {
      if (image.width == 0) return std::nullopt;
      image.chunks.emplace_back(body, body + size);
    }
  }
  return image;
}

std::optional<Bytes> unfiltered_whole(const Image& image) {
  Bytes all, pixels;
  for (const Bytes& chunk : image.chunks) all.insert(all.end(), chunk.begin(), chunk.end());
  const std::size_t width = image.width;
  if (all.size() % (width + 1) != 0) return std::nullopt;
  for (std::size_t row = 0; row < all.size(); row += width + 1) {
    if (all[row] > 4) return std::nullopt;
    for (std::size_t x = 0; x < width; ++x) {
      const std::size_t at = pixels.size();
      const int left = x > 0 ? pixels[at - 1] : 0;
      const int up = row > 0 ? pixels[at - width] : 0;
      const int corner = x > 0 && row > 0 ? pixels[at - width - 1] : 0;
      const int guess = left + up - corner;
      const int nearest = std::min({left, up, corner}, [guess](int a, int b) {
        return std::abs(guess - a) < std::abs(guess - b);
      });
      const std::array<int, 5> predictions{0, left, up, (left + up) / 2, nearest};
      pixels.push_back(static_cast<std::uint8_t>(all[row + 1 + x] + predictions[all[row]]));
    }
  }
  return pixels;
}

int predicted(int filter, int left, int up, int corner) {
  switch (filter) {
    case 0: return 0;
    case 1: return left;
    case 2: return up;
    case 3: return (left + up) / 2;
    default: break;
  }
  const int to_left = std::abs(up - corner);
  const int to_up = std::abs(left - corner);
  const int to_corner = std::abs(left + up - 2 * corner);
  if (to_left <= to_up && to_left <= to_corner) return left;
  return (kPaethTie ? to_up < to_corner : to_up <= to_corner) ? up : corner;
}

Bytes unfiltered_stream(const Image& image) {
  Bytes pixels, row(image.width);
  std::size_t x = image.width;
  int filter = 0, left = 0, corner = 0;
  for (const Bytes& chunk : image.chunks) {
    if (kRowAcrossChunks) left = corner = 0;
    for (const std::uint8_t byte : chunk) {
      if (x == image.width) {
        filter = byte;
        x = left = corner = 0;
        continue;
      }
      const int up = row[x];
      left = row[x] = static_cast<std::uint8_t>(byte + predicted(filter, left, up, corner));
      corner = up;
      pixels.push_back(row[x++]);
    }
  }
  return pixels;
}

std::uint32_t adler32(const Bytes& data) {
  std::uint32_t low = 1, high = 0;
  for (const std::uint8_t byte : data) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high << 16 | low;
}

constexpr std::size_t kWindow = 1024;

struct FlatOutput {
  Bytes out;

  void put(std::uint8_t byte) { out.push_back(byte); }

  void copy(std::size_t distance, std::size_t length) {
    for (; length > 0; --length) put(out[out.size() - distance]);
  }
};

struct WindowOutput {
  static constexpr std::size_t kWord = 8;
  Bytes out;
  std::array<std::uint8_t, kWindow + kWord> ring{};

  void put(std::uint8_t byte) {
    ring[out.size() % kWindow] = byte;
    out.push_back(byte);
  }

  void copy(std::size_t distance, std::size_t length) {
    const bool apart = distance >= (kWideOverlap ? kWord - 1 : kWord);
    while (length > 0) {
      const std::size_t to = out.size() % kWindow;
      const std::size_t from = (out.size() - distance) % kWindow;
      const bool fits = to + kWord <= kWindow && (kWindowSeam || from + kWord <= kWindow);
      if (apart && fits && length >= kWord) {
        std::memmove(&ring[to], &ring[from], kWord);
        out.insert(out.end(), &ring[to], &ring[to] + kWord);
        length -= kWord;
      } else {
        put(ring[from]);
        --length;
      }
    }
  }
};

// A token below 128 counts literals; any other is the length of a match, and a distance follows.
template <typename Output>
std::optional<Bytes> expanded(const Bytes& data) {
  if (data.size() < 8 || !has_tag(data, 0, "SLZ1")) return std::nullopt;
  const std::size_t end = data.size() - 4;
  Output output;
  for (std::size_t at = 4; at < end;) {
    const std::size_t token = data[at++];
    if (at + (token < 128 ? token + 1 : 2) > end || output.out.size() > 8 * kWindow)
      return std::nullopt;
    if (token < 128) {
      for (std::size_t i = 0; i <= token; ++i) output.put(data[at++]);
      continue;
    }
    const std::size_t distance = big_endian(data, at, 2);
    if (distance == 0 || distance > std::min(kWindow, output.out.size())) return std::nullopt;
    output.copy(distance, token - 128 + 3);
    at += 2;
  }
  if (adler32(output.out) != big_endian(data, end, 4)) return std::nullopt;
  return output.out;
}

using Labels = std::vector<std::string>;
using Questions = std::vector<std::pair<Labels, std::uint32_t>>;  // Names, with type and class.

// A pointer must lead to a label or pointer of an earlier name; `starts` holds their offsets.
bool read_labels(const Bytes& data, std::size_t& at, std::set<std::size_t>& starts,
                 Labels& labels) {
  const std::size_t first = at;
  std::size_t resume = 0, total = 1;
  while (at < data.size() && data[at] != 0) {
    const std::size_t size = data[at];
    starts.insert(at);
    if (size >= 0xc0 && at + 2 <= data.size()) {
      const std::size_t target = big_endian(data, at, 2) & 0x3fff;
      if (target >= std::min(first, at) || starts.count(target) == 0) return false;
      if (resume == 0 || kSecondPointer) resume = at + 2;
      at = target;
      continue;
    }
    total += size + 1;
    if (size > 63 || total > 255 || at + size + 1 >= data.size()) return false;
    labels.emplace_back(&data[at + 1], &data[at + 1] + size);
    at += size + 1;
  }
  if (at >= data.size()) return false;
  at = resume != 0 ? resume : at + 1;
  return true;
}

std::optional<Questions> read_query(const Bytes& data) {
  if (data.size() < 12 || (data[2] & 0xf8) != 0 || big_endian(data, 4, 2) > 32 ||
      big_endian(data, 6, 2) != 0 || big_endian(data, 8, 4) != 0)
    return std::nullopt;
  Questions questions(data[5]);
  std::set<std::size_t> starts;
  std::size_t at = 12;
  for (auto& [labels, kind] : questions) {
    if (!read_labels(data, at, starts, labels) || at + 4 > data.size()) return std::nullopt;
    kind = big_endian(data, at, 4);
    at += 4;
  }
  if (at != data.size()) return std::nullopt;
  return questions;
}

std::string dotted(const Labels& labels, std::size_t from) {
  std::string text;
  for (; from < labels.size(); ++from) {
    for (const char c : labels[from]) {
      if (!kDottedLabel && (c == '.' || c == '\\')) text += '\\';
      text += c;
    }
    text += '.';
  }
  return text;
}

Bytes written_query(const Questions& questions) {
  Bytes out(12);
  out[5] = static_cast<std::uint8_t>(questions.size());
  const auto put = [&out](std::size_t value, int width) {
    while (width-- > 0) out.push_back(static_cast<std::uint8_t>(value >> 8 * width));
  };
  std::map<std::string, std::size_t> suffixes;
  for (const auto& [labels, kind] : questions) {
    std::size_t next = 0;
    for (; next < labels.size(); ++next) {
      const auto [suffix, is_new] = suffixes.emplace(dotted(labels, next), out.size());
      if (!is_new) {
        put(0xc000 | suffix->second, 2);
        break;
      }
      put(labels[next].size(), 1);
      out.insert(out.end(), labels[next].begin(), labels[next].end());
    }
    if (next == labels.size()) put(0, 1);
    put(kind, 4);
  }
  return out;
}

}  // namespace

// Grey images with PNG's row filters: decoding chunk by chunk agrees with decoding all at once.
bool image_stream_matches_whole(const Bytes& data) {
  const auto image = read_image(data);
  if (!image) return true;
  const auto pixels = unfiltered_whole(*image);
  return !pixels || *pixels == unfiltered_stream(*image);
}

// LZ77 tokens, then an Adler-32 of what they expand to: a ring buffer agrees with a flat one.
bool window_matches_flat(const Bytes& data) {
  const auto flat = expanded<FlatOutput>(data);
  return !flat || flat == expanded<WindowOutput>(data);
}

// DNS queries: the questions survive being written with compressed names and read again.
bool questions_round_trip(const Bytes& data) {
  const auto questions = read_query(data);
  return !questions || questions == read_query(written_query(*questions));
}

}  // namespace planted
