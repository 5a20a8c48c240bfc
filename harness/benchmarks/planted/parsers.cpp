#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>

#include "formats.hpp"

namespace planted {
namespace {

const bool kSurrogatePlane = planted("surrogate-plane");
const bool kNarrowNesting = planted("narrow-nesting");
const bool kTwentyDigits = planted("twenty-digits");
const bool kLeapBorrow = planted("leap-borrow");
const bool kSplitCharacter = planted("split-character");
const bool kStaleChunked = planted("stale-chunked");
const bool kNarrowContentLength = planted("narrow-content-length");

using View = std::string_view;

bool eat(View& rest, View word) {
  if (rest.substr(0, word.size()) != word) return false;
  rest.remove_prefix(word.size());
  return true;
}

View eat_digits(View& rest) {
  std::size_t count = 0;
  while (count < rest.size() && rest[count] >= '0' && rest[count] <= '9') ++count;
  const View digits = rest.substr(0, count);
  rest.remove_prefix(count);
  return digits;
}

std::optional<std::uint64_t> as_number(View digits, int base = 10) {
  if (digits.empty()) return std::nullopt;
  std::uint64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, value, base);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

// Compact ASCII JSON with integers: strings survive decoding, and a skipper finds the same end.
struct JsonReader {
  static constexpr int kDeepest = 32;
  View rest;
  std::vector<std::u16string> strings;

  bool value(int depth) {
    if (eat(rest, "[")) return members("]", depth);
    if (eat(rest, "{")) return members("}", depth);
    if (eat(rest, "\"")) return string();
    if (eat(rest, "true") || eat(rest, "false") || eat(rest, "null")) return true;
    eat(rest, "-");
    return !eat_digits(rest).empty();
  }

  bool members(View close, int depth) {
    if (depth == kDeepest) return false;
    if (eat(rest, close)) return true;
    do {
      if (close == "}" && !(eat(rest, "\"") && string() && eat(rest, ":"))) return false;
      if (!value(depth + 1)) return false;
    } while (eat(rest, ","));
    return eat(rest, close);
  }

  bool string() {
    std::u16string& units = strings.emplace_back();
    while (!eat(rest, "\"")) {
      if (eat(rest, "\\u")) {
        const auto unit = as_number(rest.substr(0, 4), 16);
        if (rest.size() < 4 || !unit) return false;
        units += static_cast<char16_t>(*unit);
        rest.remove_prefix(4);
        continue;
      }
      const bool escaped = eat(rest, "\\");
      if (rest.empty() || rest[0] < ' ' || rest[0] > '~') return false;
      const std::size_t escape = View("\"\\/bfnrt").find(rest[0]);
      if (escaped && escape == View::npos) return false;
      units += static_cast<char16_t>(escaped ? "\"\\/\b\f\n\r\t"[escape] : rest[0]);
      rest.remove_prefix(1);
    }
    return true;
  }
};

std::u32string as_points(const std::u16string& units) {
  std::u32string points;
  for (std::size_t at = 0; at < units.size(); ++at) {
    char32_t point = units[at];
    if (point >= 0xd800 && point < 0xdc00 && units[at + 1] >= 0xdc00 && units[at + 1] < 0xe000) {
      const char32_t bits = (point & 0x3ff) << 10 | (units[++at] & 0x3ff);
      point = kSurrogatePlane ? 0x10000 | bits : 0x10000 + bits;
    }
    points += point;
  }
  return points;
}

std::u16string as_units(const std::u32string& points) {
  std::u16string units;
  for (const char32_t point : points) {
    if (point > 0xffff) units += static_cast<char16_t>(0xd7c0 + (point >> 10));
    units += static_cast<char16_t>(point > 0xffff ? 0xdc00 + (point & 0x3ff) : point);
  }
  return units;
}

template <typename BitStack>
std::size_t container_end(View text) {
  BitStack objects = 0;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      quoted = !quoted;
    } else if (quoted) {
      at += c == '\\';
    } else if (c == '[' || c == '{') {
      objects = static_cast<BitStack>(objects << 1 | (c == '{'));
      ++depth;
    } else if (c == ']' || c == '}') {
      if (c != (objects & 1 ? '}' : ']')) break;
      objects >>= 1;
      if (--depth == 0) return at + 1;
    }
  }
  return View::npos;
}

