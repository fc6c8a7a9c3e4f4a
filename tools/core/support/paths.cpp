#include "tools/core/support/paths.h"

#include "tools/core/support/descriptor.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace bif {
namespace {

namespace fs = std::filesystem;
using Status = std::optional<struct stat>;

/// As many as Linux follows.
constexpr int most_links = 40;

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

bool same_folder(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  return fs::equivalent(one, other, absent);
}

std::optional<int> descriptor_at(const fs::path& path) {
  const auto number = parse_number<int>(path.filename().native());
  return number && same_folder(folder_of(path), "/proc/self/fd") ? number : std::nullopt;
}

Status status_of(const fs::path& path, std::optional<int> descriptor) {
  struct stat status{};
  const int failed = descriptor ? ::fstat(*descriptor, &status) : ::stat(path.c_str(), &status);
  return failed == 0 ? Status(status) : std::nullopt;
}

Status output_status(const fs::path& path) {
  return status_of(path, output_descriptor(path));
}

bool same_file(const Status& one, const Status& other) {
  return one && other && one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

void require_access(const fs::path& place, int rights, const fs::path& output) {
  if (::faccessat(AT_FDCWD, place.c_str(), rights, AT_EACCESS) != 0) {
    throw Error("{}: {}", output.string(), describe_errno(errno));
  }
}

} // namespace

fs::path follow_links(const fs::path& path) {
  fs::path target = path;
  std::error_code absent;
  for (int links = 0; !descriptor_at(target) && fs::is_symlink(target, absent); ++links) {
    if (links == most_links) {
      throw Error("{}: {}", path.string(), describe_errno(ELOOP));
    }
    target = target.parent_path() / fs::read_symlink(target);
  }
  return target;
}

std::optional<int> input_descriptor(const fs::path& path) {
  return path == "-" ? STDIN_FILENO : descriptor_at(follow_links(path));
}

std::optional<int> output_descriptor(const fs::path& path) {
  return path == "-" ? STDOUT_FILENO : descriptor_at(follow_links(path));
}

std::string output_name(const fs::path& path) {
  return path == "-" ? "standard output" : path.string();
}

bool is_standard_output(const fs::path& path) {
  return output_descriptor(path) == STDOUT_FILENO;
}

bool same_output(const fs::path& one, const fs::path& other) {
  if (const Status status = output_status(one)) {
    // A terminal or /dev/null takes any number of outputs.
    return !S_ISCHR(status->st_mode) && same_file(status, output_status(other));
  }
  const fs::path first = follow_links(one);
  const fs::path second = follow_links(other);
  return first.filename() == second.filename() && same_folder(folder_of(first), folder_of(second));
}

void require_writable(const fs::path& path) {
  if (path.empty()) {
    throw Error("the output's name is empty");
  }
  if (output_descriptor(path)) {
    return;
  }
  const Status status = output_status(path);
  if (status && S_ISDIR(status->st_mode)) {
    throw Error("{}: {}", path.string(), describe_errno(EISDIR));
  }
  if (status && (status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
    throw Error("{}: this file is read-only", path.string());
  }
  if (status) {
    require_access(path, W_OK, path);
  }
  if (!status || S_ISREG(status->st_mode)) {
    require_access(folder_of(follow_links(path)) / ".", W_OK, path);
  }
}

void make_folder(const fs::path& path) {
  std::error_code failure;
  fs::create_directories(path, failure);
  if (failure) {
    throw Error("cannot make the folder {}: {}", path.string(), failure.message());
  }
}

void check_outputs(const Paths& outputs, const Paths& inputs) {
  Paths earlier;
  for (const fs::path& output : outputs) {
    if (output.empty()) {
      continue;
    }
    if (const Status status = output_status(output); status && S_ISREG(status->st_mode)) {
      for (const fs::path& input : inputs) {
        if (same_file(status, status_of(input, input_descriptor(input)))) {
          throw Error("{}: writing this would destroy the input {}; name another output",
                      output_name(output), input_name(input));
        }
      }
    }
    for (const fs::path& other : earlier) {
      if (same_output(output, other)) {
        throw Error("{} and {} are the same file; give each output its own", output_name(other),
                    output_name(output));
      }
    }
    require_writable(output);
    earlier.push_back(output);
  }
}

} // namespace bif
