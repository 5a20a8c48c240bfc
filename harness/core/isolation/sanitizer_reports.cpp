#include "harness/core/isolation/sanitizer_reports.hpp"

#include "harness/core/os/exit.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kBriefFrames = 6;
constexpr std::size_t kBriefWidth = 400;
constexpr std::size_t kTextLines = 30;
constexpr std::size_t kNowhere = std::string_view::npos;

// Takes the mark off a line, and returns its bits.
std::optional<int> take_mark(std::string_view& line) {
  const std::size_t end = line.starts_with(kReportMark) ? line.find(kReportMark, 1) : kNowhere;
  if (end == kNowhere) return std::nullopt;
  const int bits = read_number<int>(line.substr(1, end - 1)).value_or(0);
  line.remove_prefix(end + 1);
  return bits;
}

// "==12==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020", or
// "WARNING: ThreadSanitizer: data race (pid=12)". The kind ends where its particulars begin.
std::optional<SanitizerReport> read_fatal_headline(std::string_view line) {
  if (line.starts_with("==")) line.remove_prefix(std::min(line.find("==", 2) + 2, line.size()));
  const std::vector<std::string_view> words = split_words(line.substr(0, kBriefWidth));
  if (words.size() < 3 || (words[0] != "ERROR:" && words[0] != "WARNING:")) return std::nullopt;
  const bool has_failed = words[0] == "ERROR:" && words[1].ends_with("Sanitizer");
  if (!has_failed && !words[1].ends_with("Sanitizer:")) return std::nullopt;
  const auto end = std::find_if(words.begin() + 2, words.end(), [](std::string_view word) {
    return word == "on" || word.find_first_of("0123456789(") != kNowhere;
  });
  const std::string kind = join({words.begin() + 2, end}, " ");
  const std::string tool(words[1].substr(0, words[1].find(':')));
  return SanitizerReport{
      .cause = {.verdict = Verdict::Crash, .tool = tool, .kind = kind},
      .is_fatal = true,
      .is_leak = tool == "LeakSanitizer",
      .lacks_room = has_any(kind, {"stack-overflow", "out of memory", "failed to allocate"})};
}

// "a.c:4:9: runtime error: ...". Where a place has several checks, our hooks add which one it was,
// as in "a.js:4:9, a store".
std::optional<SanitizerReport> read_headline(std::string_view line) {
  const std::size_t end = line.find(": runtime error: ");
  if (end == kNowhere) return read_fatal_headline(line);
  const std::string_view check = line.substr(0, end);
  Cause cause{
      .verdict = Verdict::Crash, .tool = kUndefinedBehaviorTool, .place = read_place(check)};
  if (!cause.place.is_known()) {
    cause.kind = check;
    cause.place = read_place(check.substr(0, check.rfind(", ")));
  }
  return SanitizerReport{std::move(cause)};
}

// "#1 0x55d0 in f(int) /src/a.cpp:5:3 (/bin/a+0x12d0) (BuildId: 7f)". Any part but the first may be
// missing.
std::optional<Frame> read_frame(std::string_view line) {
  line = trim(line);
  if (line.size() < 3 || line[0] != '#' || std::isdigit(line[1] & 0xff) == 0) return std::nullopt;
  line = line.substr(0, line.rfind(" (BuildId: "));
  const auto skip_word = [&] { line = trim(line.substr(std::min(line.find(' '), line.size()))); };
  skip_word();
  if (line.starts_with("0x")) skip_word();
  if (line.starts_with("in ")) skip_word();
  Frame frame;
  const std::size_t open = line.rfind('(');
  if (const std::size_t plus = line.rfind("+0x"); plus != kNowhere && open < plus) {
    frame.module = line.substr(open + 1, plus - open - 1);
    frame.place.address = std::strtoull(std::string(line.substr(plus + 1)).c_str(), nullptr, 16);
    line = trim(line.substr(0, open));
  }
  // A path may have spaces in it, and so may a function.
  std::size_t path = std::min({line.find(" /"), line.find(" ./"), line.find(" ../")});
  if (path == kNowhere) path = line.rfind(' ');
  if (CodePlace place = read_place(line.substr(path + 1)); place.is_known()) {
    frame.place = std::move(place);
    line = line.substr(0, path == kNowhere ? 0 : path);
  }
  frame.function = line;
  return frame;
}

class ReportReader {
 public:
  void read(std::string_view line) {
    const std::optional<int> bits = take_mark(line);
    if (std::optional<SanitizerReport> report = read_headline(line)) {
      report->is_marked = bits.has_value();
      report->bits = bits.value_or(0);
      start(std::move(*report), line);
    } else if (has_any(line, {": Assertion '", ": Assertion `"})) {
      assertion_ = line;
    } else if (line.starts_with("SUMMARY: ")) {
      is_open_ = false;
    } else if (is_open_) {
      add(line, reports.back());
    }
  }

  std::vector<SanitizerReport> reports;

 private:
  void start(SanitizerReport report, std::string_view headline) {
    // Of an abort, the assertion that came before says more than ASan does.
    if (report.cause.kind == "ABRT" && !assertion_.empty()) headline = assertion_;
    report.brief = headline.substr(0, kBriefWidth);
    report.text = headline;
    reports.push_back(std::move(report));
    lines_ = 1;
    is_open_ = is_first_stack_ = true;
    has_frames_ = false;
  }

  void add(std::string_view line, SanitizerReport& report) {
    std::optional<Frame> frame = read_frame(line);
    // A further stack says where the memory came from.
    is_first_stack_ &= frame || !has_frames_;
    has_frames_ |= frame.has_value();
    if (frame && !is_users(*frame)) return;
    if (++lines_ <= kTextLines) report.text.append("\n").append(line);
    if (!frame || !is_first_stack_ || report.frames.size() == kBriefFrames) return;
    report.brief.append("\n").append(line.substr(0, kBriefWidth));
    // One bad index is an overflow, a use after free or a SEGV by where it happens to land, so the
    // place alone is the cause. But where room ran out, and which block leaked most, is chance.
    if (!report.cause.place.is_known() && !report.lacks_room && !report.is_leak)
      report.cause = {.verdict = Verdict::Crash, .tool = report.cause.tool, .place = frame->place};
    report.frames.push_back(std::move(*frame));
  }

  std::string_view assertion_;
  std::size_t lines_ = 0;
  bool is_open_ = false;
  bool is_first_stack_ = false;
  bool has_frames_ = false;
};

}  // namespace

std::vector<SanitizerReport> reports_in(std::string_view text) {
  ReportReader reader;
  for (const std::string_view line : split_lines(text)) reader.read(line);
  for (SanitizerReport& report : reader.reports) report.text = trim(report.text);
  return std::move(reader.reports);
}

std::string without_report_marks(std::string text) {
  if (text.find(kReportMark) == kNowhere) return text;
  std::string plain;
  for (std::string_view line : split_lines(text)) {
    take_mark(line);
    plain.append(line) += '\n';
  }
  return plain;
}

}  // namespace crosscheck
