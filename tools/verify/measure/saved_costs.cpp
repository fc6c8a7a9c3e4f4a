#include "tools/verify/measure/saved_costs.h"

#include "tools/core/support/error.h"
#include "tools/core/support/files.h"
#include "tools/core/support/text.h"
#include "tools/verify/measure/selection.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace bif::measure {
namespace {

constexpr std::string_view compiler_label = "compiler\t";
constexpr std::string_view header =
    "function\ttype\ttier\tgpu\tvariant\tordinary\twide\tcode size\tSPIR-V";
constexpr std::size_t key_cells = 5;

constexpr std::string_view version_1_header = "function\ttype\ttier\tgpu\tvariant\tinstructions";

constexpr std::string_view not_saved = "this is not a line that `bif cost --save` writes";

double parse_figure(const std::string& cell) {
  const auto figure = parse_number<double>(cell);
  if (!figure || !std::isfinite(*figure)) {
    throw Error("{}: '{}' is not a count", not_saved, cell);
  }
  return *figure;
}

void add_row(SavedCosts& saved, const std::string& line) {
  const std::vector<std::string> cells = split(line, "\t");
  if (cells.size() != split(saved.is_version_1 ? version_1_header : header, "\t").size()) {
    throw Error("{}", not_saved);
  }
  SavedRow& row = saved.rows[fmt::to_string(fmt::join(std::span(cells).first(key_cells), " "))];
  if (saved.is_version_1) {
    row.figures.back() = parse_figure(cells.back());
    return;
  }
  for (std::size_t i = 0; i < row.figures.size(); ++i) {
    row.figures.at(i) = parse_figure(cells[key_cells + i]);
  }
  row.digest = cells.back();
}

/// An editor may have put a byte order mark before it.
SavedCosts from_first_line(const std::string& line) {
  if (line.ends_with(version_1_header)) {
    return {true, std::string(version_1_compiler)};
  }
  const std::size_t label = line.find(compiler_label);
  if (label == std::string::npos) {
    throw Error("{}", not_saved);
  }
  return {false, line.substr(label + compiler_label.size())};
}

} // namespace

std::string key_of(const Cost& cost) {
  return fmt::format("{} {} {} {} {}", cost.overload->function->name,
                     name(subject_of(*cost.overload).scalar), name_of(cost.overload->accuracy),
                     cost.gpu, cost.relaxed ? "relaxed" : "precise");
}

SavedRow row_of(const Cost& cost) {
  SavedRow row = {.digest = cost.digest};
  for (const auto& [inputs, executed] : cost.ours.executed) {
    row.figures.at(static_cast<std::size_t>(inputs)) = in_hundredths(executed.total());
  }
  row.figures.back() = cost.ours.size.instructions;
  return row;
}

std::string saved_table(std::span<const Cost> costs, std::string_view compiler) {
  std::string text = fmt::format("{}{}\n{}\n", compiler_label, compiler, header);
  for (const Cost& cost : costs) {
    const SavedRow row = row_of(cost);
    text += fmt::to_string(fmt::join(split(key_of(cost), " "), "\t"));
    for (const std::optional<double>& figure : row.figures) {
      if (!figure) {
        throw Error("a table needs executed counts, but the interpreter does not run the code for "
                    "{} of {}",
                    cost.gpu, compiler);
      }
      text += fmt::format("\t{}", *figure);
    }
    text += fmt::format("\t{}\n", row.digest);
  }
  return text;
}

SavedCosts read_saved_table(const std::filesystem::path& path) {
  SavedCosts saved;
  int number = 0;
  for (std::string line : split(read_file(path), "\n")) {
    std::erase(line, '\r');
    naming_errors(fmt::format("{}:{}", input_name(path), ++number), [&] {
      if (number == 1) {
        saved = from_first_line(line);
      } else if (!line.empty() && line != header) {
        add_row(saved, line);
      }
    });
  }
  return saved;
}

} // namespace bif::measure
