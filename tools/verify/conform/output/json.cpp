#include "tools/verify/report/json.h"
#include "tools/core/support/error.h"
#include "tools/verify/conform/output/output.h"
#include "tools/verify/conform/output/wording.h"
#include "tools/verify/conform/plan.h"
#include "tools/verify/conform/profile.h"

#include <cmath>

namespace bif::conform {
namespace {

using report::Json;
using report::json_text;

constexpr report::Envelope envelope = {"bif-conform", 2};

/// JSON has no infinity.
Json number(double value) {
  return std::isinf(value) ? Json("inf") : Json(value);
}

double read_number(const Json& json) {
  return json == "inf" ? INFINITY : json.get<double>();
}

std::size_t read_count(const Json& json) {
  if (!json.is_number_unsigned()) {
    throw Error("{} is not a count", json.dump());
  }
  return json;
}

Json write(const Call& call) {
  return {{"error", number(call.error)}, {"overload", call.symbol}, {"arguments", call.arguments},
          {"lane", call.lane},           {"got", call.got},         {"expected", call.expected},
          {"exact", call.exact},         {"reason", call.reason},   {"model", call.model}};
}

Call read_call(const Json& json) {
  return {.symbol = json.at("overload"),
          .arguments = json.at("arguments"),
          .got = json.at("got"),
          .expected = json.at("expected"),
          .exact = json.at("exact"),
          .error = read_number(json.at("error")),
          .lane = read_count(json.at("lane")),
          .reason = json.at("reason"),
          .model = json.at("model")};
}

Json write(const Result& result, const Report& report) {
  const device::Variant& variant = result.variant;
  Json json = {{"function", result.function},
               {"type", catalogue::name(result.type)},
               {"target", name_of(variant.options.target)},
               {"accuracy", name_of(variant.options.accuracy)},
               {"variant", name(mode_of(variant))},
               {"builtins", variant.driver_builtins ? "driver" : "bif"},
               {"status", status_text(result)},
               {"skipped", result.skipped},
               {"omitted", result.omitted},
               {"bound", number(result.bound)},
               {"contract", result.contract},
               {"exhaustive", result.exhaustive},
               {"widths", result.widths},
               {"inputs", result.inputs},
               {"failures", result.failures}};
  if (result.has_uncounted_failures) {
    json["uncounted_failures"] = true;
  }
  if (variant.driver_options) {
    json["driver_options"] = *variant.driver_options;
  }
  if (result.is_imitated) {
    json["imitated"] = true;
  }
  if (result.worst) {
    json["worst"] = write(*result.worst);
  }
  if (result.failures > 0 && !result.worst->symbol.empty()) {
    json["repeat"] = eval_command(result, report);
  }
  if (result.absolute_error) {
    json["absolute"] = {{"error", number(*result.absolute_error)},
                        {"input", result.absolute_input}};
  }
  Json& profile = json["profile"] = Json::array();
  for (const auto& [bucket, error] : result.profile) {
    profile.push_back({bucket, std::round(error * 1e3) / 1e3});
  }
  return json;
}

Result read_result(const Json& json) {
  Result result;
  const auto type = catalogue::parse_scalar(json.at("type").get<std::string>());
  result.function = json.at("function");
  result.type = type.value_or(catalogue::Scalar::none);
  result.variant = variant_of(parse_target(json.at("target").get<std::string>()),
                              parse_mode(json.at("variant").get<std::string>()));
  result.variant.options.accuracy = parse_accuracy(json.at("accuracy").get<std::string>());
  result.variant.driver_builtins = json.at("builtins") == "driver";
  if (json.contains("driver_options")) {
    result.variant.driver_options = json.at("driver_options").get<std::string>();
  }
  result.is_imitated = json.value("imitated", false);
  result.skipped = json.at("skipped");
  result.omitted = read_count(json.at("omitted"));
  result.bound = read_number(json.at("bound"));
  result.contract = json.at("contract");
  result.exhaustive = json.at("exhaustive");
  json.at("widths").get_to(result.widths);
  result.inputs = read_count(json.at("inputs"));
  result.failures = read_count(json.at("failures"));
  result.has_uncounted_failures = json.value("uncounted_failures", false);
  if (result.failures > 0 || json.contains("worst")) {
    result.worst = read_call(json.at("worst"));
  }
  if (json.contains("absolute")) {
    result.absolute_error = read_number(json.at("absolute").at("error"));
    result.absolute_input = json.at("absolute").at("input");
  }
  for (const Json& point : json.at("profile")) {
    if (std::fabs(point.at(0).get<double>()) >= 2 * profile_centre) {
      throw Error("{} is off the profile's axis", point.dump());
    }
    // Some reports have null for an error that was too large for a float.
    result.profile[point.at(0)] =
        point.at(1).is_null() ? profile_height(INFINITY) : point.at(1).get<float>();
  }
  return result;
}

/// A row of a version 1 report, as the present version writes it.
Json migrated(Json row) {
  if (row.at("igc_fast_math").get<bool>()) {
    row["driver_options"] = "-cl-fast-relaxed-math";
    row["imitated"] = true;
  }
  // A float sweep of that version stopped judging a part after 1,000 failures.
  if (row.at("exhaustive") == true && row.at("type") == "f32" && row.at("failures") >= 1000) {
    row["exhaustive"] = false;
    row["uncounted_failures"] = true;
  }
  return row;
}

Report read_report(const Json& json) {
  const bool is_first_version = json.at("version") == 1;
  Report report;
  const Json& device = json.at("device");
  report.device.id = device.at("id");
  report.device.name = device.at("name");
  report.device.api = device.at("api");
  report.device.driver = device.at("driver");
  report.device.target = parse_target(device.at("target").get<std::string>());
  report.build = json.at("build");
  report.request = json.at("request");
  if (json.contains("max_ulp")) {
    report.max_ulp = read_number(json.at("max_ulp"));
  }
  report.shard = parse_shard(json.at("shard").get<std::string>());
  report.units = read_count(json.at("units"));
  for (const Json& unit : json.at("done")) {
    if (read_count(unit) >= report.units || !report.shard.holds(unit)) {
      throw Error("unit {} is not in its shard", unit.dump());
    }
    report.done.insert(unit.get<std::size_t>());
  }
  report.seconds = json.at("seconds");
  for (const Json& result : json.at("results")) {
    report.results.push_back(read_result(is_first_version ? migrated(result) : result));
  }
  return report;
}

} // namespace

std::string to_json(const Report& report) {
  const device::DeviceInfo& device = report.device;
  Json json = report::start_json(envelope);
  json.update(
      {{"device",
        {{"id", device.id},
         {"name", device.name},
         {"api", device.api},
         {"driver", device.driver},
         {"target", name_of(device.target)}}},
       {"build", report.build},
       {"request", report.request},
       {"shard", std::to_string(report.shard.index) + "/" + std::to_string(report.shard.count)},
       {"units", report.units},
       {"done", report.done},
       {"seconds", report.seconds},
       {"failed", report.failed_rows()}});
  if (report.max_ulp) {
    json["max_ulp"] = number(*report.max_ulp);
  }
  // A line for each row.
  std::string text = json_text(json);
  text.back() = ',';
  text += R"("results":[)";
  for (const Result& result : report.results) {
    text += (&result == report.results.data() ? "\n" : ",\n") + json_text(write(result, report));
  }
  return text + "\n]}\n";
}

Report parse_report(std::string_view text, std::string_view source) {
  try {
    return read_report(report::read_json(text, {&envelope, 1}));
  } catch (const std::exception& error) {
    throw Error("{} is not a report of bif conform: {}", source, error.what());
  }
}

} // namespace bif::conform
