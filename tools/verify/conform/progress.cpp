#include "tools/verify/conform/progress.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/verify/conform/output/output.h"

#include <fmt/format.h>
#include <unistd.h>

namespace bif::conform {
namespace {

constexpr double seconds_between_saves = 5;

void resume(Report& report, const std::filesystem::path& checkpoint) {
  if (checkpoint == "-") {
    throw Error("--resume needs a file, not standard input");
  }
  if (exists(checkpoint)) {
    Report stored = parse_report(read_file(checkpoint), checkpoint.string());
    require_same_run(report, stored, checkpoint.string());
    if (stored.shard != report.shard) {
      throw Error("{} holds shard {}/{}", checkpoint.string(), stored.shard.index,
                  stored.shard.count);
    }
    report = std::move(stored);
  }
  write_file(checkpoint, to_json(report));
}

/// On a terminal, one line that is redrawn. Elsewhere, a new line now and then.
class ProgressLine {
public:
  explicit ProgressLine(double start) : shown_at_(start) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { std::fputs(is_terminal_ ? "\r\033[K" : "", stderr); }

  void show(const Report& report, std::size_t total) {
    if (report.seconds - shown_at_ < (is_terminal_ ? 0.5 : 30)) {
      return;
    }
    shown_at_ = report.seconds;
    const std::size_t done = report.done.size();
    const double left =
        report.seconds * static_cast<double>(total - done) / static_cast<double>(done);
    fmt::print(stderr, "{}{} of {} units in {:.0f} s, about {:.0f} s left, {} rows failing{}",
               is_terminal_ ? "\r\033[K" : "", done, total, report.seconds, left,
               report.failed_rows(), is_terminal_ ? "" : "\n");
  }

private:
  bool is_terminal_ = ::isatty(STDERR_FILENO) != 0;
  double shown_at_;
};

} // namespace

std::string identify_build() {
  std::set<std::filesystem::path> files = {"/proc/self/exe"};
  std::error_code absent;
  for (const auto& entry :
       std::filesystem::directory_iterator(program_folder().parent_path() / "lib", absent)) {
    if (entry.is_regular_file() && entry.path().filename().string().starts_with("libbif")) {
      files.insert(entry.path());
    }
  }
  std::size_t digest = 0;
  for (const std::filesystem::path& file : files) {
    digest += std::hash<std::string>()(read_file(file));
  }
  return fmt::format("{:016x}", digest);
}

void complete_with_progress(Run& run, const std::filesystem::path& checkpoint) {
  Report& report = run.report();
  if (!checkpoint.empty()) {
    resume(report, checkpoint);
  }
  ProgressLine line(report.seconds);
  double saved_at = report.seconds;
  run.complete([&] {
    line.show(report, run.size());
    const bool due =
        report.seconds - saved_at >= seconds_between_saves || report.done.size() == run.size();
    if (due && !checkpoint.empty()) {
      saved_at = report.seconds;
      write_file(checkpoint, to_json(report));
    }
  });
}

} // namespace bif::conform
