#include "tools/verify/report/svg.h"

#include "tools/verify/report/markup.h"

#include <fmt/format.h>

namespace bif::report::svg {
namespace {

std::string whole(double position) {
  return fmt::format("{:.0f}", position);
}

} // namespace

std::string element(std::string_view name, const Attributes& attributes, std::string_view content) {
  std::string tag(name);
  for (const auto& [key, value] : attributes) {
    tag += fmt::format(R"( {}="{}")", key, escape_markup(value));
  }
  return content.empty() ? fmt::format("<{}/>", tag)
                         : fmt::format("<{}>{}</{}>", tag, content, name);
}

std::string label(double x, double y, std::string_view words, const Attributes& attributes) {
  Attributes all = {{"x", whole(x)}, {"y", whole(y)}};
  all.insert(all.end(), attributes.begin(), attributes.end());
  return element("text", all, escape_markup(words));
}

std::string mark(std::string_view id, double x, double y) {
  return element("use", {{"href", fmt::format("#{}", id)}, {"x", tenths(x)}, {"y", whole(y)}});
}

std::string tenths(double x) {
  return fmt::format("{:.1f}", x);
}

std::string vertical(double x, double from, double to) {
  return fmt::format("M{} {}V{}", tenths(x), whole(from), whole(to));
}

std::string horizontal(double y, double from, double to) {
  return fmt::format("M{} {}H{}", whole(from), whole(y), whole(to));
}

} // namespace bif::report::svg
