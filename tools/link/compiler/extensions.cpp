#include "tools/link/compiler/extensions.h"

#include "intel_declarations.h"
#include "tools/core/support/text.h"

#include <algorithm>

namespace bif {
namespace {

using Strings = std::vector<std::string>;

constexpr std::string_view of_both = R"(
  cl_khr_3d_image_writes cl_khr_byte_addressable_store cl_khr_depth_images cl_khr_extended_bit_ops
  cl_khr_fp16 cl_khr_fp64 cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics
  cl_khr_int64_base_atomics cl_khr_int64_extended_atomics cl_khr_integer_dot_product
  cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics cl_khr_mipmap_image
  cl_khr_mipmap_image_writes cl_khr_subgroup_ballot cl_khr_subgroup_clustered_reduce
  cl_khr_subgroup_extended_types cl_khr_subgroup_non_uniform_arithmetic
  cl_khr_subgroup_non_uniform_vote cl_khr_subgroup_shuffle cl_khr_subgroup_shuffle_relative
  cl_khr_subgroups cl_ext_float_atomics
  cl_intel_required_subgroup_size cl_intel_subgroups cl_intel_subgroups_short

  __opencl_c_3d_image_writes __opencl_c_atomic_order_acq_rel __opencl_c_atomic_order_seq_cst
  __opencl_c_atomic_scope_all_devices __opencl_c_atomic_scope_device __opencl_c_fp64
  __opencl_c_generic_address_space __opencl_c_images __opencl_c_int64
  __opencl_c_integer_dot_product_input_4x8bit __opencl_c_integer_dot_product_input_4x8bit_packed
  __opencl_c_program_scope_global_variables __opencl_c_read_write_images __opencl_c_subgroups
  __opencl_c_work_group_collective_functions
  __opencl_c_ext_fp16_global_atomic_load_store __opencl_c_ext_fp16_local_atomic_load_store
  __opencl_c_ext_fp16_global_atomic_min_max __opencl_c_ext_fp16_local_atomic_min_max
  __opencl_c_ext_fp32_global_atomic_add __opencl_c_ext_fp32_local_atomic_add
  __opencl_c_ext_fp32_global_atomic_min_max __opencl_c_ext_fp32_local_atomic_min_max
  __opencl_c_ext_fp64_global_atomic_add __opencl_c_ext_fp64_local_atomic_add
  __opencl_c_ext_fp64_global_atomic_min_max __opencl_c_ext_fp64_local_atomic_min_max

  __cl_clang_bitfields __cl_clang_function_pointers __cl_clang_non_portable_kernel_param_types
  __cl_clang_variadic_functions)";

constexpr std::string_view only_generic = R"(
  cl_clang_storage_class_specifiers cl_intel_device_side_avc_motion_estimation
  cl_khr_gl_msaa_sharing cl_khr_kernel_clock cl_khr_srgb_image_writes cl_khr_subgroup_rotate

  __opencl_c_device_enqueue __opencl_c_pipes __opencl_c_ext_image_raw10_raw12
  __opencl_c_ext_fp16_global_atomic_add __opencl_c_ext_fp16_local_atomic_add
  __opencl_c_kernel_clock_scope_device __opencl_c_kernel_clock_scope_sub_group
  __opencl_c_kernel_clock_scope_work_group)";

/// cl_intel_subgroup_extended_block_read is left out. Khronos has no specification of its
/// functions, so they are not declared, and source that asks for it must take its other path.
constexpr std::string_view only_intel_gpu = R"(
  cl_intel_accelerator cl_intel_bfloat16_conversions cl_intel_command_queue_families
  cl_intel_create_buffer_with_properties cl_intel_device_attribute_query cl_intel_driver_diagnostics
  cl_intel_kernel_allocations_info cl_intel_mem_force_host_memory cl_intel_packed_yuv
  cl_intel_planar_yuv cl_intel_spirv_subgroups cl_intel_split_work_group_barrier
  cl_intel_subgroup_2d_block_io cl_intel_subgroup_buffer_prefetch cl_intel_subgroup_local_block_io
  cl_intel_subgroup_matrix_multiply_accumulate cl_intel_subgroup_matrix_multiply_accumulate_tf32
  cl_intel_subgroups_char cl_intel_subgroups_long cl_intel_unified_shared_memory
  cl_khr_create_command_queue cl_khr_device_uuid cl_khr_expect_assume cl_khr_external_memory
  cl_khr_icd cl_khr_icd_unloadable cl_khr_il_program cl_khr_image2d_from_buffer
  cl_khr_priority_hints cl_khr_spirv_linkonce_odr cl_khr_spirv_no_integer_wrap_decoration
  cl_khr_spirv_queries cl_khr_subgroup_named_barrier cl_khr_suggested_local_work_size
  cl_khr_throttle_hints)";

