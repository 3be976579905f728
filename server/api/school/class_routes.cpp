#include "server/api/levels.hpp"
#include "server/api/lists/catalogue.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/school/syllabus/class_words.hpp"
#include "server/school/years/years.hpp"

namespace ludus::api {
namespace {

void apply_settings(Context& context, const Call& call, const Json& body, store::ClassRow settings) {
  const Fields fields = Fields::of_request(body);
  settings.name = settings.name.empty() ? required_name(fields, school::max_class_name)
                                        : name_field(fields, school::max_class_name).value_or(settings.name);
  settings.roster_only = fields.flag("roster_only").value_or(settings.roster_only);
  // Real names become public only on purpose.
  if (settings.handed_out_names && fields.flag("handed_out_names") == false) settings.public_scores = false;
  settings.handed_out_names = fields.flag("handed_out_names").value_or(settings.handed_out_names);
  settings.public_scores = fields.flag("public_scores").value_or(settings.public_scores);
  settings.listed = fields.flag("listed").value_or(settings.listed);
  if (const auto order = fields.choice("case_order", latin::case_order_names)) {
    settings.case_order = latin::case_order_names.at(*order);
  }
  settings.is_archived = fields.flag("archived").value_or(settings.is_archived);
  school::save_settings(context.school, settings);
  if (fields.flag("public_scores") || fields.flag("handed_out_names")) context.hosted.top_tens().follow_change();
  send_class(context, call, settings.id);
}

// A request that is about no class makes one.
store::ClassRow settings_in(Context& context, const Call& call) {
  if (call.class_id.empty()) return {.id = school::new_id(), .teacher = call.caller.teacher};
  return static_cast<const store::ClassRow&>(*class_in(context, call));
}

// A syllabus is checked against its list on the pool. If another request changes it meanwhile, this one starts again.
void change_settings(Context& context, const Call& call) {
  const Json body = body_of(call);
  store::ClassRow before = settings_in(context, call);
  const Json* change = Fields::of_request(body).object("syllabus");
  if (!change) {
    if (body.contains("syllabus")) before.syllabus.reset();
    return apply_settings(context, call, body, std::move(before));
  }
  auto check = [words = school::ClassWords(context.words, before), asked = *change](store::Database& db) {
    return words.syllabus_after(db, asked).to_text();
  };
  context.store.read(
      std::move(check),
      [&context, call, body, changed = before.syllabus](std::future<std::string> checked) {
        call.responder.run_or_refuse([&] {
          store::ClassRow settings = settings_in(context, call);
          if (settings.syllabus != changed) return change_settings(context, call);
          settings.syllabus = checked.get();
          apply_settings(context, call, body, std::move(settings));
        });
      },
      Pool::school);
}

Json syllabus_fields_of(store::Database& db, const school::ClassWords& words, const store::ClassRow& school_class) {
  const std::optional<school::ClassSyllabus> syllabus = school::syllabus_of(school_class);
  const auto warning = syllabus ? words.warning_about(db, *syllabus) : std::nullopt;
  return {{"syllabus", syllabus ? syllabus->to_json() : Json()},
          {"syllabus_text", syllabus ? Json(syllabus->summary(school::case_order_of(school_class))) : Json::array()},
          {"syllabus_warning", warning ? Json{{"text", warning->text}, {"stops_games", warning->stops_games}} : Json()},
          {"case_order", school_class.case_order}};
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

void get_class(Context& context, Call& call) { send_class(context, call, call.class_id); }

void move_class_up(Context& context, Call& call) {
  const Json body = body_of(call);
  school::move_up(context.school, call.class_id, required_name(Fields::of_request(body), school::max_class_name));
  get_class(context, call);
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
  for (const school::Pupil& pupil : one->pupils) pupils.push_back(shown_pupil(context, *one, pupil));
  Json shown = {{"id", id},
                {"name", one->name},
                {"roster_only", one->roster_only},
                {"handed_out_names", one->handed_out_names},
                {"public_scores", one->public_scores},
                {"listed", one->listed},
                {"archived", one->is_archived},
                {"year", one->year},
                {"lesson", lesson ? Json(lesson->code) : Json()},
                {"lesson_at_rest", lesson && context.school.timetable().is_at_rest(*lesson)},
                {"pupils", std::move(pupils)},
                {"marks", marks_of(*one)},
                {"levels", shown_levels(one->levels)}};
  call.responder.send_from_database(
      [one, shown = std::move(shown), words = school::ClassWords(context.words, *one)](store::Database& db) {
        Json whole = lists_of_class(db, *one);
        whole.update(shown);
        whole.update(syllabus_fields_of(db, words, *one));
        return json_response(whole);
      });
}

Routes class_routes() {
  return {
      {"POST", "/api/v1/classes", Access::teacher, change_settings},
      {"GET", "/api/v1/classes/{class}", Access::teacher_of_class, get_class},
      {"PATCH", "/api/v1/classes/{class}", Access::teacher_of_class, change_settings},
      {"DELETE", "/api/v1/classes/{class}", Access::teacher_of_class, erase_class},
      {"POST", "/api/v1/classes/{class}/move-up", Access::teacher_of_class, move_class_up},
      {"DELETE", "/api/v1/classes/{class}/marks", Access::teacher_of_class, clear_class_marks},
      {"PUT", "/api/v1/classes/{class}/levels/{level}", Access::teacher_of_class, save_class_level},
      {"DELETE", "/api/v1/classes/{class}/levels/{level}", Access::teacher_of_class, reset_class_level},
  };
}

}  // namespace ludus::api
