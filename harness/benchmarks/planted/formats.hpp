// Parsers and codecs with planted bugs, which bugs.txt lists with a shortest known witness each.
// Each function says whether one property holds, and is true of input that its format rejects.
#pragma once

#include "planted.hpp"

namespace planted {

// parsers.cpp
bool json_strings_round_trip(const std::string& text);
bool json_skip_matches_parse(const std::string& text);
bool floats_match_strtod(const std::string& text);
bool timestamps_keep_instant(const std::string& text);
bool log_tags_stay_utf8(const std::string& text);
bool responses_stay_framed(const std::string& text);

// languages.cpp
bool optimizer_keeps_output(const std::string& text);
bool namespaces_match_ancestors(const std::string& text);

// codecs.cpp
bool image_stream_matches_whole(const Bytes& data);
bool window_matches_flat(const Bytes& data);
bool questions_round_trip(const Bytes& data);

// framings.cpp
bool riff_walk_matches_descent(const Bytes& data);
bool reassembly_matches_map(const Bytes& data);

}  // namespace planted