struct Moment {
  int year, month, day, minute;
};

int usual_days(int month) {
  static constexpr std::array<int, 12> days{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return days[month - 1];
}

int days_in(int year, int month) {
  return usual_days(month) + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

std::int64_t minutes_of(const Moment& moment) {
  const std::int64_t year = moment.year + 400 - (moment.month < 3);
  const int day = (153 * ((moment.month + 9) % 12) + 2) / 5 + moment.day;
  return (year * 365 + year / 4 - year / 100 + year / 400 + day) * 1440 + moment.minute;
}

Moment shifted(Moment moment, int minutes) {
  auto& [year, month, day, minute] = moment;
  minute += minutes;
  if (minute < 0) {
    minute += 1440;
    if (--day > 0) return moment;
    if (--month == 0) month = 12, --year;
    day = kLeapBorrow ? usual_days(month) : days_in(year, month);
  } else if (minute >= 1440) {
    minute -= 1440;
    if (++day <= days_in(year, month)) return moment;
    if (++month == 13) month = 1, ++year;
    day = 1;
  }
  return moment;
}

bool eat_field(View& rest, std::size_t width, int least, int most, int& field) {
  const View digits = eat_digits(rest);
  if (digits.size() != width) return false;
  field = static_cast<int>(*as_number(digits));
  return field >= least && field <= most;
}

bool eat_clock(View& rest, int& minutes) {
  int hours = 0;
  if (!eat_field(rest, 2, 0, 23, hours) || !eat(rest, ":") || !eat_field(rest, 2, 0, 59, minutes))
    return false;
  minutes += 60 * hours;
  return true;
}

bool is_continuation(char c) { return (c & 0xc0) == 0x80; }

bool is_utf8(View text) {
  static constexpr std::array<std::uint32_t, 4> least{0, 0x80, 0x800, 0x10000};
  for (std::size_t at = 0; at < text.size();) {
    const std::uint8_t first = text[at++];
    if (first < 0x80) continue;
    if (first < 0xc0 || first > 0xf4) return false;
    const int more = first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    std::uint32_t point = first & 63 >> more;
    for (int i = 0; i < more; ++i, ++at) {
      if (at == text.size() || !is_continuation(text[at])) return false;
      point = point << 6 | (text[at] & 63);
    }
    if (point < least[more] || point > 0x10ffff || (point >= 0xd800 && point < 0xe000))
      return false;
  }
  return true;
}

View truncated(View text, std::size_t size) {
  if (text.size() <= size) return text;
  for (int left = kSplitCharacter ? 2 : 3; left > 0 && is_continuation(text[size]); --left) --size;
  return text.substr(0, size);
}

std::optional<View> eat_line(View& rest) {
  const std::size_t end = rest.find('\n');
  if (end == View::npos) return std::nullopt;
  const View line = rest.substr(0, end > 0 && rest[end - 1] == '\r' ? end - 1 : end);
  rest.remove_prefix(end + 1);
  return line;
}

struct ResponseReader {
  bool chunked = false;
  std::uint64_t declared = 0;
  std::string body;

  bool read(View& rest) {
    if (!kStaleChunked) chunked = false;
    declared = 0;
    body.clear();
    int status = 0;
    auto line = eat_line(rest);
    if (!line || !eat(*line, "HTTP/1.1 ") || !eat_field(*line, 3, 100, 599, status)) return false;
    while ((line = eat_line(rest)) && !line->empty())
      if (!header(*line)) return false;
    if (!line) return false;
    if (chunked) return declared == 0 && chunks(rest);
    return take(rest, kNarrowContentLength ? static_cast<std::uint32_t>(declared) : declared);
  }

  bool header(View line) {
    const std::size_t colon = line.find(':');
    if (colon == View::npos) return false;
    const View name = line.substr(0, colon);
    View value = line.substr(colon + 1);
    eat(value, " ");
    if (name == "Transfer-Encoding") {
      chunked = value == "chunked";
      return chunked;
    }
    if (name != "Content-Length") return true;
    const auto length = as_number(value);
    declared = length.value_or(0);
    return length.has_value();
  }

  bool chunks(View& rest) {
    while (const auto line = eat_line(rest)) {
      const auto size = as_number(line->substr(0, line->find(';')), 16);
      if (!size || !take(rest, *size) || eat_line(rest) != View("")) return false;
      declared += *size;
      if (*size == 0) return true;
    }
    return false;
  }

  bool take(View& rest, std::uint64_t count) {
    if (count > rest.size()) return false;
    body += rest.substr(0, count);
    rest.remove_prefix(count);
    return true;
  }
};

}  // namespace

bool json_strings_round_trip(const std::string& text) {
  JsonReader reader{text, {}};
  if (!reader.value(0) || !reader.rest.empty()) return true;
  return std::all_of(reader.strings.begin(), reader.strings.end(),
                     [](const auto& units) { return as_units(as_points(units)) == units; });
}

bool json_skip_matches_parse(const std::string& text) {
  JsonReader reader{text, {}};
  if ((text[0] != '[' && text[0] != '{') || !reader.value(0) || !reader.rest.empty()) return true;
  return text.size() ==
         (kNarrowNesting ? container_end<std::uint16_t>(text) : container_end<std::uint32_t>(text));
}

// Decimals such as 12.5e-3: the exact fast path, where it applies, agrees with strtod.
bool floats_match_strtod(const std::string& text) {
  View rest = text;
  const View whole = eat_digits(rest);
  const View fraction = eat(rest, ".") ? eat_digits(rest) : View();
  int exponent = -static_cast<int>(fraction.size());
  if (eat(rest, "e")) {
    const int sign = eat(rest, "-") ? -1 : 1;
    const auto written = as_number(eat_digits(rest));
    if (!written || *written > 999) return true;
    exponent += sign * static_cast<int>(*written);
  }
  if (whole.empty() || !rest.empty()) return true;
  if (whole.size() + fraction.size() > (kTwentyDigits ? 20U : 19U)) return true;
  std::uint64_t mantissa = 0;
  for (const View digits : {whole, fraction})
    for (const char c : digits) mantissa = mantissa * 10 + static_cast<unsigned>(c - '0');
  if (mantissa > std::uint64_t{1} << 53 || std::abs(exponent) > 22) return true;
  double scale = 1;
  for (int i = 0; i < std::abs(exponent); ++i) scale *= 10;
  const auto exact = static_cast<double>(mantissa);
  return (exponent < 0 ? exact / scale : exact * scale) == std::strtod(text.c_str(), nullptr);
}

// Timestamps such as 2001-02-03T04:05+06:00: the same instant after conversion to UTC.
bool timestamps_keep_instant(const std::string& text) {
  View rest = text;
  Moment local{};
  if (!eat_field(rest, 4, 1, 9999, local.year) || !eat(rest, "-") ||
      !eat_field(rest, 2, 1, 12, local.month) || !eat(rest, "-") ||
      !eat_field(rest, 2, 1, days_in(local.year, local.month), local.day) || !eat(rest, "T") ||
      !eat_clock(rest, local.minute))
    return true;
  const int sign = eat(rest, "+") ? -1 : eat(rest, "-") ? 1 : 0;
  int offset = 0;
  if (sign == 0 || !eat_clock(rest, offset) || !rest.empty()) return true;
  return minutes_of(shifted(local, sign * offset)) == minutes_of(local) + sign * offset;
}

// Syslog lines, "<priority>tag:message" in UTF-8: the tag is still UTF-8 when cut to 32 bytes.
bool log_tags_stay_utf8(const std::string& text) {
  View rest = text;
  if (!eat(rest, "<") || as_number(eat_digits(rest)).value_or(192) > 191 || !eat(rest, ">"))
    return true;
  const std::size_t end = rest.find_first_of(": ");
  if (end == View::npos || rest[end] != ':' || !is_utf8(rest)) return true;
  return is_utf8(truncated(rest.substr(0, end), 32));
}

// Pipelined HTTP responses: bodies are as long as declared, and a reused reader acts as a new one.
bool responses_stay_framed(const std::string& text) {
  ResponseReader reused;
  for (View rest = text;;) {
    ResponseReader fresh;
    View again = rest;
    if (!fresh.read(rest)) return true;
    if (fresh.body.size() != fresh.declared) return false;
    if (!reused.read(again) || again.size() != rest.size() || reused.body != fresh.body)
      return false;
  }
}

}  // namespace planted
