name: bif
channels:
  - conda-forge
  - nodefaults
dependencies:
  - llvmdev=19
  - clang=19
  - clangxx=19
  - clang-tools=19
  - compiler-rt=19
  - lld=19
  - llvm-spirv-19
  - llvm-tools-22 # Only for tests: its llc has LLVM's own SPIR-V back end.
  - spirv-tools
  - spirv-headers
  - intel-opencl-rt
  - pocl-cpu
  - gtest
  - mpfr
  - cli11
  - nlohmann_json
  - cmake
  - ninja
  - opencl-headers
  - ocl-icd
  - fmt
  - libpng
  - zlib
  - pkg-config
  - ccache
