// Marks that device code leaves for the build's passes. Clang's floating-point pragmas carry them,
// because those put a flag on each instruction that survives inlining. A mark must open its block,
// and holds to the block's end.
#pragma once

/// A driver may fuse or reorder this block's sums and products, so codegen/passes/harden.cpp need
/// not spend instructions to prevent it. Say beside the mark why the bound still holds.
#define BIF_ALLOW_REWRITING _Pragma("clang fp contract(fast)")

/// codegen/passes/spirv.cpp turns this block's `1 / sqrt(x)` into the instruction `rsqrt`, for
/// which LLVM has no intrinsic.
#define BIF_FUSE_INTO_RSQRT _Pragma("clang fp reciprocal(on)")
