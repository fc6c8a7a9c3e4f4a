#include "tools/core/support/descriptor.h"

#include "tools/core/support/error.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace bif {

std::string describe_errno(int number) {
  return std::generic_category().message(number);
}

Descriptor::Descriptor(int number, std::string name) : number_(number), name_(std::move(name)) {
  if (number_ < 0) {
    fail();
  }
}

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    ::close(number_);
  }
}

std::string Descriptor::read_all(std::size_t limit,
                                 const std::function<void(std::string_view)>& check_start) const {
  const auto require_within_limit = [&](std::size_t size) {
    if (size > limit) {
      throw Error("{}: larger than the limit of {} bytes", name_, limit);
    }
  };
  std::string bytes;
  if (struct stat status{}; ::fstat(number_, &status) == 0 && S_ISREG(status.st_mode)) {
    require_within_limit(status.st_size);
    bytes.reserve(status.st_size);
  }
  std::array<char, 65536> buffer;
  while (const ssize_t count = ::read(number_, buffer.data(), buffer.size())) {
    if (count > 0) {
      require_within_limit(bytes.size() + count);
      bytes.append(buffer.data(), count);
      if (check_start && bytes.size() >= buffer.size() && bytes.size() - count < buffer.size()) {
        check_start(bytes);
      }
    } else if (errno != EINTR) {
      fail();
    }
  }
  return bytes;
}

void Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    if (const ssize_t count = ::write(number_, bytes.data(), bytes.size()); count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Descriptor::close() {
  if (::close(std::exchange(number_, -1)) != 0) {
    fail();
  }
}

void Descriptor::fail() const {
  throw Error("{}: {}", name_, describe_errno(errno));
}

} // namespace bif
