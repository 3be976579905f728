// These routes tell of the server itself, for those who run it or write programs for it.

#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

void get_health(Context& context, Call& call) {
  const auto answer = [&store = context.store, responder = call.responder] {
    if (const auto trouble = store.trouble()) {
      return responder.send(error_response(
          {"storage_failed", "The server cannot save to its database: {cause}.", {{"cause", *trouble}}}));
    }
    responder.send(json_response({{"status", "ok"}, {"service", "ludus"}, {"version", LUDUS_VERSION}}));
  };
  // Examining makes a small write, which a stranger must not cause.
  call.caller.is_outsider && !call.caller.is_on_this_machine ? answer() : context.store.examine(answer);
}

void get_metrics(Context& context, Call& call) {
  call.responder.send({.body = context.metrics.text(), .content_type = "text/plain; version=0.0.4; charset=utf-8"});
}

void get_backup(Context& context, Call& call) {
  context.backups.take([responder = call.responder](std::future<store::Backups::Download> copy) {
    try {
      responder.send({.content_type = "application/vnd.sqlite3",
                      .headers = {{"Content-Disposition", R"(attachment; filename="ludus-backup.db")"}},
                      .file = copy.get()});
    } catch (const std::exception& error) {
      responder.send(
          error_response({"storage_failed", "Cannot copy the database: {cause}.", {{"cause", error.what()}}}));
    }
  });
}

void send_document(const Call& call, std::string_view name) {
  const auto document = find_embedded(embedded::api_documents(), name);
  if (!document) throw Refusal("not_found", "There is no schema \"{schema}\".", {{"schema", excerpt(name)}});
  call.responder.send({.body = std::string(*document)});
}

void get_openapi(Context&, Call& call) { send_document(call, "openapi.json"); }

void get_schema(Context&, Call& call) { send_document(call, call.parameter()); }

}  // namespace

Routes operation_routes() {
  return {
      {"GET", "/healthz", Access::anybody, get_health},
      {"GET", "/metrics", Access::anybody_but_other_sites, get_metrics},
      {"GET", "/api/v1/openapi.json", Access::anybody, get_openapi},
      {"GET", "/api/v1/schemas/{name}", Access::anybody, get_schema},
      {"GET", "/api/v1/admin/backup", Access::admin, get_backup, {.is_logged = true}},
  };
}

}  // namespace ludus::api
