// What a driver gives a kernel's threads: the arguments, the sizes of the launch and the local ids.
#pragma once

#include "tools/device/xe/interpreter.h"
#include "tools/device/xe/thread.h"

namespace bif::xe {

class Payload {
public:
  /// `globals` stands for the module's writable data, and must outlive the launch.
  Payload(const Launch& launch, const Layout& layout, const Binary& binary,
          std::span<std::byte> globals);

  [[nodiscard]] const Memory& memory() const { return memory_; }
  [[nodiscard]] std::size_t groups() const { return groups_; }
  [[nodiscard]] std::size_t threads_in_group() const { return (group_size_ + lanes_ - 1) / lanes_; }

  /// Sets the registers and the lanes with which the hardware starts a thread.
  void dispatch(Thread& thread, std::size_t group, std::size_t index) const;

private:
  void add_local_ids(std::size_t size);

  std::size_t lanes_;
  std::size_t group_size_;
  std::size_t groups_;
  std::vector<std::byte> inline_data_;
  Memory memory_;
};

} // namespace bif::xe
