#include "tools/core/support/files.h"

#include "tools/core/support/descriptor.h"
#include "tools/core/support/error.h"
#include "tools/core/support/leftovers.h"
#include "tools/core/support/paths.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <tuple>

namespace bif {
namespace {

namespace fs = std::filesystem;

/// A new file beside `target`, which takes its place once it is whole. Errors carry `name`.
class Draft {
public:
  Draft(fs::path target, const fs::path& name)
      : target_(std::move(target)), name_(name), file_(create(), name) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    const std::lock_guard lock(leftovers().mutex);
    if (leftovers().paths.erase(path_) > 0) {
      ::unlink(path_.c_str());
    }
  }

  void publish(std::string_view contents) {
    if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) {
      // Only root may give a file away, and anyone else becomes its owner.
      if (::fchown(file_.number(), old.st_uid, old.st_gid) != 0) {
        std::ignore = ::fchown(file_.number(), -1, old.st_gid);
      }
      ::fchmod(file_.number(), old.st_mode & ACCESSPERMS);
    }
    file_.write_all(contents);
    file_.close();
    const std::lock_guard lock(leftovers().mutex);
    if (::rename(path_.c_str(), target_.c_str()) != 0) {
      throw Error("{}: {}", name_, describe_errno(errno));
    }
    leftovers().paths.erase(path_);
  }

private:
  /// A process that was killed outright may have left a draft of the same name.
  int create() {
    const std::lock_guard lock(leftovers().mutex);
    for (unsigned serial = 0;; ++serial) {
      path_ = target_.parent_path() /
              (".bif-" + std::to_string(::getpid()) + "-" + std::to_string(serial));
      const int number = ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (number >= 0) {
        leftovers().paths.insert(path_);
        return number;
      }
      if (errno != EEXIST) {
        throw Error("{}: {}", name_, describe_errno(errno));
      }
    }
  }

  fs::path target_;
  std::string name_;
  fs::path path_;
  Descriptor file_;
};

} // namespace

std::string input_name(const fs::path& path) {
  return path == "-" ? "standard input" : path.string();
}

std::string read_file(const fs::path& path, std::size_t limit,
                      const std::function<void(std::string_view)>& check_start) {
  std::string name = input_name(path);
  const std::optional<int> open = input_descriptor(path);
  const int number = open ? ::dup(*open) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  return Descriptor(number, std::move(name)).read_all(limit, check_start);
}

void write_file(const fs::path& path, std::string_view contents) {
  if (const std::optional<int> open = output_descriptor(path)) {
    // Whoever opened it chose where the bytes go, as `>> log` does.
    const std::string name = output_name(path);
    Descriptor(::dup(*open), name).write_all(contents);
    return;
  }
  require_writable(path);
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    // A device or a pipe must be written to, not replaced.
    Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC), path).write_all(contents);
    return;
  }
  Draft(follow_links(path), path).publish(contents);
}

void write_file(const fs::path& path, std::span<const std::uint32_t> words) {
  write_file(path,
             std::string_view(reinterpret_cast<const char*>(words.data()), words.size_bytes()));
}

TemporaryFolder::TemporaryFolder() {
  std::error_code unusable;
  const fs::path parent = fs::temp_directory_path(unusable);
  if (unusable) {
    throw Error("the folder for temporary files, which TMPDIR names: {}", unusable.message());
  }
  std::string pattern = fs::absolute(parent / "bif-XXXXXX");
  const std::lock_guard lock(leftovers().mutex);
  if (::mkdtemp(pattern.data()) == nullptr) {
    throw Error("{}: {}", pattern, describe_errno(errno));
  }
  path_ = pattern;
  leftovers().paths.insert(path_);
}

TemporaryFolder::~TemporaryFolder() {
  const std::lock_guard lock(leftovers().mutex);
  leftovers().paths.erase(path_);
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path program_folder() {
  return fs::read_symlink("/proc/self/exe").parent_path();
}

} // namespace bif
