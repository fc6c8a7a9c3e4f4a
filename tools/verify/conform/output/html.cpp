#include "tools/verify/conform/output/output.h"
#include "tools/verify/conform/output/plot.h"
#include "tools/verify/conform/output/wording.h"
#include "tools/verify/report/markup.h"

#include <fmt/format.h>

namespace bif::conform {
namespace {

using report::escape_markup;

constexpr std::string_view style = R"(
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2430; --faint: #5d6878;
  --line: #dde2e9; --bar: #2f6fd0; --bad: #c62f2f; --good: #1d7a46; }
@media (prefers-color-scheme: dark) { :root { --page: #14181f; --card: #1c222c; --ink: #e4e8ee;
  --faint: #9aa5b4; --line: #323b48; --bar: #6ba3f5; --bad: #ff7b72; --good: #5fcf8f; } }
body { margin: 0 auto; max-width: 1400px; padding: 0 20px 40px; background: var(--page);
  color: var(--ink); font: 14px/1.45 system-ui, sans-serif; }
h1 { margin: 24px 0 4px; font-size: 24px; }
h2 { margin: 22px 0 8px; font-size: 18px; }
h3 { margin: 0; font-size: 14px; display: flex; justify-content: space-between; }
p { margin: 2px 0; color: var(--faint); overflow-wrap: anywhere; }
b { color: var(--ink); font-weight: 600; }
nav { position: sticky; top: 0; z-index: 1; padding: 12px 0; background: var(--page); }
nav input[type=search] { width: min(340px, 100%); margin-right: 12px; padding: 6px 10px; font: inherit; }
.rows { display: grid; gap: 12px; grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr)); }
article { padding: 10px 12px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
article p { font-size: 12px; }
article.failed { border-color: var(--bad); }
.failed .status, .verdict.failed { color: var(--bad); }
.passed .status, .verdict.passed { color: var(--good); }
.verdict { font-size: 16px; font-weight: 600; }
pre { margin: 6px 0 0; font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere; }
svg { display: block; } text { fill: var(--faint); font-size: 11px; }
.axis path, .grid { stroke: var(--line); } .within { stroke: var(--bar); } .over { stroke: var(--bad); }
.bound { stroke: var(--bad); stroke-dasharray: 4 3; }
[hidden] { display: none; }
)";

constexpr std::string_view script = R"(
const search = document.getElementById('search'), failed = document.getElementById('failed');
function filter() {
  const words = search.value.split(/\s+/).filter(Boolean);
  for (const section of document.querySelectorAll('section')) {
    for (const row of section.querySelectorAll('article')) {
      row.hidden = (failed.checked && !row.classList.contains('failed')) ||
        !words.every(word => row.dataset.row.split(' ').some(part => part.startsWith(word)));
    }
    section.hidden = !section.querySelector('article:not([hidden])');
  }
}
search.oninput = failed.oninput = filter;
)";

std::string findings(const Result& result, const Report& report) {
  if (!has_run(result)) {
    return fmt::format("<p>{}</p>", escape_markup(result.skipped));
  }
  const std::string input = input_text(result);
  std::string html = result.profile.empty() ? "" : plot(result);
  html += fmt::format("<p>Worst <b>{}</b>{}</p><p>Bound {}</p><p>{} inputs, {}</p>",
                      error_text(result), input.empty() ? "" : " at " + escape_markup(input),
                      escape_markup(contract_text(result)), result.inputs,
                      coverage_text(result, report));
  if (result.failures > 0) {
    html += fmt::format("<pre>{}</pre>", escape_markup(failure_text(result, report)));
  }
  return html;
}

std::string card(const Result& result, const Report& report) {
  const std::string_view status = status_text(result);
  return fmt::format(
      R"(<article class="{}" data-row="{}"><h3>{} {} {}<span class="status">{}</span></h3>{}</article>)"
      "\n",
      status == "FAIL" ? "failed"
      : status == "ok" ? "passed"
                       : "",
      escape_markup(title(result)), catalogue::name(result.type), builtins_text(result),
      variant_text(result), status, findings(result, report));
}

std::string sections(const Report& report) {
  std::string html;
  for (auto row = report.results.begin(); row != report.results.end();) {
    const std::string& function = row->function;
    html +=
        fmt::format(R"(<section id="{0}"><h2>{0}</h2><div class="rows">)", escape_markup(function));
    for (; row != report.results.end() && row->function == function; ++row) {
      html += card(*row, report);
    }
    html += "</div></section>\n";
  }
  return html;
}

} // namespace

std::string to_html(const Report& report) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>BiF conformance</title><style>{}</style></head><body>
<h1>BiF conformance</h1>
<p class="verdict {}">{}</p><p>Device: {}</p><p>Run: {}</p>
<p>Each bar is the largest error among inputs of about that size; for several arguments, of the first
floating-point one. The dashed line is the bound.</p>
<nav><input id="search" type="search" aria-label="Filter" placeholder="Filter: sin f32 relaxed">
<label><input id="failed" type="checkbox"> Failures only</label></nav>
{}
{}<script>{}</script></body></html>
)",
                     style, report.failed_rows() > 0 ? "failed" : "passed", tally_text(report),
                     escape_markup(device_text(report.device)), escape_markup(report.request),
                     plot_axes(), sections(report), script);
}

} // namespace bif::conform
