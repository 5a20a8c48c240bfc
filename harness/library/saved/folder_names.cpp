#include "harness/library/saved/folder_names.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

// With the parts that may follow, a name stays within the 255 bytes that file systems allow.
constexpr std::size_t kLongestName = 200;
constexpr std::size_t kShortName = 80;
constexpr std::size_t kLongestPart = 50;
constexpr std::size_t kLongestPartOfLongName = 15;
constexpr std::size_t kHashDigits = 8;
constexpr std::size_t kLeastAddressDigits = 6;

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Whether it is that name alone, or goes on with one of these marks.
bool extends(std::string_view folder, std::string_view name, std::string_view marks) {
  return folder.starts_with(name) &&
         (folder.size() == name.size() || marks.contains(folder[name.size()]));
}

// GoogleTest prints a pointer's address, and the bytes of a type that has no printer. Neither is
// the same in every run. Empty if nothing else is left.
std::string steady_value(std::string text) {
  if (has_any(text, {"-byte object <"})) return "";
  for (std::size_t at = 0; (at = text.find("0x", at)) != std::string::npos;) {
    const std::size_t end =
        std::min(text.find_first_not_of("0123456789abcdef", at + 2), text.size());
    if (end - at >= 2 + kLeastAddressDigits)
      text.erase(at, end - at);
    else
      at = end;
  }
  text = replace_all(replace_all(text, " pointing to ", ""), "\"", "");
  return std::ranges::any_of(text, is_name_part) ? text : "";
}

}  // namespace

std::string folder_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == '/' || std::iscntrl(c & 0xff) != 0; }, '_');
  if (name.empty() || name[0] == '.') name.insert(0, "_");
  return name.size() <= kLongestName ? name : fmt::format("{:.40}-{:x}", name, hash_text(name));
}

std::string numbered(const std::string& name, int call) {
  return call == 1 ? name : fmt::format("{}#{}", name, call);
}

FolderNames::FolderNames(const detail::TestName& test) : former_(folder_name(test.text)) {
  const std::string family =
      std::string(test.text).erase(test.parameter_start, test.parameter_size);
  place_ = family_ = folder_name(test.suite.empty() ? family : test.suite + "." + family);
  if (test.parameter_size > 0) {
    before_number_ = folder_name(test.text.substr(0, test.parameter_start + 1));
    after_number_ =
        replace_all(test.text.substr(test.parameter_start + test.parameter_size), "/", "_");
    const std::string label = test.text.substr(test.parameter_start + 1, test.parameter_size - 1);
    const std::string value = is_number(label) ? steady_value(test.parameter) : "";
    place_ += "=" + part(value.empty() ? label : value);
    if (is_number(label) && value.empty())
      parameter_hash_ = fmt::format("{:08x}", hash_text(test.parameter) >> 32);
  }
  if (!test.sections.empty()) place_ += "@" + part(join(test.sections, ", "));
}

// It keeps to what every system allows in a name. A hash stands for what that leaves out.
std::string FolderNames::part(const std::string& text) const {
  const std::size_t longest = family_.size() <= kShortName ? kLongestPart : kLongestPartOfLongName;
  std::string plain;
  std::ranges::copy_if(text, std::back_inserter(plain), [](char c) {
    return is_name_part(c) || std::string_view("-.,() ").contains(c);
  });
  if (plain == text && plain.size() <= longest && !plain.ends_with(' ') && !plain.ends_with('.'))
    return plain;
  return fmt::format("{}-{:08x}", plain.substr(0, longest - kHashDigits - 1),
                     hash_text(text) >> 32);
}

std::string FolderNames::own(const std::string& name) const {
  return name.empty() ? place_ : place_ + "+" + part(name);
}

bool FolderNames::covers(const std::string& folder) const {
  return extends(folder, place_, "+#") ||
         (!before_number_.empty() && extends(folder, former_, "#"));
}

bool FolderNames::is_related(const std::string& folder) const {
  if (extends(folder, family_, "=@+#") || extends(folder, former_, "@+#")) return true;
  if (before_number_.empty() || !folder.starts_with(before_number_)) return false;
  const std::size_t end =
      std::min(folder.find_first_not_of("0123456789", before_number_.size()), folder.size());
  return end > before_number_.size() &&
         extends(std::string_view(folder).substr(end), after_number_, "#");
}

}  // namespace crosscheck::library
