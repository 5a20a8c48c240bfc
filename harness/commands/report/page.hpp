// What every page is made of. A page is complete without its script, which adds the copy buttons
// and the stepping.
#pragma once

#include "harness/commands/report/markup.hpp"
#include "harness/commands/report/report.hpp"

namespace crosscheck {

using Element = pugi::xml_node;

void add_block(Element parent, const std::string& label, const std::string& text, bool copy);
void add_list(Element parent, const std::vector<std::string>& lines, const char* kind);
// `alone` when it is not inside a failure, which shows the case and its answers already.
void add_explained(Element parent, const ExplainedCase& explained, bool alone);
// The dialogue, the stack, standard error and the nearest pass, as far as there are any.
void add_clues(Element parent, const Failure& failure);

// The title is markup, so it must hold nothing of a user's. The document is one <main>.
std::string page_of(const std::string& title, const pugi::xml_document& document);

}  // namespace crosscheck
