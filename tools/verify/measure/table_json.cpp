#include "tools/verify/measure/table.h"

#include <nlohmann/json.hpp>

namespace bif::measure {

std::string to_json(const Report& report) {
  using Json = nlohmann::ordered_json;
  const auto convert = []<class T>(const T& value) {
    if constexpr (std::is_same_v<T, std::monostate>) {
      return Json();
    } else if constexpr (std::is_same_v<T, Sides>) {
      return Json{{"ours", value.ours}, {"driver", value.driver ? Json(*value.driver) : Json()}};
    } else {
      return Json(value);
    }
  };
  Json json = {{"format", report.format.name}, {"version", report.format.version}};
  for (const auto& [name, value] : report.facts) {
    json[name] = value;
  }
  for (const Table& table : report.tables) {
    Json& rows = json[table.name] = Json::array();
    for (const std::vector<Cell>& row : table.rows) {
      Json& object = rows.emplace_back();
      for (std::size_t column = 0; column < row.size(); ++column) {
        object[table.columns[column]] = std::visit(convert, row[column]);
      }
    }
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace bif::measure