/// The translator would put some others, such as SPV_KHR_expect_assume, into modules that can do
/// without them.
constexpr std::pair<std::string_view, std::string_view> spirv_forms[] = {
    {"cl_ext_float_atomics", "SPV_EXT_shader_atomic_float_add"},
    {"cl_ext_float_atomics", "SPV_EXT_shader_atomic_float16_add"},
    {"cl_ext_float_atomics", "SPV_EXT_shader_atomic_float_min_max"},
    {"cl_intel_bfloat16_conversions", "SPV_INTEL_bfloat16_conversion"},
    {"cl_intel_device_side_avc_motion_estimation", "SPV_INTEL_device_side_avc_motion_estimation"},
    {"cl_intel_split_work_group_barrier", "SPV_INTEL_split_barrier"},
    {"cl_intel_subgroups", "SPV_INTEL_subgroups"},
    {"cl_khr_extended_bit_ops", "SPV_KHR_bit_instructions"},
    {"cl_khr_integer_dot_product", "SPV_KHR_integer_dot_product"},
    {"cl_khr_kernel_clock", "SPV_KHR_shader_clock"},
    {"cl_khr_subgroup_rotate", "SPV_KHR_subgroup_rotate"}};

Extensions with_those_of_both(std::string_view own) {
  return {split_words(std::string(of_both).append(own))};
}

} // namespace

bool Extensions::has(std::string_view name) const {
  return std::ranges::find(names, name) != names.end();
}

Extensions generic_extensions() {
  return with_those_of_both(only_generic);
}

Extensions intel_gpu_extensions() {
  Extensions gpu = with_those_of_both(only_intel_gpu);
  gpu.takes_inline_assembly = true;
  return gpu;
}

Strings clang_options(const Extensions& extensions) {
  Strings options;
  std::string list = "-cl-ext=-all";
  for (const std::string& name : extensions.names) {
    list += ",+" + name;
    // clang defines only the macros that it knows. A feature's macro depends on the language.
    if (name.starts_with("cl_")) {
      options.push_back("-D" + name);
    }
  }
  options.insert(options.end(), {"-Xclang", list});
  return options;
}

std::string prelude(const Extensions& extensions) {
  // clang's own header defines many macros for every SPIR target, whatever -cl-ext says.
  std::string absent_extensions;
  std::string absent_features;
  for (const std::string& name : generic_extensions().names) {
    if (!extensions.has(name)) {
      (name.starts_with("cl_") ? absent_extensions : absent_features) += "#undef " + name + '\n';
    }
  }
  // In OpenCL C 2.0 the features are not optional.
  return "#pragma clang system_header\n" + absent_extensions + "#if __OPENCL_C_VERSION__ != 200\n" +
         absent_features + "#endif\n#ifndef __OPENCL_VERSION__\n#define __OPENCL_VERSION__ " +
         std::to_string(extensions.opencl_version) + "\n#endif\n" + std::string(intel_declarations);
}

Strings spirv_extensions(const Extensions& extensions) {
  Strings allowed;
  if (extensions.takes_inline_assembly) {
    allowed.emplace_back("SPV_INTEL_inline_assembly");
  }
  for (const auto& [name, form] : spirv_forms) {
    if (extensions.has(name)) {
      allowed.emplace_back(form);
    }
  }
  return allowed;
}

} // namespace bif
