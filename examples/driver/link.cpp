// link <IN.spv >OUT.spv: the C++ wrapper.
#include <bif/bif.hpp>

#include <iostream>

int main() try {
  const std::string module(std::istreambuf_iterator<char>(std::cin), {});
  const std::vector<std::uint32_t> linked = bif::link(module);
  std::cout.write(reinterpret_cast<const char*>(linked.data()),
                  static_cast<std::streamsize>(linked.size() * sizeof(std::uint32_t)));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
