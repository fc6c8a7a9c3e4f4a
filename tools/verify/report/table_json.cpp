#include "tools/verify/report/json.h"
#include "tools/verify/report/table.h"

namespace bif::report {

std::string to_json(const Sheet& sheet) {
  const auto convert = []<class T>(const T& value) {
    if constexpr (std::is_same_v<T, std::monostate>) {
      return Json();
    } else if constexpr (std::is_same_v<T, Sides>) {
      return Json{{"ours", value.ours}, {"driver", value.driver ? Json(*value.driver) : Json()}};
    } else if constexpr (std::is_same_v<T, Figure>) {
      return Json(value.text);
    } else {
      return Json(value);
    }
  };
  Json json = start_json(sheet.envelope);
  for (const auto& [name, value] : sheet.facts) {
    json[name] = value;
  }
  for (const Table& table : sheet.tables) {
    Json& rows = json[table.name] = Json::array();
    for (const std::vector<Cell>& row : table.rows) {
      Json& object = rows.emplace_back();
      for (std::size_t column = 0; column < row.size(); ++column) {
        object[table.columns[column]] = std::visit(convert, row[column]);
      }
    }
  }
  return json_text(json, 2) + '\n';
}

} // namespace bif::report
