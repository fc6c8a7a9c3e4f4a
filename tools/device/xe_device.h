// The device `xe`: the code that Intel's compiler makes for a GPU, run by the interpreter.
#pragma once

#include "tools/device/device.h"
#include "tools/device/xe/interpreter.h"

namespace bif::device {

/// Throws if the code has an instruction that the interpreter does not know.
std::unique_ptr<Program> make_xe_program(xe::Compiled compiled);

/// Throws if the interpreter does not run this compiler's code for its GPU.
std::unique_ptr<Device> make_xe_device(xe::Compiler compiler);

/// Runs a launch once, and says what that executed.
xe::Executed interpret(const xe::Interpreter& interpreter, const Launch& launch);

} // namespace bif::device
