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

/// Makes each function right under every math option of a driver. It is for SPIR-V only, and no
/// optimiser of ours may follow it.
void protect_from_options(llvm::Module& module, Machine machine);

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
