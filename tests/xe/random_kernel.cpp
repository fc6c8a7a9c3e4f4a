#include "tests/xe/random_kernel.h"

#include "tools/conform/random.h"

#include <fmt/format.h>

namespace bif::test {
namespace {

struct Type {
  const char* name;
  const char* bits; ///< The unsigned integer of its size.
  bool is_floating = false;
};

constexpr Type types[] = {
    {"char", "uchar"},       {"uchar", "uchar"},        {"short", "ushort"},
    {"ushort", "ushort"},    {"int", "uint"},           {"uint", "uint"},
    {"long", "ulong"},       {"ulong", "ulong"},        {"float", "uint", true},
    {"float", "uint", true}, {"double", "ulong", true}, {"double", "ulong", true},
    {"half", "ushort", true}};

// Each pattern computes a {T} from x, y and z of that type, and from the unsigned integer n.

constexpr const char* on_any[] = {
    "x < y ? x : z",
    "x != y && y >= z ? y : z",
    "table[n % 8] > 3 ? x : ({T})table[n >> 5 & 7]",
    "x; {{ {T} own[5] = {{x, y, z, y, x}}; own[n % 4] = z; r = own[n / 8 % 5]; }}",
    "x; shared_{T}[get_local_id(0)] = y; if (n & 4) r = shared_{T}[get_local_id(0)]",
    "(({T}4)(x, y, z, x))[n % 4]",
    "bitselect(x, y, z)"};

constexpr const char* on_integers[] = {
    "(ulong)x + y - z",
    "(ulong)x * y + z",
    "x & y | ~x & z",
    "(x ^ y) & z",
    "(ulong)x << n % 8",
    "x >> n % (8 * sizeof x)",
    "rotate(x, y)",
    "mul_hi(x, y)",
    "add_sat(x, y)",
    "max(x, min(y, z))",
    "abs_diff(x, y)",
    "clz(x) + popcount(y)",
    "x; for (uint k = n % 7; k > 0 && r <= z; --k) {{ if (r & 1) continue; r = r / 2 ^ y; }}"};

constexpr const char* on_floats[] = {
    "x + y",
    "x * y - z",
    "fma(x, y, -z)",
    "fabs(x) * ({T})0.375f",
    "fmax(x, y) + fmin(y, z)",
    "trunc(x) + rint(y * 8) + floor(z) + ({T})0.5f",
    "(({T}2)(x, y) * ({T}2)(z, x)).y",
    "x; for (uint k = 0; k < n % 5; ++k) {{ if (r > y) r -= y; else r = r * ({T})0.75f + z; }}"};

constexpr const char* modes[] = {"rte", "rtz", "rtp", "rtn"};

class Writer {
public:
  explicit Writer(std::uint64_t seed) : random_(seed, "kernel") {}

  std::string statement(std::size_t index) {
    const Type& type = pick(types);
    const char* pattern = random_.integer(0, 3) == 0 ? pick(on_any)
                          : type.is_floating         ? pick(on_floats)
                                                     : pick(on_integers);
    const std::string expression = fmt::format(fmt::runtime(pattern), fmt::arg("T", type.name));
    // A NaN's bits are not prescribed.
    return fmt::format("  {{ {0} x = {2}, y = {3}, z = {4}; uint n = {5};\n    {0} r = {6};\n"
                       "    v[{7}] ^= out[{8}] = r == r ? as_{1}(r) : 0; }}\n",
                       type.name, type.bits, value(type), value(type), value(type), word(),
                       expression, index % random_inputs, index);
  }

private:
  template <class T, std::size_t count>
  const T& pick(const T (&choices)[count]) {
    return choices[random_.integer(0, count - 1)];
  }

  std::string word() {
    return fmt::format("(v[{}] >> {})", random_.integer(0, random_inputs - 1),
                       random_.integer(0, 40));
  }

  /// Numbers near 1, from bits or through a conversion that rounds or saturates.
  std::string value(const Type& type) {
    const bool is_half = type.name == std::string_view("half");
    const std::string real =
        fmt::format("convert_{}_{}((int){}) * 0x1p-28f",
                    random_.integer(0, 1) == 0 ? "float" : "double", pick(modes), word());
    if (type.is_floating) {
      return is_half ? fmt::format("convert_half_{}((float)({}))", pick(modes), real)
                     : fmt::format("convert_{}_{}({})", type.name, pick(modes), real);
    }
    return random_.integer(0, 3) == 0
               ? fmt::format("convert_{}_sat_{}({} * 40)", type.name, pick(modes), real)
               : fmt::format("({}){}", type.name, word());
  }

  conform::Random random_;
};

} // namespace

std::string random_kernel(std::uint64_t seed) {
  std::string text = fmt::format("kernel void k{}(global ulong* in, global ulong* out) {{\n"
                                 "  constant int table[8] = {{3, -1, 4, 1, -5, 9, 2, 6}};\n",
                                 seed);
  for (const Type& type : types) {
    if (const std::string array = fmt::format("  local {0} shared_{0}[128];\n", type.name);
        text.find(array) == std::string::npos) {
      text += array;
    }
  }
  text += fmt::format(
      "  ulong v[{0}];\n  for (int k = 0; k < {0}; ++k) v[k] = in[{0} * get_global_id(0) + k];\n"
      "  out += {1} * get_global_id(0);\n",
      random_inputs, random_outputs);
  Writer writer(seed);
  for (std::size_t index = 0; index < random_outputs; ++index) {
    text += writer.statement(index);
  }
  return text + "}\n";
}

} // namespace bif::test
