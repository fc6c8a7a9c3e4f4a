// What the commands that measure builtins have in common.
#pragma once

#include "tools/cli/command.h"
#include "tools/core/support/files.h"
#include "tools/verify/measure/selection.h"
#include "tools/verify/measure/table.h"

namespace bif::cli {

class MeasuringCommand : public Command {
protected:
  void declare_selection(Arguments& arguments) {
    arguments
        .option("--function", selection_.functions,
                "Names with commas, or all; by default the 34 headline functions")
        .placeholder("NAMES");
    arguments.option("--type", selection_.types, "f16, f32, f64, i32, ...; by default all")
        .placeholder("TYPES");
    arguments.option("--width", selection_.widths, "1 (the default), 2, 3, 4, 8 or 16")
        .placeholder("WIDTHS");
    declare_variant(arguments);
  }

  void declare_variant(Arguments& arguments) {
    arguments_ = &arguments;
    arguments.variant(options_);
  }

  void declare_ocloc(Arguments& arguments) {
    arguments.option("--ocloc", ocloc_, "Intel's offline compiler; by default that of `xe`")
        .placeholder("PATH");
  }

  void declare_report(Arguments& arguments) {
    arguments.option("--json", json_, "Also write the figures here; - prints only them")
        .placeholder("FILE");
  }

  [[nodiscard]] bool given(const std::string& name) const { return arguments_->given(name); }

  /// The overloads of the tier that --accuracy names, or else of `default_tier`, or of all tiers.
  [[nodiscard]] std::vector<const catalogue::Overload*>
  selected(std::optional<Accuracy> default_tier) const {
    measure::Selection selection = selection_;
    selection.tier = given("--accuracy") ? options_.accuracy : default_tier;
    return measure::select(selection);
  }

  [[nodiscard]] Options options(Target default_target) const {
    Options chosen = options_;
    chosen.target = given("--target") ? options_.target : default_target;
    return chosen;
  }

  [[nodiscard]] const measure::Selection& selection() const { return selection_; }

  [[nodiscard]] const std::string& ocloc() const { return ocloc_; }

  void publish(const measure::Report& report) const {
    if (json_ != "-") {
      write_file("-", to_text(report));
    }
    if (!json_.empty()) {
      write_file(json_, to_json(report));
    }
  }

private:
  const Arguments* arguments_ = nullptr;
  measure::Selection selection_;
  Options options_;
  std::string ocloc_;
  std::string json_;
};

} // namespace bif::cli
