#include "server/api/school/shared.hpp"

#include "server/api/access.hpp"

namespace ludus::api {
namespace {

store::Scope checked_scope(const school::SchoolClass& school_class, std::optional<int64_t> lesson,
                           std::optional<std::string_view> pupil, std::optional<int64_t> assignment) {
  if (lesson && assignment) throw Refusal("bad_request", "Choose a lesson or an assignment, not both.");
  return {school_class.id, lesson, pupil ? std::optional(school_class.pupil(*pupil).id) : std::nullopt, assignment};
}

}  // namespace

school::ClassPtr class_in(Context& context, const Call& call) {
  const school::ClassPtr found = context.school.classes().find(call.class_id);
  if (!found) throw no_such_class(call.parameters.front());
  return found;
}

school::LessonPtr lesson_in(Context& context, const Call& call) {
  const school::LessonPtr found = context.school.lessons().find(call.parameters.front());
  if (!found || found->class_id != call.class_id) throw no_such_lesson(call.parameters.front());
  return found;
}

store::Scope scope_in(const school::SchoolClass& school_class, const Fields& body) {
  return checked_scope(school_class, body.integer("lesson", 1, INT64_MAX), body.text("pupil"),
                       body.integer("assignment", 1, INT64_MAX));
}

store::Scope scope_in(const school::SchoolClass& school_class, const Query& query) {
  const auto number = [&query](const char* name) {
    return query.contains(name) ? std::optional(number_in(query.at(name), name)) : std::nullopt;
  };
  const auto pupil = query.contains("pupil") ? std::optional<std::string_view>(query.at("pupil")) : std::nullopt;
  return checked_scope(school_class, number("lesson"), pupil, number("assignment"));
}

void send_once_erased(Context& context, const Call& call) {
  static constexpr std::chrono::seconds patience{3};
  const Task send = [responder = call.responder, is_sent = std::make_shared<bool>()] {
    if (!std::exchange(*is_sent, true)) responder.send(json_response({{"done", true}}));
  };
  call.responder.once_stored([&context, send] {
    context.runtime.on_main_after(patience, send);
    // The erasure's second commit has just begun.
    context.store.when_settled([&context, send](bool) {
      context.store.when_wiped([&context, send] { context.backups.when_scrubbed(send); });
    });
  });
}

}  // namespace ludus::api
