// bif-pack OUTPUT [--for=TARGET/VARIANT... MODULE...]...
// Each run of --for names the builds of the library that the modules after it belong to.
#include "codegen/pack/cutter.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"

#include <cstdio>

namespace {

using namespace bif;

pack::Flavour parse_flavour(std::string_view text) {
  return {.target = parse_target(text.substr(0, text.find('/'))),
          .relaxed = text.find("relaxed") != std::string_view::npos,
          .flush = text.ends_with("flush")};
}

void add_module(std::string_view path, std::span<const pack::Flavour> flavours,
                pack::Writer& writer) {
  const std::string bytes = read_file(path);
  naming_errors(
      path, [&] { pack::cut(spirv::Module(std::as_bytes(std::span(bytes))), flavours, writer); });
}

} // namespace

int main(int argc, char** argv) try {
  if (argc < 2) {
    throw Error("usage: bif-pack OUTPUT [--for=TARGET/VARIANT... MODULE...]...");
  }
  constexpr std::string_view option = "--for=";
  pack::Writer writer;
  std::vector<pack::Flavour> flavours;
  bool follows_module = false;
  for (const std::string_view argument : std::span(argv + 2, argv + argc)) {
    if (argument.starts_with(option)) {
      flavours.resize(follows_module ? 0 : flavours.size());
      flavours.push_back(parse_flavour(argument.substr(option.size())));
    } else {
      add_module(argument, flavours, writer);
    }
    follows_module = !argument.starts_with(option);
  }
  write_file(argv[1], writer.finish());
} catch (const std::exception& error) {
  std::fprintf(stderr, "bif-pack: %s\n", error.what());
  return 2;
}
