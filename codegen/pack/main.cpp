// bif-pack OUTPUT [--for=TARGET/VARIANT... MODULE...]...
// Each run of --for names the builds of the library that the modules after it belong to.
#include "codegen/pack/cutter.h"
#include "tools/core/support/error.h"
#include "tools/core/support/files.h"

#include <cstdio>
#include <set>

namespace {

using namespace bif;

pack::Flavour parse_flavour(std::string_view text) {
  const std::string_view name = text.substr(0, text.find('/'));
  const auto* row = std::ranges::find(target_list, name, &TargetInfo::name);
  if (row == target_list.end() || !row->is_packed) {
    throw Error("the build packs the target {}, but tools/core/targets.h packs only {}", name,
                list_targets(&TargetInfo::is_packed, "and"));
  }
  return {.target = parse_target(name),
          .relaxed = text.find("relaxed") != std::string_view::npos,
          .flush = text.ends_with("flush")};
}

/// `given` has the index of each flavour that got a module.
void check_complete(const std::set<unsigned>& given) {
  for (const Target target : targets_with(&TargetInfo::is_packed)) {
    const unsigned first = pack::Flavour{target}.index();
    const auto count =
        std::distance(given.lower_bound(first), given.lower_bound(first + pack::Flavour::variants));
    if (count != pack::Flavour::variants) {
      throw Error("tools/core/targets.h packs the target {}, but the build gives {} of its {} "
                  "variants",
                  name_of(target), count, pack::Flavour::variants);
    }
  }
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
  std::set<unsigned> given;
  bool follows_module = false;
  for (const std::string_view argument : std::span(argv + 2, argv + argc)) {
    if (argument.starts_with(option)) {
      flavours.resize(follows_module ? 0 : flavours.size());
      flavours.push_back(parse_flavour(argument.substr(option.size())));
    } else {
      add_module(argument, flavours, writer);
      for (const pack::Flavour& flavour : flavours) {
        given.insert(flavour.index());
      }
    }
    follows_module = !argument.starts_with(option);
  }
  check_complete(given);
  write_file(argv[1], writer.finish());
} catch (const std::exception& error) {
  std::fprintf(stderr, "bif-pack: %s\n", error.what());
  return 2;
}
