#include "tools/device/xe/payload.h"

#include "tools/core/support/error.h"

#include <algorithm>
#include <numeric>

namespace bif::xe {
namespace {

constexpr std::size_t most_in_group = 1024;
constexpr std::size_t usual_group = 128;
/// A driver rounds the shared part of the payload up to this, and the threads' own parts follow.
constexpr std::size_t payload_alignment = 32;

template <class T>
std::vector<std::byte> bytes_of(const T& value) {
  const auto bytes = std::as_bytes(std::span(&value, 1));
  return {bytes.begin(), bytes.end()};
}

std::vector<std::byte> in_three_dimensions(std::size_t first, std::uint32_t others) {
  return bytes_of(std::array{static_cast<std::uint32_t>(first), others, others});
}

template <class Wanted>
Wanted argument_for(const PayloadField& field, const Launch& launch) {
  if (field.argument >= launch.arguments.size() ||
      !std::holds_alternative<Wanted>(launch.arguments[field.argument])) {
    throw Error("argument {} is missing, or is of the wrong kind", field.argument);
  }
  return std::get<Wanted>(launch.arguments[field.argument]);
}

std::vector<std::byte> value_for(const PayloadField& field, const Launch& launch) {
  const auto bytes = argument_for<std::span<const std::byte>>(field, launch);
  if (field.source_offset + field.size > bytes.size()) {
    throw Error("argument {} is too short", field.argument);
  }
  return {bytes.begin() + static_cast<std::ptrdiff_t>(field.source_offset), bytes.end()};
}

} // namespace

Payload::Payload(const Launch& launch, const Layout& layout, const Binary& binary,
                 std::span<std::byte> globals)
    : lanes_(layout.lanes),
      group_size_(launch.group_size != 0 ? launch.group_size : std::gcd(launch.items, usual_group)),
      groups_(launch.items / group_size_) {
  if (launch.items % group_size_ != 0 || group_size_ > most_in_group || launch.items > UINT32_MAX) {
    throw Error("{} work-items cannot run in groups of {}", launch.items, group_size_);
  }
  // Nothing may write the constants, whatever the type of the span says.
  const Buffer constants = {
      {const_cast<std::byte*>(binary.constants.data()), binary.constants.size()}};
  const std::map<std::string_view, std::vector<std::byte>> implicit = {
      {"global_id_offset", in_three_dimensions(0, 0)},
      {"global_size", in_three_dimensions(launch.items, 1)},
      {"local_size", in_three_dimensions(group_size_, 1)},
      {"enqueued_local_size", in_three_dimensions(group_size_, 1)},
      {"group_count", in_three_dimensions(groups_, 1)},
      {"work_dimensions", bytes_of(std::uint32_t{1})},
      {"const_base", bytes_of(memory_.add(constants))},
      {"global_base", bytes_of(memory_.add({globals, true}))}};

  std::vector<std::byte> shared(layout.inline_size);
  for (const PayloadField& field : layout.fields) {
    std::vector<std::byte> value;
    if (field.kind == "arg_byvalue") {
      value = value_for(field, launch);
    } else if (field.kind == "arg_bypointer" && field.addressing == "stateless") {
      value = bytes_of(memory_.add(argument_for<Buffer>(field, launch)));
    } else if (implicit.contains(field.kind)) {
      value = implicit.at(field.kind);
    } else {
      throw Error("the interpreter cannot supply the argument '{} {}'", field.kind,
                  field.addressing);
    }
    value.resize(field.size);
    const std::size_t blocks =
        (field.offset + field.size + payload_alignment - 1) / payload_alignment;
    shared.resize(std::max(shared.size(), blocks * payload_alignment));
    std::ranges::copy(value, shared.data() + field.offset);
  }
  const auto rest = shared.begin() + static_cast<std::ptrdiff_t>(layout.inline_size);
  inline_data_.assign(shared.begin(), rest);
  memory_.payload.assign(rest, shared.end());
  add_local_ids(layout.local_id_size);
  memory_.local.resize(layout.local_size);
  memory_.scratch.resize(layout.scratch_size + Memory::fill_margin);
}

/// Each thread has a register of 16-bit ids for each dimension. The prologue loads whole
/// registers, so one more follows.
void Payload::add_local_ids(std::size_t size) {
  std::vector<std::byte>& payload = memory_.payload;
  for (std::size_t thread = 0; thread < threads_in_group(); ++thread) {
    std::array<std::uint16_t, most_lanes> ids = {};
    std::iota(ids.begin(), ids.end(), thread * lanes_);
    std::vector<std::byte> own = bytes_of(ids);
    own.resize(size);
    payload.insert(payload.end(), own.begin(), own.end());
  }
  payload.resize(payload.size() + register_size);
}

void Payload::dispatch(Thread& thread, std::size_t group, std::size_t index) const {
  // Register 0 has the payload's address, the group's id and the thread's place in the group.
  thread.set(place::general, std::array<std::uint32_t, 16>{0, static_cast<std::uint32_t>(group),
                                                           static_cast<std::uint32_t>(index)});
  std::ranges::copy(inline_data_, thread.registers.begin() + place::general + register_size);
  thread.set(place::control, std::uint32_t{0});
  thread.active = ~Mask{0} >> (most_lanes - std::min(lanes_, group_size_ - index * lanes_));
  thread.next = 0;
  thread.has_ended = false;
}

} // namespace bif::xe
