// What every page is made of. A page is complete without its script, which adds the copy buttons
// and the stepping.
#pragma once

#include "harness/core/report/markup.hpp"

namespace crosscheck {

// Near the start of every page, so that no other file is replaced by one.
constexpr const char* kPageMark = "'unsafe-inline'\">\n<title>crosscheck ";

void add_block(Element parent, const std::string& label, const std::string& text, bool copy);
void add_list(Element parent, const std::vector<std::string>& lines, const char* kind);
// The first row has the headings.
void add_rows(Element parent, const std::vector<std::vector<std::string>>& rows);

// The title is markup, so it must hold nothing of a user's.
std::string page_of(const std::string& title, const Markup& main);

}  // namespace crosscheck
