// The steps between clang's bitcode and what the library ships.
#pragma once

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace bif::passes {

/// What a module is tuned for. It is right on either.
enum class Machine { gpu, cpu };

/// What a driver may do to arithmetic: fuse a product into a sum, or also reorder.
enum class Threat { contraction, reassociation };

/// Rewrites the arithmetic that is open to `worst`, so that it is not.
void harden(llvm::Function& function, Machine machine, Threat worst);

/// Gives each function that has an fma a second body, for a driver that splits it. Like the next
/// step it is for SPIR-V only, and no optimiser of ours may follow it.
void allow_for_split_fma(llvm::Module& module);

/// Writes arithmetic in a form that IGC's fast-math options do not reach.
void hide_from_fast_math(llvm::Module& module);

/// Lets a CPU runtime skip each [[unlikely]] path when no lane takes it. It is for SPIR-V only.
void mark_rare_paths(llvm::Function& function);

/// Replaces a unit's builtins with vector code for their forms of 8 and 16 lanes, where it can.
void keep_only_wide_forms(llvm::Module& module);

/// Runs a pipeline of LLVM's passes. The default is -O2 up to where it would vectorise.
void optimise(llvm::Module& module, const char* pipeline = "thinlto-pre-link<O2>");

/// Gives the approximate instructions the names that they have in SPIR-V.
void lower_approximations(llvm::Module& module);

/// Rewrites what the SPIR-V translator would get wrong or make slow.
void prepare_for_spirv(llvm::Module& module);

/// Adds the host build's `bif_batch_<symbol>` loops; see tools/device/host/model.h.
void add_batches(llvm::Module& module);

} // namespace bif::passes
