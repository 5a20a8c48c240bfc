// Reads a Kattis package's files of settings.
#include <fmt/format.h>

#include "harness/commands/packages/kattis.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"

namespace crosscheck {

YamlFile::YamlFile(fs::path file, const YamlFile* outer) : file_(std::move(file)), outer_(outer) {
  if (!is_file(file_)) return;
  if (fs::file_size(file_) > std::uintmax_t{128} << 10) fail(0, "larger than the limit of 128 kB");
  const std::string text = decode_text(read_file(file_));
  // The parser takes either for a part of the key, or blames something else.
  for (int number = 0; const std::string_view line : split_lines(text)) {
    const std::string_view rest = line.substr(std::min(line.find_first_not_of(' '), line.size()));
    const std::size_t colon = rest.find(':');
    if (rest.starts_with('\t') && colon != std::string_view::npos && !trim(rest).starts_with('#'))
      fail(number, "it is indented with a tab; YAML needs spaces");
    if (rest.starts_with("\u00a0") ||
        (colon != std::string_view::npos && rest.substr(colon + 1).starts_with("\u00a0")))
      fail(number, "it has a non-breaking space; YAML needs a plain one");
    ++number;
  }
  try {
    root_ = YAML::Load(text);
  } catch (const YAML::Exception& error) {
    fail(error.mark.line, error.msg);
  }
  if (!root_.IsNull() && !root_.IsMap())
    fail(root_.Mark().line, "expected lines such as name: Hello");
}

std::optional<YAML::Node> YamlFile::find(Keys keys) const {
  std::optional<YAML::Node> node = root_;
  for (const std::string& key : keys) {
    const YAML::Node around = *node;
    if (!around.IsMap() || !around[key] || around[key].IsNull())
      return outer_ == nullptr ? std::nullopt : outer_->find(keys);
    node.emplace(around[key]);
  }
  return node;
}

std::optional<double> YamlFile::number(Keys keys) const {
  const std::optional<YAML::Node> node = find(keys);
  if (!node || node->Scalar() == "unbounded") return std::nullopt;
  double value = 0;
  if (!YAML::convert<double>::decode(*node, value) || !(std::abs(value) <= 1e18))
    fail(node->Mark().line, fmt::format("{} must be a number", *std::rbegin(keys)));
  return value;
}

std::optional<double> YamlFile::positive(Keys keys) const {
  const std::optional<double> value = number(keys);
  if (value && !(*value > 0 && *value <= 1e9))
    fail(find(keys)->Mark().line, fmt::format("{} must be a number above 0", *std::rbegin(keys)));
  return value;
}

Words YamlFile::words(Keys keys) const {
  const std::optional<YAML::Node> node = find(keys);
  if (!node || node->IsMap()) return {};
  const auto split = split_words(node->Scalar());
  Words all(split.begin(), split.end());
  for (const YAML::Node& item : *node) all.push_back(item.Scalar());
  return all;
}

bool YamlFile::has_word(const std::string& key, std::string_view word) const {
  return std::ranges::contains(words({key}), word);
}

void YamlFile::fail(int line, const std::string& message) const {
  throw UserError(fmt::format("{}:{}: {}", file_.string(), line + 1, message));
}

}  // namespace crosscheck
