// The packed arrays on which a function's kernels run, whatever their width.
#pragma once

#include "tools/verify/conform/check.h"
#include "tools/verify/conform/math/sample.h"

#include <new>

namespace bif::conform::math {

/// A CPU runtime works on an aligned array in place, and copies any other for each run.
template <class T>
struct PageAllocator {
  using value_type = T;
  static constexpr std::align_val_t page{4096};

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new(count * sizeof(T), page));
  }
  void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, page); }
  bool operator==(const PageAllocator&) const = default;
};

class Lanes {
public:
  /// A count that every width divides.
  static constexpr std::size_t whole_calls(std::size_t count) { return (count + 47) / 48 * 48; }

  Lanes(const Subject& subject, std::size_t count);

  [[nodiscard]] std::size_t size() const { return count_; }
  void set_input(std::size_t lane, const Input& input);
  [[nodiscard]] Input input(std::size_t lane) const;
  [[nodiscard]] Outputs outputs(std::size_t lane) const;

  /// Poisons the outputs, then runs `kernel` on every lane.
  void run(const Kernel& kernel);

  /// One for each parameter of a kernel.
  std::vector<std::span<std::byte>> arrays(const Kernel& kernel);

  template <class T>
  std::span<T> input_array(std::size_t index) {
    return typed<T>(inputs_[index]);
  }
  template <class T>
  std::span<T> output_array(std::size_t index) {
    return typed<T>(outputs_[index]);
  }

  [[nodiscard]] bool same_outputs(const Lanes& other) const;

private:
  struct Array {
    catalogue::Scalar type;
    std::size_t lane_size;
    std::vector<std::byte, PageAllocator<std::byte>> bytes;
  };

  template <class T>
  std::span<T> typed(Array& array) {
    return {reinterpret_cast<T*>(array.bytes.data()), count_};
  }

  std::size_t count_;
  std::vector<Array> inputs_;
  std::vector<Array> outputs_;
};

/// How many lanes one call of a lane-wise kernel has.
inline std::size_t width_of(const Kernel& kernel) {
  return kernel.overload->parameters.front().width;
}

} // namespace bif::conform::math
