// The Mandelbulb, ray-marched. This is ordinary OpenCL C: nothing in it knows about BiF.

#define POWER 8.0f
#define ITERATIONS 9
#define BOUND 1.2f // The radius of a sphere that holds the bulb.

typedef struct {
  float distance; // No part of the bulb is nearer.
  float trap;     // How near the orbit came to the origin.
  float band;     // How near it came to the equator's plane.
} Sample;

// Iterates z -> z^8 + c, where the power multiplies both spherical angles.
Sample sample_bulb(float3 c) {
  float3 z = c;
  float radius = length(z);
  float slope = 1.0f;
  Sample sample = {0.0f, radius, fabs(z.z)};
  for (int i = 0; i < ITERATIONS && radius < 2.0f; ++i) {
    const float polar = POWER * atan2(length(z.xy), z.z);
    const float azimuth = POWER * atan2(z.y, z.x);
    const float growth = pow(radius, POWER - 1.0f);
    float cosine;
    const float sine = sincos(polar, &cosine);
    slope = POWER * growth * slope + 1.0f;
    z = growth * radius * (float3)(sine * cos(azimuth), sine * sin(azimuth), cosine) + c;
    radius = length(z);
    sample.trap = fmin(sample.trap, radius);
    sample.band = fmin(sample.band, fabs(z.z));
  }
  sample.distance = 0.5f * log(radius) * radius / slope;
  return sample;
}

float distance_to_bulb(float3 point) {
  return sample_bulb(point).distance;
}

// How far along the ray the bulb is, or -1. `nearest` gets the closest approach.
float march(float3 eye, float3 ray, float pixel, float* nearest) {
  const float middle = -dot(eye, ray);
  const float reach = BOUND * BOUND - dot(eye, eye) + middle * middle;
  *nearest = BOUND;
  if (reach <= 0.0f) {
    return -1.0f;
  }
  float t = middle - sqrt(reach);
  for (int i = 0; i < 160 && t < middle + sqrt(reach); ++i) {
    const float distance = distance_to_bulb(eye + t * ray);
    if (distance < 0.4f * pixel * t) {
      return t;
    }
    *nearest = fmin(*nearest, distance);
    t += distance;
  }
  return -1.0f;
}

// The gradient, from the corners of a tetrahedron.
float3 normal_at(float3 point, float step) {
  float3 sum = 0.0f;
  for (int i = 0; i < 4; ++i) {
    const float x = i & 1 ? 1.0f : -1.0f;
    const float y = i & 2 ? 1.0f : -1.0f;
    const float3 corner = (float3)(x, y, x * y);
    sum += corner * distance_to_bulb(point + step * corner);
  }
  return normalize(sum);
}

// 1 in full light. A ray that passes close to the bulb is in its half shadow.
float light_towards(float3 point, float3 direction) {
  float light = 1.0f;
  float t = 0.01f;
  for (int i = 0; i < 40 && light > 0.01f && t < 1.0f; ++i) {
    const float distance = distance_to_bulb(point + t * direction);
    light = fmin(light, 12.0f * distance / t);
    t += clamp(distance, 0.008f, 0.1f);
  }
  return smoothstep(0.0f, 1.0f, light);
}

// 1 in the open, and less in a crevice.
float openness(float3 point, float3 normal) {
  float sum = 0.0f;
  for (float height = 0.01f; height < 0.1f; height *= 2.0f) {
    sum += clamp(1.8f * distance_to_bulb(point + height * normal) / height, 0.0f, 1.0f);
  }
  return 0.25f * sum;
}

float3 shade(float3 point, float3 ray, float step) {
  const Sample sample = sample_bulb(point);
  const float3 normal = normal_at(point, step);
  const float3 sun = normalize((float3)(0.75f, -0.35f, 0.75f));

  float3 surface = mix((float3)(0.02f, 0.16f, 0.24f), (float3)(0.80f, 0.33f, 0.06f),
                       smoothstep(0.70f, 0.92f, sample.trap));
  surface = mix(surface, (float3)(0.85f, 0.72f, 0.50f), smoothstep(0.92f, 1.12f, sample.trap));
  surface *= 0.65f + 0.35f * cbrt(fmin(4.0f * sample.band, 1.0f));

  const float open = openness(point, normal);
  const float lit = fmax(dot(normal, sun), 0.0f) * light_towards(point + step * normal, sun);
  const float gloss = pow(fmax(dot(normal, normalize(sun - ray)), 1e-3f), 40.0f);
  const float rim = exp(4.0f * fmin(dot(normal, ray), 0.0f));
  const float3 sky = (float3)(0.30f, 0.45f, 0.75f) * open * open;
  return lit * (float3)(2.2f, 1.95f, 1.6f) * (surface + 0.4f * gloss) +
         sky * (surface * (0.8f + 0.4f * normal.z) + 0.35f * rim);
}

// Writes red, green and blue, from 0 to 1, for each of size * size pixels.
kernel void render(global float* colours, uint size) {
  const uint pixel = get_global_id(0);
  const float2 screen = ((float2)(pixel % size, pixel / size) + 0.5f) / size - 0.5f;
  const float view = 2.0f * atan(0.41f); // The field of view, in radians.

  const float3 eye = (float3)(1.2f, -2.7f, 1.6f);
  const float3 ahead = normalize(-eye);
  const float3 right = normalize(cross(ahead, (float3)(0.0f, 0.0f, 1.0f)));
  const float3 ray = normalize(ahead + view * (screen.x * right + screen.y * cross(ahead, right)));

  float nearest;
  const float t = march(eye, ray, view / size, &nearest);
  float3 colour = (float3)(0.010f, 0.018f, 0.040f) * exp(-3.0f * dot(screen, screen)) +
                  (float3)(0.03f, 0.06f, 0.12f) * exp(-60.0f * nearest);
  if (t > 0.0f) {
    colour = shade(eye + t * ray, ray, 0.5f * t * view / size);
  }
  vstore3(pow(1.0f - exp(-colour) + 1e-6f, (float3)(1.0f / 2.2f)), pixel, colours);
}
