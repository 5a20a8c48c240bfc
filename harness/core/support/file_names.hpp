// What the name of a file says of its purpose.
#pragma once

#include <string_view>

namespace crosscheck {

// Whether one of its words is such as "out", "answer" or "expected". That holds for out/1.txt,
// 1ans and sampleOutput.txt, and not for routes.txt or transfer.txt.
bool names_an_answer(std::string_view path);

}  // namespace crosscheck
