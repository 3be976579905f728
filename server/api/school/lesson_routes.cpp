#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/games/catalogue.hpp"
#include "server/school/lessons/lesson_views.hpp"

namespace ludus::api {
namespace {

constexpr int64_t most_seconds_added = 3600;

void send_lesson(Context& context, const Call& call, const school::Lesson& lesson) {
  // So the first pupil on the teacher's network gets in, whatever others there have guessed.
  context.rooms.make_known_to(lesson.code, call.caller.network);
  context.school.timetable().note_watched(lesson);
  Json view = school::view_for_teacher(context.school, lesson);
  view["started_at"] = format_time(lesson.started);
  call.responder.send_once_stored(json_response(view));
}

void get_lesson(Context& context, Call& call) { send_lesson(context, call, *lesson_in(context, call)); }

void get_lesson_after(const SlowRequest& request, Context& context, Call& call) {
  request.run([&context, call](const Task& outcome) mutable {
    call.responder.run_or_refuse([&] {
      outcome();
      get_lesson(context, call);
    });
  });
}

void act_on_pupil(Context& context, Call& call,
                  void (school::Door::*act)(const school::Lesson&, const std::string&) const) {
  (context.school.door().*act)(*lesson_in(context, call), call.parameter());
  get_lesson(context, call);
}

// A second click finds the word decided, which is no error.
void rule_in_lesson(Context& context, Call& call, bool is_approved) {
  const std::string word = ascii_lower(call.parameter());
  if (context.school.activities().pending_proposals(*lesson_in(context, call)).contains(word)) {
    context.rooms.rule_on(word, is_approved);
  } else if (context.words.proposals().named(word).status != (is_approved ? "approved" : "rejected")) {
    throw Refusal("not_found", "\"{word}\" is not waiting for a decision in this lesson.", {{"word", excerpt(word)}});
  }
  get_lesson(context, call);
}

void open_lesson(Context& context, Call& call) {
  school::require_not_archived(*class_in(context, call));
  send_lesson(context, call, *context.school.timetable().open(call.class_id));
}

void change_lesson(Context& context, Call& call) {
  const school::LessonPtr lesson = lesson_in(context, call);
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  school::LessonChange asked{fields.flag("locked"), fields.flag("paused"), fields.flag("standings"),
                             school::Regrouping::read(fields)};
  get_lesson_after(context.school.timetable().change(lesson, std::move(asked)), context, call);
}

void end_lesson(Context& context, Call& call) {
  const school::LessonPtr lesson = lesson_in(context, call);
  context.school.timetable().end(*lesson);
  const bool has_report = lesson->activity || !lesson->attendees.empty();
  call.responder.send_once_stored(json_response({{"done", true}, {"lesson", has_report ? Json(lesson->id) : Json()}}));
}

void start_activity(Context& context, Call& call) {
  const school::LessonPtr lesson = lesson_in(context, call);
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  school::NewActivity request{&games::game_named(fields.required_text("game")), Json::object()};
  if (const Json* options = fields.object("options")) request.options = *options;
  if (fields.flag("weak_forms").value_or(false)) {
    request.weak_forms = scope_in(*context.school.classes().named(lesson->class_id), fields);
  }
  get_lesson_after(context.school.activities().start(lesson, std::move(request)), context, call);
}

void end_activity(Context& context, Call& call) {
  context.school.activities().end(*lesson_in(context, call));
  get_lesson(context, call);
}

void add_time(Context& context, Call& call) {
  const school::LessonPtr lesson = lesson_in(context, call);
  const Json body = body_of(call);
  context.school.activities().add_time(
      *lesson, std::chrono::seconds(Fields::of_request(body).required_integer("seconds", 1, most_seconds_added)));
  get_lesson(context, call);
}

void take_step(Context& context, Call& call) {
  const school::LessonPtr lesson = lesson_in(context, call);
  const Json body = body_of(call);
  context.school.activities().step_on(
      *lesson, static_cast<size_t>(Fields::of_request(body).required_integer("step", 0, INT64_MAX)));
  get_lesson(context, call);
}

void confirm_devices(Context& context, Call& call) {
  const Json body = body_of(call);
  context.school.devices().confirm(*lesson_in(context, call), Fields::of_request(body).texts("devices"));
  get_lesson(context, call);
}

void remove_pupil(Context& context, Call& call) { act_on_pupil(context, call, &school::Door::remove); }

void readmit_pupil(Context& context, Call& call) { act_on_pupil(context, call, &school::Door::readmit); }

void move_pupil(Context& context, Call& call) { act_on_pupil(context, call, &school::Door::allow_move); }

void admit_knock(Context& context, Call& call) {
  const Json body = body_of(call);
  context.school.door().admit(*lesson_in(context, call), number_in(call.parameter(), "knock"),
                              Fields::of_request(body).text("pupil"));
  get_lesson(context, call);
}

void dismiss_knock(Context& context, Call& call) {
  context.school.door().dismiss(*lesson_in(context, call), number_in(call.parameter(), "knock"));
  get_lesson(context, call);
}

void approve_in_lesson(Context& context, Call& call) { rule_in_lesson(context, call, true); }

void reject_in_lesson(Context& context, Call& call) { rule_in_lesson(context, call, false); }

void get_projection(Context& context, Call& call) {
  const school::LessonPtr lesson = context.school.lessons().of_class(call.class_id);
  context.school.timetable().note_watched(*lesson);
  call.responder.send_once_stored(json_response(school::view_for_projector(context.school, *lesson)));
}

}  // namespace

Routes lesson_routes() {
  return {
      {"POST", "/api/v1/classes/{class}/lessons", Access::teacher_of_class, open_lesson},
      {"GET", "/api/v1/lessons/{code}", Access::teacher_of_lesson, get_lesson},
      {"PATCH", "/api/v1/lessons/{code}", Access::teacher_of_lesson, change_lesson},
      {"DELETE", "/api/v1/lessons/{code}", Access::teacher_of_lesson, end_lesson},
      {"POST", "/api/v1/lessons/{code}/activity", Access::teacher_of_lesson, start_activity},
      {"DELETE", "/api/v1/lessons/{code}/activity", Access::teacher_of_lesson, end_activity},
      {"POST", "/api/v1/lessons/{code}/time", Access::teacher_of_lesson, add_time},
      {"POST", "/api/v1/lessons/{code}/step", Access::teacher_of_lesson, take_step},
      {"POST", "/api/v1/lessons/{code}/confirm", Access::teacher_of_lesson, confirm_devices},
      {"POST", "/api/v1/lessons/{code}/pupils/{pupil}/remove", Access::teacher_of_lesson, remove_pupil},
      {"POST", "/api/v1/lessons/{code}/pupils/{pupil}/readmit", Access::teacher_of_lesson, readmit_pupil},
      {"POST", "/api/v1/lessons/{code}/pupils/{pupil}/move", Access::teacher_of_lesson, move_pupil},
      {"POST", "/api/v1/lessons/{code}/knocks/{knock}/admit", Access::teacher_of_lesson, admit_knock},
      {"DELETE", "/api/v1/lessons/{code}/knocks/{knock}", Access::teacher_of_lesson, dismiss_knock},
      {"POST", "/api/v1/lessons/{code}/proposals/{word}/approve", Access::teacher_of_lesson, approve_in_lesson},
      {"POST", "/api/v1/lessons/{code}/proposals/{word}/reject", Access::teacher_of_lesson, reject_in_lesson},
      {"GET", "/api/v1/projector", Access::projector, get_projection},
  };
}

}  // namespace ludus::api
