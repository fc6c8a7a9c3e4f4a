#include "tools/verify/measure/cost.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/parallel.h"
#include "tools/device/callee.h"
#include "tools/verify/measure/cost_kernels.h"
#include "tools/verify/measure/cost_loop.h"
#include "tools/verify/measure/counted_module.h"

#include <fmt/format.h>

#include <algorithm>

namespace bif::measure {
namespace {

using catalogue::Overload;
using Generator = std::string(const Overload&, std::string_view);

/// Where IGC 2.x reaches a buffer through a surface, as on acm-g10, it drops the volatile loads of
/// a baseline. This option makes it use addresses, as it always does on pvc and bmg.
std::string addressing_option(const xe::Compiler& compiler) {
  return compiler.version().starts_with("IGC 1.") ? ""
                                                  : " -cl-intel-greater-than-4GB-buffer-required";
}

/// Starting the compilers takes as long as compiling several kernels, so a module holds many. That
/// is known to leave the counts alone only where the interpreter runs the code. With IGC 1.0, a
/// kernel's neighbours move its size by a few instructions.
std::size_t in_module(const xe::Compiler& compiler) {
  return compiler.is_interpreted() ? 32 : 1;
}

/// What writes an overload's two kernels: one for its code size, and a loop that is run.
struct Generators {
  Generator* sized = nullptr;
  Generator* loop = nullptr;
};

/// What was learnt of an overload's kernels.
struct Built {
  std::string listing;
  std::string loop_listing;
  std::string digest;
  Counts counts;
};

using Builds = std::map<const Overload*, Built>;

class Builder {
public:
  Builder(Generators generators, const xe::Compiler& compiler, device::Variant variant)
      : generators_(generators), compiler_(compiler), variant_(std::move(variant)) {
    variant_.options.accuracy = Accuracy::la; // Each overload names its own tier.
    if (!compiler.is_interpreted()) {
      generators_.loop = nullptr;
    }
  }

  /// With `count` overloads in each module.
  [[nodiscard]] Builds build(Overloads overloads, std::size_t count) const {
    std::vector<Builds> modules((overloads.size() + count - 1) / count);
    parallel_for(modules.size(), [&](std::size_t i) {
      const Overloads rest = overloads.subspan(i * count);
      modules[i] = build_module(rest.first(std::min(count, rest.size())));
    });
    Builds builds;
    for (Builds& module : modules) {
      builds.merge(module);
    }
    return builds;
  }

private:
  static std::string sized_name(std::size_t i) { return fmt::format("sized{}", i); }
  static std::string loop_name(std::size_t i) { return fmt::format("loop{}", i); }

  [[nodiscard]] std::string source_of(Overloads overloads) const {
    std::string source(device::source_prelude);
    for (std::size_t i = 0; i < overloads.size(); ++i) {
      source += generators_.sized(*overloads[i], sized_name(i));
      if (generators_.loop != nullptr) {
        source += generators_.loop(*overloads[i], loop_name(i));
      }
    }
    return source;
  }

  [[nodiscard]] Builds build_module(Overloads overloads) const {
    const device::Module module = counted_module(source_of(overloads), variant_);
    const std::map<std::string, std::string> digests = kernel_digests(module);
    xe::Compiled compiled =
        compiler_.compile(module.contents, module.build_options + addressing_option(compiler_));
    Builds builds;
    for (std::size_t i = 0; i < overloads.size(); ++i) {
      Built& built = builds[overloads[i]];
      naming_errors(fmt::format("{} on {}", overloads[i]->symbol, compiler_.gpu()), [&] {
        built.digest = digests.at(sized_name(i));
        built.listing = std::move(compiled.listings[sized_name(i)]);
        built.counts.size = code_size(built.listing);
        if (generators_.loop != nullptr) {
          built.loop_listing = std::move(compiled.listings[loop_name(i)]);
          const xe::Interpreter interpreter(
              {{{loop_name(i), built.loop_listing}}, compiled.binary});
          for (const Inputs inputs : all_inputs) {
            built.counts.executed[inputs] =
                count_round(interpreter, loop_name(i), *overloads[i], inputs);
          }
        }
      });
    }
    return builds;
  }

  Generators generators_;
  const xe::Compiler& compiler_;
  device::Variant variant_;
};

/// The kernels without a call, which are built once for each signature.
class Baselines {
public:
  Baselines(Overloads overloads, const xe::Compiler& compiler, const device::Variant& variant) {
    std::vector<const Overload*> chosen;
    for (const Overload* overload : overloads) {
      if (examples_.try_emplace(signature(*overload), overload).second) {
        chosen.push_back(overload);
      }
    }
    builds_ = Builder({baseline_kernel, loop_baseline}, compiler, variant)
                  .build(chosen, in_module(compiler));
  }

