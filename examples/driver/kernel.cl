// No driver has __imf_j0f, so this builds only once it is linked.
float __imf_j0f(float x);

kernel void example(global float4* values) {
  const float4 x = values[get_global_id(0)];
  values[get_global_id(0)] = (float4)(sin(x.xy), log(x.z), __imf_j0f(x.w));
}
