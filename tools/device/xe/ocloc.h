// Intel's offline compiler, which needs no GPU.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace bif::xe {

/// Battlemage, an Xe2 GPU.
inline constexpr std::string_view usual_gpu = "bmg";

/// What the compiler makes of a module.
struct Compiled {
  std::map<std::string, std::string> listings; ///< Each kernel's assembly, by its name.
  std::string binary;
};

/// One ocloc, set to one GPU.
class Compiler {
public:
  /// `gpu` is any one device that this ocloc knows, or empty for the usual one. An empty `ocloc`
  /// means the one that BIF_OCLOC names, else the one that `ci/test` set up for this build, else
  /// the one on PATH.
  explicit Compiler(std::string_view gpu = {}, const std::filesystem::path& ocloc = {});

  [[nodiscard]] const std::string& gpu() const { return gpu_; }
  /// Such as `IGC 2.40.14, ocloc 26.27.039122`.
  [[nodiscard]] const std::string& version() const { return version_; }
  [[nodiscard]] bool has_f64() const { return has_f64_; }
  /// Whether the interpreter runs this compiler's code for this GPU.
  [[nodiscard]] bool is_interpreted() const { return is_interpreted_; }

  /// Throws with the compiler's log. Any thread may call it.
  [[nodiscard]] Compiled compile(std::string_view spirv, const std::string& options) const;

private:
  std::string program_;
  std::string gpu_;
  std::string version_;
  bool has_f64_ = false;
  bool is_interpreted_ = false;
};

} // namespace bif::xe
