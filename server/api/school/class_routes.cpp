#include "server/api/levels.hpp"
#include "server/api/lists/catalogue.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"

namespace ludus::api {
namespace {

void save_settings(Context& context, const Call& call, store::ClassRow settings) {
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  settings.name = settings.name.empty() ? required_name(fields, school::max_class_name)
                                        : name_field(fields, school::max_class_name).value_or(settings.name);
  settings.roster_only = fields.flag("roster_only").value_or(settings.roster_only);
  // Real names become public only on purpose.
  if (settings.handed_out_names && fields.flag("handed_out_names") == false) settings.public_scores = false;
  settings.handed_out_names = fields.flag("handed_out_names").value_or(settings.handed_out_names);
  settings.public_scores = fields.flag("public_scores").value_or(settings.public_scores);
  settings.listed = fields.flag("listed").value_or(settings.listed);
  context.school.classes().save(settings);
  if (fields.flag("public_scores") || fields.flag("handed_out_names")) context.hosted.top_tens().follow_change();
  context.school.usher().class_changed(settings.id);
  send_class(context, call, settings.id);
}

Json marks_of(const school::SchoolClass& school_class) {
  Json marks = Json::array();
  for (size_t length = games::shortest_target; length <= games::longest_target; ++length) {
    marks.push_back(
        {{"length", length}, {"used", std::ranges::count(*school_class.marks, length, &std::string::size)}});
  }
  return marks;
}

int64_t level_slot_in(const Call& call) {
  const Json path = {{"level", number_in(call.parameter(), "level")}};
  return slot_in(Fields::of_request(path));
}

void add_class(Context& context, Call& call) {
  save_settings(context, call, {.id = school::new_id(), .teacher = call.caller.teacher});
}

void get_class(Context& context, Call& call) { send_class(context, call, call.class_id); }

void change_class(Context& context, Call& call) {
  save_settings(context, call, static_cast<const store::ClassRow&>(*class_in(context, call)));
}

void erase_class(Context& context, Call& call) {
  context.school.erasure().erase_class(call.class_id);
  send_once_erased(context, call);
}

void clear_class_marks(Context& context, Call& call) {
  const auto length =
      call.query.contains("length") ? std::optional<int64_t>(target_length(call.query.at("length"))) : std::nullopt;
  context.school.classes().clear_marks(call.class_id, length);
  get_class(context, call);
}

// One request can unlock a level and change it.
void save_class_level(Context& context, Call& call) {
  const school::ClassPtr one = class_in(context, call);
  const int64_t slot = level_slot_in(call);
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  const Json* rules = fields.object("rules");
  const auto locked = fields.flag("locked");
  if (!rules && !locked) fields.refuse("rules", "or \"locked\" is needed");
  if (rules && locked != false) require_unlocked(one->levels, slot);
  store::SavedLevel level = rules ? checked_level(*rules) : saved_level(one->levels, slot);
  level.locked = locked.value_or(false);
  context.school.classes().set_level(one->id, slot, level);
  get_class(context, call);
}

void reset_class_level(Context& context, Call& call) {
  const school::ClassPtr one = class_in(context, call);
  require_unlocked(one->levels, level_slot_in(call));
  context.school.classes().set_level(one->id, level_slot_in(call), std::nullopt);
  get_class(context, call);
}

}  // namespace

void send_class(Context& context, const Call& call, const std::string& id) {
  const school::ClassPtr one = context.school.classes().named(id);
  const school::LessonPtr lesson = context.school.lessons().of_class(id);
  Json pupils = Json::array();
  for (const school::Pupil& pupil : one->pupils) pupils.push_back(shown_pupil(*one, pupil));
  Json shown = {{"id", id},
                {"name", one->name},
                {"roster_only", one->roster_only},
                {"handed_out_names", one->handed_out_names},
                {"public_scores", one->public_scores},
                {"listed", one->listed},
                {"lesson", lesson ? Json(lesson->code) : Json()},
                {"lesson_at_rest", lesson && context.school.timetable().is_at_rest(*lesson)},
                {"pupils", std::move(pupils)},
                {"marks", marks_of(*one)},
                {"levels", shown_levels(one->levels)}};
  call.responder.send_from_database([one, shown = std::move(shown)](store::Database& db) {
    Json whole = lists_of_class(db, *one);
    whole.update(shown);
    return json_response(whole);
  });
}

Routes class_routes() {
  return {
      {"POST", "/api/v1/classes", Access::teacher, add_class},
      {"GET", "/api/v1/classes/{class}", Access::teacher_of_class, get_class},
      {"PATCH", "/api/v1/classes/{class}", Access::teacher_of_class, change_class},
      {"DELETE", "/api/v1/classes/{class}", Access::teacher_of_class, erase_class},
      {"DELETE", "/api/v1/classes/{class}/marks", Access::teacher_of_class, clear_class_marks},
      {"PUT", "/api/v1/classes/{class}/levels/{level}", Access::teacher_of_class, save_class_level},
      {"DELETE", "/api/v1/classes/{class}/levels/{level}", Access::teacher_of_class, reset_class_level},
  };
}

}  // namespace ludus::api
