#include "harness/programs/run/diagnostics.hpp"

#include <span>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kGistLines = 10;
constexpr std::size_t kGistFrames = 6;
constexpr std::size_t kGistWidth = 400;
constexpr std::string_view kDriverMark = "crosscheck's driver failed: ";

// Stack frames name the build's folder, or the draft in which it was compiled.
std::string without_build_folder(std::string text, const fs::path& folder) {
  if (folder.empty()) return text;
  text = replace_all(std::move(text), folder.string() + "/", "");
  const std::string draft = folder.parent_path() / "draft-";
  for (std::size_t at = text.find(draft); at != std::string::npos; at = text.find(draft, at))
    text.erase(at, draft.size() + std::string_view("XXXXXX/").size());
  return text;
}

// The source that is quoted below a hidden frame is indented further, and goes with it.
std::string without_hidden_lines(const std::string& errors, const Built& built) {
  const auto is_hidden = [&](std::string_view text) {
    return is_support_file(text) || has_any_of(text, built.errors.hidden);
  };
  if (!is_hidden(errors)) return without_build_folder(errors, built.folder);
  std::string kept;
  std::size_t hidden_indent = 0;
  for (const std::string_view line : split_lines(errors)) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    if (hidden_indent > 0 && indent > hidden_indent) continue;
    const bool hides = is_hidden(line) && !line.starts_with(kReportMark);
    hidden_indent = hides ? indent : 0;
    if (!hides) kept.append(line) += '\n';
  }
  return without_build_folder(std::move(kept), built.folder);
}

class LineReader {
 public:
  LineReader(const Built& built, Diagnostics& found) : built_(built), found_(found) {}

  void read(std::string_view line) {
    unsigned signs = 0;
    for (const ErrorPattern& pattern : built_.errors.patterns) {
      if (const auto groups = pattern.match(line)) {
        signs |= 1U << static_cast<unsigned>(pattern.sign);
        note(pattern, *groups);
      }
    }
    found_.signs |= signs;
    const Diagnostics own{.signs = signs};
    // Most runtimes put the cause above the frames, so a long run of frames is cut from its end.
    frames_ = own.shows(Sign::Frame) || found_.shows(Sign::StackDump) ? frames_ + 1 : 0;
    if (frames_ <= kGistFrames)
      kept_.emplace_back(line.substr(0, kGistWidth),
                         own.shows(Sign::Frame) || own.shows(Sign::ReversedFrame));
  }

  void finish() {
    // Which call of a recursion finds the stack full is chance.
    if (found_.shows(Sign::OutOfStack)) found_.cause.place = {};
    for (const auto& [line, is_frame] : std::span(kept_).last(std::min(kept_.size(), kGistLines))) {
      found_.gist.append(found_.gist.empty() ? "" : "\n").append(line);
      if (is_frame) found_.frames.emplace_back(trim(line));
    }
  }

 private:
  // The last exception is the one that ended the program, and its innermost frame is the place.
  void note(const ErrorPattern& pattern, const std::array<std::string, 3>& groups) {
    const Sign sign = pattern.sign;
    const CodePlace place{groups[0], read_number<int>(groups[1]).value_or(0),
                          read_number<int>(groups[2]).value_or(0)};
    if (sign == Sign::Exception) {
      found_.cause.kind = groups[0];
      awaits_frame_ = true;
    } else if (sign == Sign::MissingLibrary ||
               (sign == Sign::MissingPreload && built_.method != nullptr)) {
      found_.missing_library = replace_all(pattern.library, "$1", groups[0]);
    } else if (place.is_known() && (sign != Sign::Frame || std::exchange(awaits_frame_, false))) {
      found_.cause.place = place;
    }
  }

  const Built& built_;
  Diagnostics& found_;
  std::vector<std::pair<std::string_view, bool>> kept_;  // With whether each is a frame.
  std::size_t frames_ = 0;                               // In a row.
  bool awaits_frame_ = true;
};

}  // namespace

std::vector<std::string> frame_lines(const SanitizerReport& report) {
  std::vector<std::string> lines;
  lines.reserve(report.frames.size());
  for (const Frame& frame : report.frames) lines.push_back(frame_text(frame, " "));
  return lines;
}

void Diagnostics::set_reports(std::vector<SanitizerReport> all) {
  reports = std::move(all);
  if (reports.empty()) return;
  cause = reports[0].cause;
  frames = frame_lines(reports[0]);
  gist.clear();
  for (const SanitizerReport& report : reports) gist += (gist.empty() ? "" : "\n") + report.brief;
}

Diagnostics read_diagnostics(const Exit& exit, const Built& built) {
  Diagnostics found{{verdict_of(exit), exit.signal, exit.status}};
  const std::string marked = without_hidden_lines(exit.err, built);
  const std::string errors = without_report_marks(marked);
  LineReader reader(built, found);
  for (const std::string_view line : split_lines(errors)) {
    if (!trim(line).empty()) reader.read(line);
  }
  reader.finish();
  if (const std::size_t at = errors.rfind(kDriverMark);
      built.method != nullptr && at != std::string::npos)
    found.driver_failure = trim(std::string_view(errors).substr(at + kDriverMark.size()));
  // A report without a mark may be the program's own text. It only explains a run that has failed.
  std::vector<SanitizerReport> reports = reports_in(marked);
  std::erase_if(reports, [&](const SanitizerReport& report) {
    return !report.is_marked && (exit.clean() || !report.is_fatal);
  });
  found.set_reports(std::move(reports));
  return found;
}

std::string readable_errors(const std::string& errors, const Built& built) {
  return errors.empty() ? "" : without_report_marks(without_hidden_lines(errors, built));
}

}  // namespace crosscheck
