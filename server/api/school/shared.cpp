#include "server/api/school/shared.hpp"

#include "server/api/access.hpp"

namespace ludus::api {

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

store::Scope scope_of(const school::SchoolClass& school_class, std::optional<int64_t> lesson,
                      std::optional<std::string_view> pupil) {
  return {school_class.id, lesson, pupil ? std::optional(school_class.pupil(*pupil).id) : std::nullopt};
}

store::Scope scope_in(const school::SchoolClass& school_class, const Query& query) {
  return scope_of(school_class,
                  query.contains("lesson") ? std::optional(number_in(query.at("lesson"), "lesson")) : std::nullopt,
                  query.contains("pupil") ? std::optional<std::string_view>(query.at("pupil")) : std::nullopt);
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
