#include "Headers/bif/bif.h"
#include "tools/core/build_options.h"
#include "tools/core/support/error.h"
#include "tools/core/targets.h"
#include "tools/link/libbif/link.h"

#include <array>
#include <cstdlib>
#include <cstring>

namespace {

using namespace bif;

Options convert(const bif_options& given) {
  const std::vector<Target> targets = targets_with(&TargetInfo::is_packed);
  constexpr std::array tiers = {Accuracy::la, Accuracy::ha, Accuracy::ep};
  if (given.target >= targets.size()) {
    throw Error("bif_options: {} is not a target", given.target);
  }
  if (given.accuracy >= tiers.size()) {
    throw Error("bif_options: {} is not an accuracy", given.accuracy);
  }
  if ((given.flags & ~std::uint32_t{BIF_LINK_PRIMITIVES}) != 0) {
    throw Error("bif_options: unknown flags in {:#x}", given.flags);
  }
  Options options = {.target = targets[given.target],
                     .accuracy = tiers[given.accuracy],
                     .link_primitives = (given.flags & BIF_LINK_PRIMITIVES) != 0};
  apply_build_options(given.build_options != nullptr ? given.build_options : "", options);
  return options;
}

std::span<const std::byte> view(const void* module, std::size_t size) {
  if (module == nullptr && size != 0) {
    throw Error("the module is a null pointer");
  }
  return {static_cast<const std::byte*>(module), size};
}

bif_status put_text(bif_output& output, const char* text, bif_status status) {
  output.text = ::strdup(text);
  return output.text != nullptr ? status : BIF_OUT_OF_MEMORY;
}

/// Runs `work`, and turns whatever it throws into a status.
template <class Work>
bif_status guard(bif_output* output, Work work) noexcept {
  if (output == nullptr) {
    return BIF_BAD_INPUT;
  }
  *output = {};
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return BIF_OUT_OF_MEMORY;
  } catch (const std::exception& error) {
    return put_text(*output, error.what(), BIF_BAD_INPUT);
  }
}

} // namespace

bif_status bif_link(const void* module, size_t size, const bif_options* options,
                    bif_output* output) {
  return guard(output, [&] {
    const std::vector<std::uint32_t> words =
        link(view(module, size), options != nullptr ? convert(*options) : Options{});
    output->words = static_cast<std::uint32_t*>(std::malloc(std::span(words).size_bytes()));
    if (output->words == nullptr) {
      return BIF_OUT_OF_MEMORY;
    }
    std::memcpy(output->words, words.data(), std::span(words).size_bytes());
    output->word_count = words.size();
    return BIF_SUCCESS;
  });
}

bif_status bif_driver_builtins(const void* module, size_t size, bif_output* output) {
  return guard(output, [&] {
    std::string list;
    for (const std::string& name : driver_builtins(view(module, size))) {
      list += name + '\n';
    }
    return put_text(*output, list.c_str(), BIF_SUCCESS);
  });
}

void bif_release(bif_output* output) {
  if (output != nullptr) {
    std::free(output->words);
    std::free(output->text);
    *output = {};
  }
}

const char* bif_version(void) {
  return BIF_VERSION;
}
