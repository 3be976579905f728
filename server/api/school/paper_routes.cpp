#include "common/random/random.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/game_type.hpp"
#include "server/games/verba/paper.hpp"
#include "server/school/lessons/preparation.hpp"

namespace ludus::api {
namespace {

// Such a seed is short enough to type.
constexpr size_t paper_seeds = 1'000'000'000;

school::NewActivity paper_asked_for(const school::SchoolClass& school_class, const Fields& fields) {
  school::NewActivity request{&games::game_named("verba"), Json::object()};
  if (const Json* options = fields.object("options")) request.options = *options;
  // Paper has no clock, and nobody leads it.
  request.options.erase("led");
  request.options.erase("seconds");
  if (request.options.value("seed", Json()).is_null()) {
    request.options["seed"] = Random::unpredictable().below(paper_seeds);
  }
  if (fields.flag("weak_forms").value_or(false)) request.weak_forms = scope_in(school_class, fields);
  return request;
}

Json shown_paper(const school::SchoolClass& school_class, const school::PreparedActivity& prepared) {
  const games::Options& options = prepared.options;
  games::verba::Paper paper = games::verba::paper_of(options, prepared.deal);
  paper.adjustments.insert(paper.adjustments.begin(), prepared.adjustments.begin(), prepared.adjustments.end());
  Json shown = Json::parse(json_text(paper));
  shown.update(
      {{"class", school_class.name}, {"options", options.json()}, {"options_text", options.type().phrases(options)}});
  // Without this, the same options would be played on the class's syllabus.
  if (school::syllabus_of(school_class) && options.json().value("syllabus", Json()).is_null())
    shown["options"]["syllabus"] = false;
  return shown;
}

void make_paper(Context& context, Call& call) {
  const school::ClassPtr one = class_in(context, call);
  const Json body = body_of(call);
  call.responder.send_from_database([one, request = paper_asked_for(*one, Fields::of_request(body)),
                                     words = school::ClassWords(context.words, *one)](store::Database& db) {
    return json_response(shown_paper(*one, school::prepare_activity(db, words, *one, request)));
  });
}

}  // namespace

Routes paper_routes() { return {{"POST", "/api/v1/classes/{class}/papers", Access::teacher_of_class, make_paper}}; }

}  // namespace ludus::api