  [[nodiscard]] Counts subtract(const Overload& overload, Counts counts) const {
    Counts baseline = builds_.at(examples_.at(signature(overload))).counts;
    baseline.size.instructions += baseline_shortfall(overload);
    for (const auto figure :
         {&CodeSize::instructions, &CodeSize::branches, &CodeSize::messages, &CodeSize::doubles,
          &CodeSize::transcendental, &CodeSize::registers}) {
      counts.size.*figure = std::max(0, counts.size.*figure - baseline.size.*figure);
    }
    for (auto& [inputs, executed] : counts.executed) {
      executed = executed - baseline.executed.at(inputs);
      if (executed.total() < 0) {
        executed = {}; // The builtin is a constant, and the compiler has removed the whole loop.
      }
    }
    return counts;
  }

private:
  static std::string signature(const Overload& overload) { return baseline_kernel(overload, ""); }

  std::map<std::string, const Overload*> examples_;
  Builds builds_;
};

/// One side's builtins, less the baselines. No count depends on what else is measured: a module's
/// tables share one buffer, and a table's place there can cost an instruction, so any builtin that
/// turns out to read memory is built again alone.
Builds build_side(Overloads overloads, const Baselines& baselines, const xe::Compiler& compiler,
                  const device::Variant& variant) {
  const Builder builder({cost_kernel, loop_kernel}, compiler, variant);
  Builds together = builder.build(overloads, in_module(compiler));
  std::vector<const Overload*> readers;
  for (const auto& [overload, built] : together) {
    if (std::min(overloads.size(), in_module(compiler)) > 1 &&
        baselines.subtract(*overload, built.counts).size.messages > 0) {
      readers.push_back(overload);
    }
  }
  Builds builds = builder.build(readers, 1);
  builds.merge(together);
  for (auto& [overload, built] : builds) {
    built.counts = baselines.subtract(*overload, built.counts);
  }
  return builds;
}

void keep_assembly(const Builds& builds, const std::filesystem::path& folder,
                   std::string_view suffix) {
  std::filesystem::create_directories(folder);
  for (const auto& [overload, built] : builds) {
    const std::string_view name = overload->symbol.substr(catalogue::legacy_prefix.size());
    write_file(folder / fmt::format("{}.{}.asm", name, suffix), built.listing);
    if (!built.loop_listing.empty()) {
      write_file(folder / fmt::format("{}.{}.loop.asm", name, suffix), built.loop_listing);
    }
  }
}

/// The overloads, and the default tier of each.
std::vector<const Overload*> with_default_tiers(std::vector<const Overload*> overloads) {
  for (std::size_t i = 0; i < overloads.size(); ++i) {
    const Overload* la = find_tier(*overloads[i], Accuracy::la);
    if (la != nullptr && std::ranges::count(overloads, la) == 0) {
      overloads.push_back(la);
    }
  }
  return overloads;
}

} // namespace

std::vector<CodeSize> compile_calls(Overloads overloads, const xe::Compiler& compiler,
                                    const device::Variant& variant) {
  const Builds builds = Builder({cost_kernel}, compiler, variant).build(overloads, 48);
  std::vector<CodeSize> sizes;
  for (const Overload* overload : overloads) {
    sizes.push_back(builds.at(overload).counts.size);
  }
  return sizes;
}

std::vector<Cost> measure_costs(Overloads overloads, const xe::Compiler& compiler,
                                const CostOptions& options) {
  std::vector<const Overload*> asked(overloads.begin(), overloads.end());
  std::erase_if(asked, [&](const Overload* overload) {
    return !compiler.has_f64() && device::uses(*overload, catalogue::Scalar::f64);
  });
  const std::vector<const Overload*> needed = with_default_tiers(asked);
  std::vector<const Overload*> standard = needed;
  std::erase_if(standard, [&](const Overload* overload) {
    return !options.with_driver || !device::is_standard(*overload);
  });

  const device::Variant linked = {options.options, false, options.driver_options};
  const device::Variant unlinked = {options.options, true, options.driver_options};
  const Baselines baselines(asked, compiler, unlinked);
  const Builds ours = build_side(needed, baselines, compiler, linked);
  const Builds driver = build_side(standard, baselines, compiler, unlinked);
  if (!options.assembly_folder.empty()) {
    keep_assembly(ours, options.assembly_folder, compiler.gpu());
    keep_assembly(driver, options.assembly_folder, compiler.gpu() + ".driver");
  }

  std::vector<Cost> costs;
  for (const Overload* overload : asked) {
    const Built& own = ours.at(overload);
    Cost& cost = costs.emplace_back(Cost{.overload = overload,
                                         .gpu = compiler.gpu(),
                                         .relaxed = options.options.relaxed,
                                         .ours = own.counts,
                                         .digest = own.digest});
    const Overload* la = find_tier(*overload, Accuracy::la);
    if (driver.contains(la)) {
      cost.driver = driver.at(la).counts;
    }
    if (la != nullptr && la != overload) {
      cost.la = ours.at(la).counts;
      cost.same_as_la = bare_code(ours.at(la).listing) == bare_code(own.listing);
    }
  }
  return costs;
}

} // namespace bif::measure
