// What the commands that measure builtins have in common.
#pragma once

#include "tools/cli/command.h"
#include "tools/cli/functions.h"
#include "tools/core/support/files.h"
#include "tools/core/support/paths.h"
#include "tools/verify/measure/selection.h"
#include "tools/verify/measure/table.h"

namespace bif::cli {

class MeasuringCommand : public Command {
protected:
  void declare_selection(Arguments& arguments, const VariantDefaults& defaults,
                         const std::string& default_functions = "the 34 headline functions") {
    functions_.declare(arguments, default_functions + ". `all` is every function");
    arguments.option("--type", selection_.types, "f16, f32, f64, i32, ...; by default all")
        .placeholder("TYPES");
    arguments.option("--width", selection_.widths, "1 (the default), 2, 3, 4, 8 or 16")
        .placeholder("WIDTHS");
    declare_variant(arguments, defaults);
  }

  void declare_variant(Arguments& arguments, const VariantDefaults& defaults) {
    arguments_ = &arguments;
    arguments.variant(options_, defaults, nullptr);
  }

  void declare_ocloc(Arguments& arguments) {
    arguments.option("--ocloc", ocloc_, "Intel's offline compiler; by default that of `xe`")
        .placeholder("PATH");
  }

  void declare_report(Arguments& arguments) {
    arguments.option("--json", json_, "Also write the figures here; - prints only them")
        .placeholder("FILE");
  }

  [[nodiscard]] const Arguments& arguments() const { return *arguments_; }
  [[nodiscard]] bool given(const std::string& name) const { return arguments_->given(name); }

  /// The overloads of the tier that --accuracy names, or else of `default_tier`, or of all tiers.
  [[nodiscard]] std::vector<const catalogue::Overload*>
  selected(std::optional<Accuracy> default_tier) const {
    measure::Selection chosen = selection();
    chosen.tier = given("--accuracy") ? options_.accuracy : default_tier;
    return measure::select(chosen);
  }

  [[nodiscard]] Options options(Target default_target) const {
    Options chosen = options_;
    chosen.target = given("--target") ? options_.target : default_target;
    return chosen;
  }

  [[nodiscard]] measure::Selection selection() const {
    measure::Selection chosen = selection_;
    chosen.functions = functions_.names();
    return chosen;
  }

  [[nodiscard]] const std::string& ocloc() const { return ocloc_; }

  /// Throws if publish() would fail or do harm, before a long run finds that out.
  void check_report() const {
    check_outputs({is_standard_output(json_) ? "" : "-", json_}, {ocloc_});
  }

  void publish(const measure::Report& report) const {
    if (!is_standard_output(json_)) {
      write_file("-", to_text(report));
    }
    if (!json_.empty()) {
      write_file(json_, to_json(report));
    }
  }

private:
  const Arguments* arguments_ = nullptr;
  FunctionOptions functions_;
  measure::Selection selection_;
  Options options_;
  std::string ocloc_;
  std::string json_;
};

} // namespace bif::cli
