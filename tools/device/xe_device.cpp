#include "tools/device/xe_device.h"

#include "tools/core/support/error.h"

#include <fmt/format.h>

#include <chrono>
#include <list>

namespace bif::device {
namespace {

class XeProgram final : public Program {
public:
  explicit XeProgram(xe::Compiled compiled) : interpreter_(std::move(compiled)) {}

  /// The seconds are the interpreter's own, and say nothing of a GPU.
  std::vector<double> run(const Launch& launch) override {
    std::vector<double> seconds(launch.repeats);
    for (double& each : seconds) {
      const auto start = std::chrono::steady_clock::now();
      interpret(interpreter_, launch);
      each = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    return seconds;
  }

  [[nodiscard]] std::vector<host::Approximation>
  approximations(const std::string& kernel) const override {
    return interpreter_.code(kernel).approximations();
  }

private:
  xe::Interpreter interpreter_;
};

FloatSupport floats_of(const xe::Compiler& compiler) {
  FloatSupport floats = every_float;
  floats[catalogue::Scalar::f64] = support(compiler.has_f64(), true);
  return floats;
}

class XeDevice final : public Device {
public:
  explicit XeDevice(xe::Compiler compiler) : compiler_(std::move(compiler)) {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  std::unique_ptr<Program> build(const Module& module) override {
    if (module.format != Module::Format::spirv) {
      throw Error("{} takes only SPIR-V", info_.id);
    }
    return make_xe_program(compiler_.compile(module.contents, module.build_options));
  }

private:
  xe::Compiler compiler_;
  DeviceInfo info_ = {.id = compiler_.gpu() == xe::usual_gpu ? "xe" : "xe:" + compiler_.gpu(),
                      .name = fmt::format("Interpreter of {}'s machine code, under the error model",
                                          compiler_.gpu()),
                      .api = "xe",
                      .driver = compiler_.version(),
                      .is_gpu = true,
                      .floats = floats_of(compiler_),
                      .has_generic_space = true,
                      .takes_spirv = true,
                      .target = Target::intel_gpu};
};

} // namespace

std::unique_ptr<Program> make_xe_program(xe::Compiled compiled) {
  return std::make_unique<XeProgram>(std::move(compiled));
}

std::unique_ptr<Device> make_xe_device(xe::Compiler compiler) {
  if (!compiler.is_interpreted()) {
    throw Error("xe cannot run the code for {} of {}. It needs IGC 2.x, and Ponte Vecchio or an "
                "Xe2 GPU, such as pvc or bmg",
                compiler.gpu(), compiler.version());
  }
  return std::make_unique<XeDevice>(std::move(compiler));
}

xe::Executed interpret(const xe::Interpreter& interpreter, const Launch& launch) {
  xe::Launch own = {launch.kernel, launch.items, launch.group_size};
  launch.model.apply_to(own.model);
  std::list<std::vector<std::byte>> scratch_buffers;
  for (const Argument& argument : launch.arguments) {
    using enum Argument::Kind;
    const std::span bytes = argument.kind == scratch
                                ? std::span(scratch_buffers.emplace_back(argument.size))
                                : std::span(static_cast<std::byte*>(argument.data), argument.size);
    own.arguments.push_back(argument.kind == value ? xe::Argument(bytes)
                                                   : xe::Buffer{bytes, argument.kind != input});
  }
  return interpreter.run(own);
}

} // namespace bif::device
