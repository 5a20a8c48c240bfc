// Builds XML and HTML as a tree, so that other people's text can only ever be text.
#pragma once

#include <pugixml.hpp>
#include <sstream>
#include <string>

#include "harness/core/support/text.hpp"

namespace crosscheck {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

inline pugi::xml_node add(pugi::xml_node parent, const char* tag, const std::string& text = "",
                          Attributes attributes = {}) {
  pugi::xml_node node = parent.append_child(tag);
  for (const auto& [name, value] : attributes)
    node.append_attribute(name) = printable(value).c_str();
  if (!text.empty()) node.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
  return node;
}

inline std::string markup_text(const pugi::xml_document& document, unsigned flags) {
  std::ostringstream out;
  document.save(out, "  ", flags, pugi::encoding_utf8);
  return out.str();
}

}  // namespace crosscheck
