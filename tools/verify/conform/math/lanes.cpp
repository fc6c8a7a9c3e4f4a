#include "tools/verify/conform/math/lanes.h"

#include "tools/verify/conform/math/judge.h"
#include "tools/verify/conform/values.h"

#include <algorithm>

namespace bif::conform::math {

Lanes::Lanes(const Subject& subject, std::size_t count) : count_(count) {
  const auto make = [count](catalogue::Scalar type) {
    const std::size_t size = catalogue::size_of(type);
    return Array{type, size, decltype(Array::bytes)(count * size)};
  };
  std::ranges::transform(subject.inputs, std::back_inserter(inputs_), make);
  std::ranges::transform(subject.outputs, std::back_inserter(outputs_), make);
}

void Lanes::set_input(std::size_t lane, const Input& input) {
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    store_lane(inputs_[i].bytes, inputs_[i].lane_size, lane, input[i]);
  }
}

Input Lanes::input(std::size_t lane) const {
  Input input = {};
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    input[i] = load_lane(inputs_[i].bytes, inputs_[i].lane_size, lane);
  }
  return input;
}

Outputs Lanes::outputs(std::size_t lane) const {
  Outputs outputs = {};
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    outputs[i] = load_lane(outputs_[i].bytes, outputs_[i].lane_size, lane);
  }
  return outputs;
}

std::vector<std::span<std::byte>> Lanes::arrays(const Kernel& kernel) {
  std::vector<std::span<std::byte>> arrays;
  auto input = inputs_.begin();
  auto output = outputs_.begin() + (kernel.overload->result.scalar != catalogue::Scalar::none);
  for (const catalogue::Type& parameter : kernel.overload->parameters) {
    arrays.emplace_back((parameter.pointer ? output++ : input++)->bytes);
  }
  return arrays;
}

void Lanes::run(const Kernel& kernel) {
  for (Array& output : outputs_) {
    // Copying what is already filled doubles it each time.
    const std::span<std::byte> bytes = output.bytes;
    store_lane(bytes, output.lane_size, 0, poison(output.type));
    for (std::size_t filled = output.lane_size; filled < bytes.size(); filled *= 2) {
      std::memcpy(&bytes[filled], bytes.data(), std::min(filled, bytes.size() - filled));
    }
  }
  const bool has_result = kernel.overload->result.scalar != catalogue::Scalar::none;
  kernel.run(count_ / width_of(kernel), arrays(kernel),
             has_result ? std::span(outputs_.front().bytes) : std::span<std::byte>());
}

bool Lanes::same_outputs(const Lanes& other) const {
  return std::ranges::equal(outputs_, other.outputs_, [](const Array& a, const Array& b) {
    return std::memcmp(a.bytes.data(), b.bytes.data(), a.bytes.size()) == 0;
  });
}

} // namespace bif::conform::math
