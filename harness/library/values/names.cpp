#include "harness/library/values/names.hpp"

#include <algorithm>

#include "crosscheck/detail/identity.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

constexpr std::string_view kOpening = "<({";
constexpr std::string_view kClosing = ">)}";

int nesting_of(char c) { return kOpening.contains(c) ? 1 : kClosing.contains(c) ? -1 : 0; }

// What stands between the = and the ] of "f() [with T = int]".
std::string_view template_argument(detail::Spelling spelling) {
  const std::string_view text = spelling();
  const std::size_t start = text.find("= ") + 2;
  return text.substr(start, text.size() - 1 - start);
}

// The values of "{a, b}" or "<a, b>".
std::vector<std::string_view> spelled_values(detail::Spelling spelling) {
  const std::string_view list = template_argument(spelling);
  std::vector<std::string_view> values;
  int depth = 0;
  for (std::size_t at = 0, start = 1; at < list.size(); ++at) {
    depth += nesting_of(list[at]);
    if (at > start && (depth == 0 || (depth == 1 && list[at] == ','))) {
      values.push_back(list.substr(start, at - start));
      start = at + 1;
    }
  }
  return values;
}

// Empty if it ends in a number, as an enum's value with no name does.
std::string last_name(std::string_view value) {
  value = value.substr(0, value.find_last_not_of(")}") + 1);
  const auto is_part = [](char c) { return is_name_part(c) || (c & 0x80) != 0; };
  const std::string name(std::find_if_not(value.rbegin(), value.rend(), is_part).base(),
                         value.end());
  return name.empty() || std::isdigit(name[0] & 0xff) != 0 || name == "true" || name == "false"
             ? ""
             : name;
}

// No code can name a function's scope, or a namespace that has no name.
void erase_scopes_before(std::string_view mark, std::string& name) {
  for (std::size_t at = name.rfind(mark); at != std::string::npos; at = name.rfind(mark)) {
    const std::size_t end = at + mark.size();
    std::size_t start = end;
    for (int depth = 0; start > 0; --start) {
      depth -= nesting_of(name[start - 1]);
      if (depth < 0 || (depth == 0 && name[start - 1] == ' ')) break;
    }
    name.erase(start, end - start);
  }
}

detail::Whole wrapped(std::uint64_t bits, const detail::Shape& shape) {
  const int unused = 64 - 8 * static_cast<int>(std::min<std::size_t>(shape.bytes, 8));
  return shape.is_signed ? detail::Whole{static_cast<std::int64_t>(bits << unused) >> unused}
                         : detail::Whole{bits << unused >> unused};
}

}  // namespace

std::string type_name(detail::Spelling spelling) {
  std::string name = replace_all(std::string(template_argument(spelling)), ") const::", ")::");
  name = replace_all(name, "<unnamed>::", "");
  for (const std::string_view mark : {")>::", ")::", "}::"}) erase_scopes_before(mark, name);
  while (name.contains(" >")) name = replace_all(name, " >", ">");
  for (const auto& [spelled, usual] :
       {std::pair{"::__cxx11::", "::"},
        {"::__1::", "::"},
        {"<char, std::char_traits<char>, std::allocator<char>>", "<char>"},
        {"<char, std::char_traits<char>>", "<char>"},
        {"basic_string<char>", "string"},
        {"basic_string_view<char>", "string_view"},
        {"number<boost::multiprecision::backends::cpp_int_backend<>>", "cpp_int"}})
    name = replace_all(name, spelled, usual);
  return name;
}

const std::map<detail::Whole, std::string>& enumerators(const detail::Shape& shape) {
  static std::map<const detail::Shape*, std::map<detail::Whole, std::string>> known;
  const auto [place, is_new] = known.try_emplace(&shape);
  if (!is_new) return place->second;
  const std::vector<std::string_view> values = spelled_values(shape.names);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::string name = last_name(values[i]); !name.empty())
      place->second.emplace(shape.digits == 1 ? detail::enum_candidate(i) != 0
                                              : wrapped(detail::enum_candidate(i), shape),
                            std::move(name));
  }
  return place->second;
}

const std::vector<std::string>& member_names(const detail::Shape& shape) {
  static std::map<const detail::Shape*, std::vector<std::string>> known;
  const auto [place, is_new] = known.try_emplace(&shape);
  std::vector<std::string>& names = place->second;
  if (!is_new || shape.form != detail::Form::Struct || shape.names == nullptr) return names;
  for (const std::string_view value : spelled_values(shape.names))
    names.push_back(last_name(value));
  if (names.size() != shape.part_count || std::ranges::contains(names, "")) names.clear();
  return names;
}

}  // namespace crosscheck::library

#ifdef RC_DONT_USE_RTTI
std::string crosscheck::detail::full_name(Spelling spelling) {
  return replace_all(std::string(library::template_argument(spelling)), "{anonymous}",
                     "(anonymous namespace)");
}
#endif
