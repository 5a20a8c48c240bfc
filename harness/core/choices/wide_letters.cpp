#include "harness/core/choices/wide_letters.hpp"

#include <bit>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr char32_t kFirstPaired = 0x10000;
constexpr char32_t kLastCodePoint = 0x10ffff;
constexpr char32_t kLastEncodable = 0x1fffff;
constexpr Interval kHighHalves{0xd800, 0xdbff};
constexpr Interval kLowHalves{0xdc00, 0xdfff};

bool is_utf16(const Choice& letter) { return letter.most < kFirstPaired; }

// By its first byte and those that continue it, whatever code they make.
std::size_t encoded_length(std::string_view bytes) {
  const std::size_t length = std::countl_one(static_cast<std::uint8_t>(bytes[0]));
  const bool is_whole = length >= 2 && length <= std::min<std::size_t>(4, bytes.size()) &&
                        std::ranges::all_of(bytes.substr(1, length - 1),
                                            [](char byte) { return (byte & 0xc0) == 0x80; });
  return is_whole ? length : 1;
}

}  // namespace

std::string utf8_of(std::span<const Choice> letters) {
  std::string bytes;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    Wide code = std::clamp<Wide>(letters[at].value(), 0, kLastEncodable);
    if (is_utf16(letters[at]) && kHighHalves.has(code) && at + 1 < letters.size() &&
        kLowHalves.has(letters[at + 1].value()))
      code = kFirstPaired + ((code - kHighHalves.lo) << 10) + letters[++at].value() - kLowHalves.lo;
    append_utf8(bytes, static_cast<char32_t>(code));
  }
  return bytes;
}

std::u32string wide_letters_of(std::string_view bytes, const Choice& like) {
  std::u32string letters;
  for (std::size_t size = 1; !bytes.empty(); bytes.remove_prefix(size)) {
    const char32_t code = code_of(bytes.substr(0, size = encoded_length(bytes)));
    if (is_utf16(like) && code >= kFirstPaired && code <= kLastCodePoint) {
      letters += static_cast<char32_t>(kHighHalves.lo + ((code - kFirstPaired) >> 10));
      letters += static_cast<char32_t>(kLowHalves.lo + (code & 0x3ff));
    } else {
      letters += code;
    }
  }
  return letters;
}

}  // namespace crosscheck
