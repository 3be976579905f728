#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

void send_document(const Call& call, std::string_view name) {
  const auto document = find_embedded(embedded::api_documents(), name);
  if (!document) throw Refusal("not_found", "There is no schema \"{schema}\".", {{"schema", excerpt(name)}});
  call.responder.send({.body = std::string(*document)});
}

void get_openapi(Context&, Call& call) { send_document(call, "openapi.json"); }

void get_schema(Context&, Call& call) { send_document(call, call.parameter()); }

}  // namespace

Routes document_routes() {
  return {
      {"GET", "/api/v1/openapi.json", Access::anybody, get_openapi},
      {"GET", "/api/v1/schemas/{name}", Access::anybody, get_schema},
  };
}

}  // namespace ludus::api
