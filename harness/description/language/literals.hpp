// Quoted text and character classes. Each function starts at `at`, and moves it past what it reads.
#pragma once

#include <optional>

#include "harness/core/support/snippet.hpp"

namespace crosscheck {

// The text between straight or typographic quotes. Nothing if no quote stands here.
std::optional<std::string> scan_quoted(const Snippet& snippet, std::size_t& at,
                                       bool keep_backslashes);

// Every member of a class such as [a-z.#]. One that its author probably meant otherwise is refused.
std::string scan_class(const Snippet& snippet, std::size_t& at);

// The text in quotes, as scan_quoted reads it.
std::string text_literal(std::string_view text);

}  // namespace crosscheck
