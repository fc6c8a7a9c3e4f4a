// Calls the library three ways: by an overloaded name, by tier, and by an IMF name.
#include <bif/builtins.h>

kernel void example(global float4* values) {
  const float4 x = values[get_global_id(0)];
  values[get_global_id(0)] = (float4)(SPIRV_OCL_BUILTIN(sin, _v2f32, )(x.xy),
                                      SPIRV_OCL_BUILTIN(log_ha, _f32, )(x.z), __imf_j0f(x.w));
}
