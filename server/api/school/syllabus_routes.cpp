#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/school/syllabus/preview.hpp"

namespace ludus::api {
namespace {

void get_syllabus_fields(Context& /*context*/, Call& call) {
  Json fields;
  for (const games::OptionDescription& row : games::syllabus_table().descriptions()) fields.push_back(row.to_json());
  call.responder.send(json_response({{"fields", std::move(fields)}}));
}

void preview_syllabus(Context& context, Call& call) {
  const school::ClassPtr one = class_in(context, call);
  const Json body = body_of(call);
  const Json* change = Fields::of_request(body).object("syllabus");
  call.responder.send_from_database([one, asked = change ? *change : Json::object(),
                                     words = school::ClassWords(context.words, *one)](store::Database& db) {
    return json_response(school::preview_of(db, words, *one, asked));
  });
}

}  // namespace

Routes syllabus_routes() {
  return {
      {"GET", "/api/v1/teacher/syllabus-fields", Access::teacher, get_syllabus_fields},
      {"POST", "/api/v1/classes/{class}/previews/syllabus", Access::teacher_of_class, preview_syllabus},
  };
}

}  // namespace ludus::api
