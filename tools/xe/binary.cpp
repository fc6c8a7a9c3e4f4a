#include "tools/xe/binary.h"

#include "tools/support/error.h"

#include <elf.h>
#include <yaml-cpp/yaml.h>

#include <cstring>
#include <span>

namespace bif::xe {
namespace {

std::string_view part_of(std::string_view file, std::size_t offset, std::size_t size) {
  if (offset > file.size() || size > file.size() - offset) {
    throw Error("the compiler's binary is cut short");
  }
  return file.substr(offset, size);
}

template <class Header>
Header header_at(std::string_view file, std::size_t offset) {
  Header header;
  std::memcpy(&header, part_of(file, offset, sizeof header).data(), sizeof header);
  return header;
}

/// A section of zeros takes no room in the file.
std::map<std::string, std::string> sections_of(std::string_view file) {
  const auto elf = header_at<Elf64_Ehdr>(file, 0);
  const auto section = [&](std::size_t index) {
    return header_at<Elf64_Shdr>(file, elf.e_shoff + index * elf.e_shentsize);
  };
  const auto contents = [&](const Elf64_Shdr& header) {
    return header.sh_type == SHT_NOBITS
               ? std::string(header.sh_size, '\0')
               : std::string(part_of(file, header.sh_offset, header.sh_size));
  };
  const std::string names = contents(section(elf.e_shstrndx));
  std::map<std::string, std::string> sections;
  for (std::size_t i = 0; i < elf.e_shnum; ++i) {
    sections[&names.at(section(i).sh_name)] = contents(section(i));
  }
  return sections;
}

std::vector<std::byte> bytes_of(const std::string& text) {
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

Layout layout_of(const YAML::Node& kernel) {
  const auto size = [](const YAML::Node& node) { return node.as<std::size_t>(0); };
  const YAML::Node environment = kernel["execution_env"];
  Layout layout = {.lanes = environment["simd_size"].as<int>(),
                   .fields = {},
                   .inline_size = size(environment["inline_data_payload_size"]),
                   .local_size = size(environment["slm_size"])};
  for (const YAML::Node& field : kernel["payload_arguments"]) {
    layout.fields.push_back({field["arg_type"].as<std::string>(), size(field["offset"]),
                             size(field["size"]), size(field["arg_index"]),
                             size(field["source_offset"]), field["addrmode"].as<std::string>("")});
  }
  for (const YAML::Node& field : kernel["per_thread_payload_arguments"]) {
    layout.local_id_size += size(field["size"]);
  }
  for (const YAML::Node& buffer : kernel["per_thread_memory_buffers"]) {
    layout.scratch_size += size(buffer["size"]);
  }
  return layout;
}

} // namespace

std::map<std::string, std::size_t> code_sizes(std::string_view file) {
  std::map<std::string, std::string> sections = sections_of(file);
  const std::string& symbols = sections[".symtab"];
  std::map<std::string, std::size_t> sizes;
  for (std::size_t offset = 0; offset < symbols.size(); offset += sizeof(Elf64_Sym)) {
    if (const auto symbol = header_at<Elf64_Sym>(symbols, offset);
        ELF64_ST_TYPE(symbol.st_info) == STT_FUNC) {
      sizes[&sections[".strtab"].at(symbol.st_name)] = symbol.st_size;
    }
  }
  return sizes;
}

Binary parse_binary(std::string_view file) {
  std::map<std::string, std::string> sections = sections_of(file);
  if (!sections.contains(".ze_info")) {
    throw Error("the compiler's binary does not describe its kernels, as that of IGC 2.x does");
  }
  if (sections.contains(".rel.data.const") || sections.contains(".rel.data.global")) {
    throw Error("the module's data hold addresses, which the interpreter does not relocate");
  }
  Binary binary = {.layouts = {},
                   .constants = bytes_of(sections[".data.const"] + sections[".bss.const"]),
                   .globals = bytes_of(sections[".data.global"] + sections[".bss.global"])};
  try {
    const YAML::Node description = YAML::Load(sections[".ze_info"]);
    for (const YAML::Node& kernel : description["kernels"]) {
      binary.layouts[kernel["name"].as<std::string>()] = layout_of(kernel);
    }
  } catch (const YAML::Exception& error) {
    throw Error("the compiler's description of its kernels cannot be read: {}", error.what());
  }
  return binary;
}

} // namespace bif::xe
