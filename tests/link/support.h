// Modules as text, so that tests can write and read them.
#pragma once

#include "tests/support.h"
#include "tools/link/libbif/link.h"
#include "tools/link/spirv/instruction.h"

#include <gmock/gmock.h>

namespace bif::test {

using spirv::Words;

/// `minor` is that of SPIR-V 1.x.
Words assemble(const std::string& text, unsigned minor = 2);
std::string disassemble(const Words& module);

std::string bytes_of(const Words& module);
Words words_of(std::string_view bytes);

/// What spirv-val finds wrong, or nothing.
std::string faults(const Words& module);

/// Links, and expects that the result is valid and that linking it again changes nothing.
Words link_checked(const Words& module, const Options& options = {});

/// As spirv-link does.
Words join(const std::vector<Words>& modules);

/// The parts of a module that tests vary. Its function %f has the parameters %x (%float), %d
/// (%double), %v (%float4) and %p (%global, a pointer to float), and calls go through %std.
struct Parts {
  std::string requirements = {}; ///< Capabilities and extensions.
  std::string entry_points = {}; ///< With their modes.
  std::string decorations = {};
  std::string declarations = {}; ///< Types, constants and other functions.
  std::string body = {};
};

/// A module that calls the import `name`, a function from float to float.
Parts calling(const std::string& name);

Words make_module(const Parts& parts, unsigned minor = 2);

/// The names of a module's private copies, such as `bif.exp_f32`.
std::vector<std::string> copies(const Words& module);

std::string sample(std::string_view name);
Words compile_program(const std::vector<std::string>& arguments = {});

} // namespace bif::test
