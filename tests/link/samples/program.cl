// Several kernels that between them use a helper, pointers, vectors, an import and a primitive.
float __imf_exp2f(float);

float decay(float x) {
  return exp(-x);
}

float3 turn(float3 p) {
  return p.yzx;
}

kernel void scalar(global float* values) {
  const size_t i = get_global_id(0);
  int exponent;
  const float fraction = frexp(values[i], &exponent);
  values[i] = decay(fraction) + log(values[i]) + exponent + __imf_exp2f(floor(values[i]));
}

kernel void vector(global float4* values, global half* halves, global double* wide) {
  const size_t i = get_global_id(0);
  values[i] = pow(values[i], vload_half4(i, halves)) / sqrt(values[i]);
  values[i].xyz = turn(values[i].xyz);
  vstore_half_rtz(values[i].x, i, halves);
  wide[i] = modf(wide[i], wide + 1);
}
