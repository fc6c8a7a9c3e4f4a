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
      fields[line.substr(0, equals)] = split_words(line.substr(equals + 1), "\" ");
    }
  }
  return fields;
}

/// The file names no OpenCL C 3.0 features. Some follow from what it does say; the rest stay on.
Strings with_features(const Strings& extensions, bool has_images) {
  Strings all = {"__opencl_c_atomic_order_acq_rel",
                 "__opencl_c_atomic_order_seq_cst",
                 "__opencl_c_device_enqueue",
                 "__opencl_c_generic_address_space",
                 "__opencl_c_pipes",
                 "__opencl_c_program_scope_global_variables",
                 "__opencl_c_subgroups"};
  if (has_images) {
    all.insert(all.end(), {"__opencl_c_images", "__opencl_c_read_write_images"});
  }
  for (const std::string& extension : extensions) {
    if (extension == "cl_khr_fp64" || extension == "cl_khr_3d_image_writes") {
      all.push_back("__opencl_c_" + extension.substr(std::string_view("cl_khr_").size()));
    }
    all.push_back(extension);
  }
  return all;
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
