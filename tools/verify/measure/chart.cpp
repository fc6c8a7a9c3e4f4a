#include "tools/verify/measure/chart.h"

#include "tools/verify/measure/table.h"
#include "tools/verify/report/svg.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace bif::measure {
namespace {

using report::svg::element;
using report::svg::label;

// In pixels.
constexpr int letter_width = 6;
constexpr int panel_width = 184;
constexpr int gap = 20;
constexpr int top = 104;
constexpr int row_height = 14;

constexpr std::string_view style = R"(<style>
text{font:11px sans-serif;fill:#1f2328}.title{font-size:13px;font-weight:bold}.note{fill:#59636e}
</style>
)";

// The types take these marks in turn. They differ in shape as well as in colour, and the larger are
// hollow so that none hides another.
constexpr std::pair<std::string_view, std::string_view> shapes[] = {
    {"path", R"(d="M0-4.2L4.2 3.2H-4.2Z" fill="none" stroke="#009e73" stroke-width="1.5")"},
    {"circle", R"(r="3" fill="#0072b2")"},
    {"path", R"(d="M-3.5-3.5h7v7h-7Z" fill="none" stroke="#d55e00" stroke-width="1.5")"},
    {"path", R"(d="M0-4.5L4.5 0L0 4.5L-4.5 0Z" fill="none" stroke="#cc79a7" stroke-width="1.5")"}};
static_assert(std::size(shapes) >= charted_types.size());

std::string definitions() {
  std::string marks;
  for (std::size_t type = 0; type < charted_types.size(); ++type) {
    const auto& [tag, look] = shapes[type];
    marks += fmt::format("<{} id=\"{}\" {}/>\n", tag, name(charted_types.at(type)), look);
  }
  return fmt::format("{}<defs>\n{}</defs>\n", style, marks);
}

std::string mark(std::size_t type, double x, int y) {
  return report::svg::mark(name(charted_types.at(type)), x, y);
}

std::string_view type_name(std::size_t type) {
  return traits_of(charted_types.at(type)).opencl_name;
}

/// What fits over a panel, cut between two characters.
std::string shortened(const std::string& words) {
  std::size_t length = 31;
  if (words.size() <= length + 1) {
    return words;
  }
  while (length > 0 && (words[length] & 0xc0) == 0x80) {
    --length;
  }
  return words.substr(0, length) + "…";
}

/// The rows and the axis, which all panels share. Below the functions, each type has a row for its
/// mean.
class Chart {
public:
  explicit Chart(std::span<const Panel> panels) : panels_(panels) {
    for (const Panel& panel : panels) {
      for (std::size_t type = 0; type < charted_types.size(); ++type) {
        for (const auto& [function, ratio] : panel.ratios.at(type)) {
          functions_.insert(function);
          left_ = std::max(left_, 14 + letter_width * static_cast<int>(shortened(function).size()));
          types_.insert(type);
          least_ = std::min(least_, std::log2(ratio));
          most_ = std::max(most_, std::log2(ratio));
        }
      }
    }
  }

  [[nodiscard]] std::string draw() const {
    const int height = bottom() + 24;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
        "\n<title>The driver's builtins over BiF's</title>\n{2}"
        R"(<rect width="{0}" height="{1}" rx="6" fill="#fff"/>)"
        "\n{3}\n{4}",
        width(), height, definitions(), legend(), rows());
    for (std::size_t i = 0; i < panels_.size(); ++i) {
      svg += fmt::format("<g transform=\"translate({})\">\n{}\n{}\n{}</g>\n",
                         left_ + i * (panel_width + gap), heading(panels_[i]), axis(),
                         marks(panels_[i]));
    }
    return svg + "</svg>\n";
  }

private:
  [[nodiscard]] int right() const {
    return left_ + static_cast<int>(panels_.size()) * (panel_width + gap) - gap;
  }
  [[nodiscard]] int width() const { return std::max(right() + 12, 560); }
  [[nodiscard]] int bottom() const {
    return top + row_height * static_cast<int>(functions_.size() + 1 + types_.size());
  }

  /// Within a panel, with room for a mark at either end.
  [[nodiscard]] double x(double ratio) const {
    return report::svg::Scale{least_, most_, 8, panel_width - 16}(std::log2(ratio));
  }

  /// The middles of rows.
  static int y(std::ptrdiff_t row) {
    return top + static_cast<int>(row) * row_height + row_height / 2;
  }
  [[nodiscard]] int function_y(const std::string& function) const {
    return y(std::distance(functions_.begin(), functions_.find(function)));
  }
  [[nodiscard]] int mean_y(std::size_t type) const {
    return y(std::ssize(functions_) + 1 + std::distance(types_.begin(), types_.find(type)));
  }

  [[nodiscard]] std::string legend() const {
    std::string svg = label(12, 22, "The driver's figure over BiF's. Right of 1, BiF takes less.");
    int at = width() - 60 * static_cast<int>(types_.size());
    for (const std::size_t type : types_) {
      svg += mark(type, at, 18) + label(at + 9, 22, type_name(type));
      at += 60;
    }
    return svg;
  }

  [[nodiscard]] std::string rows() const {
    std::string svg;
    const auto add = [&](int middle, std::string_view name, bool is_shaded) {
      if (is_shaded) {
        svg += element("path", {{"d", report::svg::horizontal(middle, left_, right())},
                                {"stroke", "#f0f3f6"},
                                {"stroke-width", fmt::to_string(row_height)},
                                {"stroke-dasharray", fmt::format("{} {}", panel_width, gap)}});
      }
      svg += label(left_ - 6, middle + 4, name, {{"text-anchor", "end"}}) + '\n';
    };
    bool is_odd = false;
    for (const std::string& function : functions_) {
      is_odd = !is_odd;
      add(function_y(function), shortened(function), is_odd);
    }
    for (const std::size_t type : types_) {
      add(mean_y(type), fmt::format("{} mean", type_name(type)), true);
    }
    return svg;
  }

  static std::string heading(const Panel& panel) {
    return label(0, 48, shortened(panel.title), {{"class", "title"}}) +
           label(0, 63, shortened(panel.device), {{"class", "note"}}) +
           label(0, 77, shortened(panel.variant), {{"class", "note"}});
  }

  /// At most seven ticks, at powers of two.
  [[nodiscard]] std::string axis() const {
    const int step = static_cast<int>((most_ - least_) / 7) + 1;
    std::string svg;
    for (int power = static_cast<int>(least_ / step) * step; power <= most_; power += step) {
      const double at = x(std::exp2(power));
      svg += element("path", {{"d", report::svg::vertical(at, top, bottom())},
                              {"stroke", power == 0 ? "#1f2328" : "#d1d9e0"}});
      const std::string ratio = fmt::format("{}{}", power < 0 ? "1/" : "", 1 << std::abs(power));
      for (const int baseline : {top - 5, bottom() + 13}) {
        svg += label(at, baseline, ratio, {{"class", "note"}, {"text-anchor", "middle"}});
      }
    }
    return svg;
  }

  [[nodiscard]] std::string marks(const Panel& panel) const {
    std::string svg;
    for (const std::size_t type : types_) {
      std::vector<double> ratios;
      for (const auto& [function, ratio] : panel.ratios.at(type)) {
        svg += mark(type, x(ratio), function_y(function));
        ratios.push_back(ratio);
      }
      if (!ratios.empty()) {
        const double mean = geometric_mean(ratios);
        const double at = x(mean);
        svg += mark(type, at, mean_y(type)) +
               label(at + (at < panel_width - 44 ? 9 : -40), mean_y(type) + 4,
                     fmt::format("{:.2f}", mean), {{"style", "font-weight:bold"}}) +
               '\n';
      }
    }
    return svg;
  }

  std::span<const Panel> panels_;
  std::set<std::string> functions_;
  std::set<std::size_t> types_;
  int left_ = 92;     ///< Where the panels start, after the names of the rows.
  double least_ = -1; ///< The ends of the axis, as powers of two.
  double most_ = 1;
};

} // namespace

std::string draw_chart(std::span<const Panel> panels) {
  return Chart(panels).draw();
}

} // namespace bif::measure
