// The whole programs that are measured: their sources, and work for them to do.
#pragma once

#include "tools/verify/measure/job.h"

namespace bif::measure {

/// A large job takes milliseconds or more, and a small one is little but a launch.
enum class Scale { small, large_for_cpu, large_for_gpu };

struct Example {
  std::string name;
  std::string source;
  std::string kernel;
  Job (*job)(Scale) = nullptr;
  bool uses_double = false;
  bool is_chaotic = false; ///< A rounding can change some outputs altogether.
};

/// Each entry may be a list with commas. No entry means all. Throws on an unknown name.
std::vector<Example> select_examples(std::span<const std::string> lists);

/// For the kernel `render`: a picture of size * size pixels.
Job mandelbulb_job(unsigned size);

} // namespace bif::measure
