#pragma once

/// Compiles a function for each of the processor's vector widths, and picks one at load time.
#define BIF_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
