#include "tools/core/support/files.h"

#include "tools/core/support/descriptor.h"
#include "tools/core/support/error.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>

namespace bif {
namespace {

namespace fs = std::filesystem;

/// Writes beside `path`, then renames. A symbolic link keeps pointing at the new contents.
void replace_file(const fs::path& path, std::string_view contents, const fs::file_status& old) {
  static std::atomic<unsigned> serial;
  const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() /
                         (".bif-" + std::to_string(::getpid()) + "-" + std::to_string(serial++));
  Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), path);
  try {
    if (fs::exists(old)) {
      ::fchmod(file.number(), static_cast<mode_t>(old.permissions()));
    }
    file.write_all(contents);
    file.close();
    if (::rename(draft.c_str(), target.c_str()) != 0) {
      throw Error("{}: {}", path.string(), describe_errno(errno));
    }
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
}

} // namespace

std::string input_name(const fs::path& path) {
  return path == "-" ? "standard input" : path.string();
}

std::string read_file(const fs::path& path, std::size_t limit,
                      const std::function<void(std::string_view)>& check_start) {
  std::string name = input_name(path);
  const int number = path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  return Descriptor(number, std::move(name)).read_all(limit, check_start);
}

void write_file(const fs::path& path, std::string_view contents) {
  if (path == "-") {
    Descriptor(::dup(STDOUT_FILENO), "standard output").write_all(contents);
    return;
  }
  std::error_code absent;
  const fs::file_status old = fs::status(path, absent);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    // A device or a pipe must be written to, not replaced.
    Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC), path).write_all(contents);
    return;
  }
  replace_file(path, contents, old);
}

void write_file(const fs::path& path, std::span<const std::uint32_t> words) {
  write_file(path,
             std::string_view(reinterpret_cast<const char*>(words.data()), words.size_bytes()));
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = fs::absolute(fs::temp_directory_path() / "bif-XXXXXX");
  if (::mkdtemp(pattern.data()) == nullptr) {
    throw Error("{}: {}", pattern, describe_errno(errno));
  }
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path program_folder() {
  return fs::read_symlink("/proc/self/exe").parent_path();
}

} // namespace bif
