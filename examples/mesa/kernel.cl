// Mesa compiles this itself, and looks each function up in the library.
kernel void example(global float4* values) {
  const float4 x = values[get_global_id(0)];
  values[get_global_id(0)] = (float4)(sin(x.xy), log(x.z), tgamma(x.w));
}
