// The Executor of the host build, whose primitives err as the caller chooses.
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/parallel.h"
#include "tools/device/backends.h"
#include "tools/device/host/model.h"
#include "tools/device/test_kernels.h"

#include <dlfcn.h>
#include <fmt/format.h>
#include <pmmintrin.h>

#include <algorithm>
#include <mutex>

namespace bif::device {
namespace {

using catalogue::Overload;
using Arrays = std::span<const std::span<std::byte>>;

/// A target's host build. It is never unloaded.
class Library {
public:
  explicit Library(Target target)
      : path_(program_folder().parent_path() / "lib" /
              fmt::format("libbif-host-{}.so", name_of(target))),
        handle_(dlopen(path_.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (handle_ == nullptr) {
      throw Error("no host build of the {} target: {}", name_of(target), dlerror());
    }
  }

  template <class Function>
  [[nodiscard]] Function* find(const std::string& name) const {
    void* address = dlsym(handle_, name.c_str());
    if (address == nullptr) {
      throw Error("{} does not define {}", path_.string(), name);
    }
    return reinterpret_cast<Function*>(address);
  }

private:
  std::filesystem::path path_;
  void* handle_;
};

/// While it lives, this thread's processor flushes subnormal arguments and results, if asked to.
class FlushMode {
public:
  explicit FlushMode(bool flush) {
    if (flush) {
      _mm_setcsr(saved_ | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
    }
  }
  FlushMode(const FlushMode&) = delete;
  FlushMode& operator=(const FlushMode&) = delete;
  ~FlushMode() { _mm_setcsr(saved_); }

private:
  unsigned saved_ = _mm_getcsr();
};

class HostBatch final : public Batch {
public:
  HostBatch(std::span<const Overload* const> overloads, const Options& options) {
    const Library library(options.target);
    configure_ = library.find<host::Configure>("bif_host_configure");
    for (const Overload* overload : overloads) {
      entries_.push_back({overload, library.find<host::BatchFunction>(
                                        fmt::format("bif_batch_{}", overload->symbol))});
    }
    plain_.relaxed = options.relaxed;
    plain_.flush_denormals = options.flush_denormals;
    settings_ = plain_;
  }

  void run(std::size_t index, std::size_t calls, Arrays arrays,
           std::span<std::byte> result) override {
    evaluate(entries_.at(index), settings_, calls, arrays, result);
  }

  void set_model(const ErrorModel& model) override { model.apply_to(settings_); }

  std::vector<host::Approximation> sensitive_to(std::size_t index, std::size_t calls,
                                                Arrays arrays) override {
    const auto pushed = [&](int primitive, float push) {
      host::Settings settings = plain_;
      settings.push[primitive] = push;
      return outputs(entries_.at(index), settings, calls, arrays);
    };
    const auto plain = pushed(0, 0);
    std::vector<host::Approximation> found;
    for (int primitive = 0; primitive < host::approximations; ++primitive) {
      if (pushed(primitive, 1) != plain || pushed(primitive, -1) != plain) {
        found.push_back(static_cast<host::Approximation>(primitive));
      }
    }
    return found;
  }

private:
  struct Entry {
    const Overload* overload;
    host::BatchFunction* function;
  };

  void evaluate(const Entry& entry, const host::Settings& settings, std::size_t calls,
                Arrays arrays, std::span<std::byte> result) const {
    constexpr std::size_t share = 1 << 14;
    const Overload& overload = *entry.overload;
    check_arrays(overload, calls, arrays, result);

    static std::mutex library_settings;
    const std::scoped_lock lock(library_settings);
    configure_(&settings);
    parallel_for((calls + share - 1) / share, [&](std::size_t part) {
      const std::size_t first = part * share;
      std::vector<void*> starts(arrays.size());
      for (std::size_t i = 0; i < arrays.size(); ++i) {
        starts[i] = arrays[i].data() + packed_size(overload.parameters[i], first);
      }
      const FlushMode mode(settings.flush_denormals);
      entry.function(result.data() + packed_size(overload.result, first), starts.data(),
                     std::min(share, calls - first));
    });
  }

  /// The result and every second result, end to end. The caller's arrays are left as they are.
  [[nodiscard]] std::vector<std::byte> outputs(const Entry& entry, const host::Settings& settings,
                                               std::size_t calls, Arrays inputs) const {
    const Overload& overload = *entry.overload;
    const std::size_t room = calls * std::max(sizeof(double), size_of(overload.result));
    std::vector<std::byte> all(room * (1 + overload.parameters.size()));
    std::vector arrays(inputs.begin(), inputs.end());
    for (std::size_t i = 0; i < std::min(arrays.size(), overload.parameters.size()); ++i) {
      if (overload.parameters[i].pointer) {
        arrays[i] = std::span(all).subspan(room * (i + 1), room);
      }
    }
    evaluate(entry, settings, calls, arrays, std::span(all).first(room));
    return all;
  }

  host::Configure* configure_ = nullptr;
  std::vector<Entry> entries_;
  host::Settings plain_;
  host::Settings settings_;
};

class HostExecutor final : public Executor {
public:
  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  [[nodiscard]] bool supports(const Overload& overload, const Variant& variant) const override {
    using enum catalogue::Group;
    const auto is_defined = [](catalogue::Type type) {
      return type.width == 1 && (!type.pointer || type.pointer == catalogue::Space::private_);
    };
    const catalogue::Function& function = *overload.function;
    // The generator makes these from templates, which the host build does not hold.
    const bool is_generated =
        function.group == memory || function.group == adapter || function.name == "select";
    const bool is_scalar =
        is_defined(overload.result) && std::ranges::all_of(overload.parameters, is_defined);
    return !variant.driver_builtins && !is_generated && (is_scalar || function.group == geometric);
  }

  std::unique_ptr<Batch> load(std::span<const Overload* const> overloads,
                              const Variant& variant) override {
    if (variant.driver_builtins || variant.driver_options) {
      throw Error("host: the host build has no driver, so neither its builtins nor its options");
    }
    return std::make_unique<HostBatch>(overloads, variant.options);
  }

private:
  DeviceInfo info_ = host_info();
};

} // namespace

DeviceInfo host_info() {
  return {.id = "host",
          .name = "Host build, under the error model",
          .api = "host",
          .driver = "none",
          .floats = every_float,
          .target = Target::intel_gpu};
}

std::unique_ptr<Executor> make_host_executor() {
  return std::make_unique<HostExecutor>();
}

} // namespace bif::device
