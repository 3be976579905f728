#include "tests/server/support/schemas.hpp"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "protocol/protocol.hpp"

namespace ludus::test {
namespace {

using valijson::adapters::NlohmannJsonAdapter;

void forbid_unlisted_fields(Json& schema) {
  if (!schema.is_structured()) return;
  for (Json& part : schema) forbid_unlisted_fields(part);
  if (schema.contains("properties")) schema["additionalProperties"] = false;
}

const valijson::Schema& schema_at(const std::string& document, const std::string& pointer) {
  static std::map<std::string, valijson::Schema> parsed;
  const auto [entry, is_new] = parsed.try_emplace(document + pointer);
  if (is_new) {
    Json whole = Json::parse(find_embedded(embedded::api_documents(), document).value());
    if (document != "request.schema.json") forbid_unlisted_fields(whole);
    if (!pointer.empty()) whole.update(Json(whole.at(Json::json_pointer(pointer))));
    valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(whole), entry->second);
  }
  return entry->second;
}

}  // namespace

std::string schema_faults(const Json& value, const std::string& document, const std::string& pointer) {
  static valijson::Validator validator;
  const valijson::Schema& schema = schema_at(document, pointer);
  if (validator.validate(schema, NlohmannJsonAdapter(value), nullptr)) return "";

  valijson::ValidationResults results;
  validator.validate(schema, NlohmannJsonAdapter(value), &results);
  std::string faults = to_text(value) + " does not fit " + document + pointer;
  for (const auto& error : results) faults += "\n" + error.description;
  return faults;
}

}  // namespace ludus::test
