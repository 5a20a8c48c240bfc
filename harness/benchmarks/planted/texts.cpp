#include <algorithm>
#include <array>
#include <optional>

#include "planted.hpp"

namespace planted {
namespace {

const bool kRunOverflow = planted("run-overflow");
const bool kBareMarker = planted("bare-marker");
const bool kTwoByteLimit = planted("two-byte-limit");
const bool kLastPoint = planted("last-point");
const bool kNewKeyword = planted("new-keyword");
const bool kLeadingDigit = planted("leading-digit");
const bool kSingleQuotes = planted("single-quotes");
const bool kDecodedTwice = planted("decoded-twice");
const bool kDefaultPort = planted("default-port");

constexpr std::uint8_t kMarker = 0x90;

Bytes with_runs(const Bytes& data) {
  Bytes out;
  for (std::size_t at = 0, run = 1; at < data.size(); at += run) {
    for (run = 1; at + run < data.size() && data[at + run] == data[at];) ++run;
    if (!kRunOverflow) run = std::min<std::size_t>(run, 255);
    if (run > 3 || (data[at] == kMarker && !kBareMarker))
      out.insert(out.end(), {kMarker, static_cast<std::uint8_t>(run), data[at]});
    else
      out.insert(out.end(), run, data[at]);
  }
  return out;
}

void put_utf8(std::string& out, std::uint32_t point) {
  const int more = point < 0x80                                ? 0
                   : point < (kTwoByteLimit ? 0x801U : 0x800U) ? 1
                   : point < 0x10000                           ? 2
                                                               : 3;
  out += static_cast<char>(more == 0 ? point : 0xff80 >> more | point >> 6 * more);
  for (int left = more - 1; left >= 0; --left)
    out += static_cast<char>(0x80 | (point >> 6 * left & 63));
}

std::uint32_t take_utf8(const std::string& in, std::size_t& at) {
  const std::uint8_t first = in[at++];
  const int more = first < 0x80 ? 0 : first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
  std::uint32_t point = more == 0 ? first : first & 63 >> more;
  for (int i = 0; i < more && at < in.size(); ++i) point = point << 6 | (in[at++] & 63);
  return (kLastPoint ? point >= 0x10ffff : point > 0x10ffff) ? 0xfffd : point;
}

bool is_word(const std::string& name) {
  return !name.empty() && std::all_of(name.begin(), name.end(), [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
  });
}

std::string as_identifier(const std::string& name) {
  const bool reserved = name == "select" || name == "from" || name == "where" ||
                        (!kNewKeyword && name == "returning");
  return is_word(name) && !reserved && (kLeadingDigit || name[0] > '9') ? name : '`' + name + '`';
}

std::optional<std::string> read_identifier(const std::string& text) {
  static const std::array<std::string, 4> keywords{"select", "from", "where", "returning"};
  if (text[0] == '`') return text.substr(1, text.size() - 2);
  if (text[0] <= '9' || std::count(keywords.begin(), keywords.end(), text) > 0) return std::nullopt;
  return text;
}

std::string csv_field(const std::string& field) {
  if (field.find_first_of(",\"\n") == std::string::npos) return field;
  std::string out = "\"";
  for (const char c : field) out.append(c == '"' && !kSingleQuotes ? 2 : 1, c);
  return out + '"';
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; at + from.size() <= text.size();) {
    if (text.compare(at, from.size(), from) != 0) {
      ++at;
      continue;
    }
    text.replace(at, from.size(), to);
    at += to.size();
  }
  return text;
}

// A well-known tag has a short form, which leaves out its usual port.
Bytes packed(const Packet& packet) {
  Bytes out;
  if (packet.tag == "HTTP" && packet.port == (kDefaultPort ? 8080 : 80)) {
    out.push_back(0);
  } else {
    out = {1, static_cast<std::uint8_t>(packet.port >> 8), static_cast<std::uint8_t>(packet.port)};
    for (const char c : packet.tag) out.insert(out.end(), {1, static_cast<std::uint8_t>(c)});
    out.push_back(0);
  }
  out.insert(out.end(), packet.payload.begin(), packet.payload.end());
  return out;
}

}  // namespace

bool runs_round_trip(const Bytes& data) {
  const Bytes packed = with_runs(data);
  Bytes back;
  for (std::size_t at = 0; at < packed.size(); ++at) {
    if (packed[at] != kMarker || at + 2 >= packed.size()) {
      back.push_back(packed[at]);
      continue;
    }
    back.insert(back.end(), packed[at + 1], packed[at + 2]);
    at += 2;
  }
  return back == data;
}

bool utf8_round_trips(const std::vector<std::uint32_t>& points) {
  std::string text;
  for (const std::uint32_t point : points) put_utf8(text, point);
  std::vector<std::uint32_t> back;
  for (std::size_t at = 0; at < text.size();) back.push_back(take_utf8(text, at));
  return back == points;
}

bool identifiers_round_trip(const std::string& name) {
  return read_identifier(as_identifier(name)) == name;
}

bool csv_round_trips(const std::vector<std::string>& fields) {
  std::string line;
  for (const std::string& field : fields) line += csv_field(field) + ',';
  std::vector<std::string> back;
  std::string field;
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"' && !(quoted && line[at + 1] == '"'))
      quoted = !quoted;
    else if (line[at] == ',' && !quoted)
      back.push_back(std::exchange(field, ""));
    else
      field += line[line[at] == '"' ? ++at : at];
  }
  return back == fields;
}

bool markup_round_trips(const std::string& text) {
  const std::string escaped = replaced(replaced(text, "&", "&amp;"), "\"", "&quot;");
  return text == (kDecodedTwice ? replaced(replaced(escaped, "&amp;", "&"), "&quot;", "\"")
                                : replaced(replaced(escaped, "&quot;", "\""), "&amp;", "&"));
}

bool packets_round_trip(const Packet& packet) {
  const Bytes bytes = packed(packet);
  Packet back{"HTTP", 80, {}};
  std::size_t at = 0;
  if (bytes[0] == 1) {
    back = {"", static_cast<std::uint16_t>(bytes[1] << 8 | bytes[2]), {}};
    for (at = 3; bytes[at] == 1; at += 2) back.tag += static_cast<char>(bytes[at + 1]);
  }
  back.payload.assign(bytes.begin() + static_cast<std::ptrdiff_t>(at) + 1, bytes.end());
  return back.tag == packet.tag && back.port == packet.port && back.payload == packet.payload;
}

}  // namespace planted
