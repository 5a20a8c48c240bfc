// Builds HTML as a tree, so that other people's text can only ever be text.
#pragma once

#include <list>
#include <string>
#include <vector>

namespace crosscheck {

struct Markup {
  const char* tag;
  std::string attributes = {};  // These two are already escaped.
  std::string text = {};
  std::list<Markup> children = {};

  std::string html() const;
};

using Element = Markup*;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

Element add(Element parent, const char* tag, const std::string& text = "",
            Attributes attributes = {});

}  // namespace crosscheck
