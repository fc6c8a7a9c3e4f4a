// Every call that OpenCL.std allows, from the grammar file and the specification's rules for the
// operands. It owes nothing to the table that the library is generated from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bif {

/// Types are spelled `f32`, `v4i8` and `p1v4f32`.
struct Call {
  std::string operation; ///< `OpExtInst`, or a core instruction.
  std::string name;      ///< In OpenCL.std.
  std::string result;
  std::vector<std::string> operands;
  std::string literal = {};
};

/// All but printf.
std::vector<Call> opencl_std_calls(unsigned address_bits);

/// The relational instructions and dot.
std::vector<Call> core_calls();

/// A module with one exported function for each call.
std::vector<std::uint32_t> assemble(const std::vector<Call>& calls, unsigned address_bits);

} // namespace bif
