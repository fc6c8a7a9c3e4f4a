// What a path really names, and whether writing there would do harm.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace bif {

using Paths = std::vector<std::filesystem::path>;

/// Where the symbolic links lead, even if nothing is there yet. It stops at an open descriptor.
std::filesystem::path follow_links(const std::filesystem::path& path);

/// The open descriptor that a path names, as `-`, `/dev/stdout` and `/dev/fd/3` do.
std::optional<int> input_descriptor(const std::filesystem::path& path);
std::optional<int> output_descriptor(const std::filesystem::path& path);

/// How a message names an output: its path, or "standard output".
std::string output_name(const std::filesystem::path& path);

bool is_standard_output(const std::filesystem::path& path);

/// Whether two outputs are one file or one pipe, under whatever names.
bool same_output(const std::filesystem::path& one, const std::filesystem::path& other);

/// Throws if the path is a folder, lies in no folder that can be written, or is read-only. A file
/// that nobody has permission to write is read-only for root too.
void require_writable(const std::filesystem::path& path);

/// Makes the folder and its parents, unless it is there.
void make_folder(const std::filesystem::path& path);

/// Throws unless each output is writable, and is neither an input nor another output. An empty path
/// stands for an option that was not given. A command calls this before it starts its work.
void check_outputs(const Paths& outputs, const Paths& inputs = {});

} // namespace bif
