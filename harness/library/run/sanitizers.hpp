// Notices what the sanitizers report, even if they let the program go on.
#pragma once

#include <string>
#include <string_view>

namespace crosscheck::library {

// Sends this worker's standard error to where `sanitizer_has_reported` can read it.
void listen_for_sanitizers();

// Since the last call.
bool sanitizer_has_reported();

// By LeakSanitizer, which prints its report. False without it, and in the test's own process, which
// it checks at exit.
bool has_leaked();

// Whether the text has a report other than one of a leak.
bool has_sanitizer_report(std::string_view errors);

// False for a frame of a backtrace that is in the standard library, RapidCheck, a test framework or
// crosscheck.
bool is_users_frame(std::string_view frame);

// The text before the first report, and the start of that report.
std::pair<std::string_view, std::string> split_at_report(std::string_view errors);

}  // namespace crosscheck::library
