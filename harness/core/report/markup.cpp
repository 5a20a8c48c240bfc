#include "harness/core/report/markup.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::string html_text(const std::string& text) {
  return replace_all(replace_all(replace_all(printable(text), "&", "&amp;"), "<", "&lt;"), ">",
                     "&gt;");
}

}  // namespace

std::string Markup::html() const {
  std::string whole = fmt::format("<{}{}>{}", tag, attributes, text);
  for (const Markup& child : children) whole += child.html();
  return whole + fmt::format("</{}>", tag);
}

Element add(Element parent, const char* tag, const std::string& text, Attributes attributes) {
  Markup& node = parent->children.emplace_back(Markup{.tag = tag, .text = html_text(text)});
  for (const auto& [name, value] : attributes)
    node.attributes +=
        fmt::format(" {}=\"{}\"", name, replace_all(html_text(value), "\"", "&quot;"));
  return &node;
}

}  // namespace crosscheck
