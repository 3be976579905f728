#include "common/random/token.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/school/desk/concerns.hpp"

namespace ludus::api {
namespace {

void sort_by_name(Json& list) {
  std::ranges::stable_sort(list.get_ref<Json::array_t&>(), {},
                           [](const Json& one) { return fold(one.at("name").get<std::string>()); });
}

Json shown_teacher(Context& context, const store::TeacherRow& teacher) {
  const auto is_theirs = [&teacher](const auto& entry) {
    return entry.second->teacher == teacher.id && !entry.second->is_archived;
  };
  return {{"id", teacher.id},
          {"name", teacher.name},
          {"revoked", !teacher.key_hash},
          {"classes", std::ranges::count_if(context.school.classes().all(), is_theirs)}};
}

void send_key(Context& context, const Call& call, const store::TeacherRow& teacher, const std::string& key) {
  Json answer = shown_teacher(context, teacher);
  answer.update(
      {{"key", key},
       {"link", teacher_link(context.site.origin_for_others(call.headers.host, call.headers.is_https).url(), key)}});
  call.responder.send_once_stored(json_response(answer));
}

void get_teachers(Context& context, Call& call) {
  Json teachers = Json::array();
  for (const auto& [id, teacher] : context.school.teachers().all())
    teachers.push_back(shown_teacher(context, *teacher));
  sort_by_name(teachers);
  call.responder.send_once_stored(json_response({{"teachers", std::move(teachers)}}));
}

void add_teacher(Context& context, Call& call) {
  const Json body = body_of(call);
  const std::string key = new_token();
  send_key(context, call,
           *context.school.teachers().add(required_name(Fields::of_request(body), max_name_characters), key), key);
}

void issue_key(Context& context, Call& call) {
  const std::string key = new_token();
  send_key(context, call, *context.school.teachers().set_key(call.parameter(), key), key);
}

void revoke_key(Context& context, Call& call) {
  const school::TeacherPtr teacher = context.school.teachers().set_key(call.parameter(), std::nullopt);
  call.responder.send_once_stored(json_response(shown_teacher(context, *teacher)));
}

// A class on the desk, with all that the main thread knows of it.
struct DeskClass {
  school::ClassPtr school_class;
  size_t pupils_without_cards = 0;
  Json shown;
};

DeskClass on_desk(school::School& school, const school::ClassPtr& one) {
  const school::LessonPtr lesson = school.lessons().of_class(one->id);
  const auto lacks_card = [&school](const school::Pupil& pupil) { return !school.cards().of_pupil(pupil.id); };
  return {one,
          one->is_archived ? 0 : static_cast<size_t>(std::ranges::count_if(one->pupils, lacks_card)),
          {{"id", one->id},
           {"name", one->name},
           {"teacher", school.teachers().named(one->teacher)->name},
           {"pupils", one->pupils.size()},
           {"archived", one->is_archived},
           {"lesson", lesson ? Json(lesson->code) : Json()},
           {"lesson_at_rest", lesson && school.timetable().is_at_rest(*lesson)}}};
}

Json with_attention(store::Database& database, const DeskClass& one, WallTime now) {
  Json attention = Json::array();
  for (const school::Concern& concern :
       school::concerns_of(database, *one.school_class, one.pupils_without_cards, now)) {
    attention.push_back({{"kind", concern.kind}, {"text", concern.text}});
    if (concern.assignment) attention.back()["assignment"] = *concern.assignment;
  }
  Json shown = one.shown;
  shown["attention"] = std::move(attention);
  return shown;
}

void get_teacher(Context& context, Call& call) {
  std::vector<DeskClass> reached;
  for (const auto& [id, one] : context.school.classes().all()) {
    if (call.caller.reaches(*one)) reached.push_back(on_desk(context.school, one));
  }
  call.responder.send_from_database([teacher = context.school.teachers().named(call.caller.teacher),
                                     desk = std::move(reached),
                                     now = context.runtime.wall_time()](store::Database& db) {
    Json classes = Json::array();
    for (const DeskClass& one : desk) classes.push_back(with_attention(db, one, now));
    sort_by_name(classes);
    return json_response({{"id", teacher->id}, {"name", teacher->name}, {"classes", std::move(classes)}});
  });
}

void rename_teacher(Context& context, Call& call) {
  const Json body = body_of(call);
  context.school.teachers().rename(call.caller.teacher, required_name(Fields::of_request(body), max_name_characters));
  for (const auto& [id, one] : context.school.classes().all()) {
    if (one->teacher == call.caller.teacher) context.school.usher().class_changed(id);
  }
  get_teacher(context, call);
}

}  // namespace

Routes teacher_routes() {
  return {
      {"GET", "/api/v1/admin/teachers", Access::admin, get_teachers},
      {"POST", "/api/v1/admin/teachers", Access::admin, add_teacher},
      {"POST", "/api/v1/admin/teachers/{teacher}/key", Access::admin, issue_key},
      {"DELETE", "/api/v1/admin/teachers/{teacher}/key", Access::admin, revoke_key},
      {"GET", "/api/v1/teacher", Access::teacher, get_teacher},
      {"PATCH", "/api/v1/teacher", Access::teacher, rename_teacher},
  };
}

}  // namespace ludus::api
