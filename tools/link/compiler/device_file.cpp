#include "tools/link/compiler/device_file.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"

#include <algorithm>
#include <map>

namespace bif {
namespace {

using Strings = std::vector<std::string>;

/// The words of each `KEY=VALUE` or `KEY="VALUE"` line.
std::map<std::string, Strings> read_fields(const std::filesystem::path& path) {
  std::string text = read_file(path, std::size_t{1} << 20);
  text.erase(0, text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  std::map<std::string, Strings> fields;
  for (const std::string& line : split_words(text, "\r\n")) {
    if (const std::size_t equals = line.find('='); equals != std::string::npos) {
      const Strings key = split_words(line.substr(0, equals));
      fields[key.size() == 1 ? key.front() : ""] = split_words(line.substr(equals + 1), "\" \t");
    }
  }
  return fields;
}

/// The file names no OpenCL C 3.0 features. Some follow from what it does say; the rest stay on.
Extensions with_features(const Strings& names, bool has_images) {
  Extensions device = {names};
  const std::map<std::string, bool> stated = {
      {"__opencl_c_images", has_images},
      {"__opencl_c_read_write_images", has_images},
      {"__opencl_c_fp64", device.has("cl_khr_fp64")},
      {"__opencl_c_3d_image_writes", device.has("cl_khr_3d_image_writes")}};
  for (const std::string& name : generic_extensions().names) {
    if (name.starts_with("__opencl_c_") && (!stated.contains(name) || stated.at(name))) {
      device.names.push_back(name);
    }
  }
  return device;
}

/// From the words of `OpenCL 3.0 NEO`.
std::optional<unsigned> opencl_version(const Strings& words) {
  const Strings parts = split(words.size() > 1 ? words[1] : "", ".");
  const auto major = parse_number<unsigned>(parts.front());
  const auto minor = parse_number<unsigned>(parts.back());
  return major && minor ? std::optional(*major * 100 + *minor * 10) : std::nullopt;
}

} // namespace

void apply_device_file(const std::filesystem::path& path, CompileOptions& options) {
  std::map<std::string, Strings> fields = read_fields(path);
  const Strings& bits = fields["CL_DEVICE_ADDRESS_BITS"];
  if (bits != Strings{"32"} && bits != Strings{"64"}) {
    throw Error("{}: CL_DEVICE_ADDRESS_BITS must be 32 or 64", path.string());
  }
  options.address_bits = std::stoul(bits[0]);
  options.extensions = with_features(fields["CL_DEVICE_EXTENSIONS"],
                                     fields["CL_DEVICE_IMAGE_SUPPORT"] == Strings{"1"});
  if (const auto version = opencl_version(fields["CL_DEVICE_VERSION"])) {
    options.extensions->opencl_version = *version;
  }

  constexpr std::string_view prefix = "SPIR-V_";
  std::string highest;
  for (const std::string& language : fields["CL_DEVICE_IL_VERSION"]) {
    if (language.starts_with(prefix)) {
      highest = std::max(highest, language.substr(prefix.size()));
    }
  }
  if (!highest.empty()) {
    options.max_spirv_version = std::min(options.max_spirv_version, highest);
  }
}

} // namespace bif
