// Whole files in and out. Everywhere here, the path `-` means standard input or output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace bif {

inline constexpr std::size_t max_file_size = std::size_t{1} << 30;

/// How a message names an input: its path, or "standard input".
std::string input_name(const std::filesystem::path& path);

/// Refuses anything longer than `limit` bytes. `check_start` sees the first block of a long file,
/// and may throw to spare reading the rest.
std::string read_file(const std::filesystem::path& path, std::size_t limit = max_file_size,
                      const std::function<void(std::string_view)>& check_start = {});

/// All or nothing: on any failure an existing file keeps its contents.
void write_file(const std::filesystem::path& path, std::string_view contents);
void write_file(const std::filesystem::path& path, std::span<const std::uint32_t> words);

/// A new private folder, removed with everything in it on destruction.
class TemporaryFolder {
public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
  std::filesystem::path path_;
};

/// The folder that holds the running program.
std::filesystem::path program_folder();

} // namespace bif
