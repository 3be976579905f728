#include "server/api/access.hpp"

#include "common/text/unicode.hpp"

namespace ludus::api {
namespace {

std::string class_of_pupil(Context& context, const Caller& caller, const std::string& class_id) {
  const rooms::PlayerPtr player = context.rooms.players().in_memory(caller.token);
  const school::LessonPtr lesson = context.school.lessons().of_class(class_id);
  if (!player || !player->room || !lesson || player->room->code() != lesson->code) {
    throw Refusal("bad_token", "A class's tables are for its teacher, and for the pupils in its lesson.");
  }
  if (!lesson->ranks_pupils()) {
    throw Refusal("not_found", "Your teacher has hidden the standings.");
  }
  return class_id;
}

}  // namespace

void check_key(Access access, const Caller& caller) {
  if (access == Access::anybody || access == Access::anybody_but_other_sites || access == Access::projector) return;
  if (access == Access::admin && !caller.is_admin) {
    throw Refusal("bad_token", caller.has_authorization
                                   ? "That is not this server's admin token."
                                   : "This route needs the admin token, as \"Authorization: Bearer TOKEN\".");
  }
  if (caller.teacher.empty()) {
    throw Refusal("bad_token", caller.has_authorization
                                   ? "That is no teacher's key on this server. It may have been revoked."
                                   : "This route needs a teacher's key, as \"Authorization: Bearer KEY\".");
  }
}

std::string check_access(Context& context, Access access, const Caller& caller,
                         const std::vector<std::string>& parameters) {
  if (access == Access::teacher_or_pupil_of_class && caller.teacher.empty()) {
    return class_of_pupil(context, caller, parameters.front());
  }
  check_key(access, caller);
  switch (access) {
    case Access::anybody:
    case Access::anybody_but_other_sites:
    case Access::admin:
    case Access::teacher:
      break;
    case Access::teacher_of_class:
    case Access::teacher_or_pupil_of_class: {
      const school::ClassPtr found = context.school.classes().find(parameters.front());
      if (!found || !caller.reaches(*found)) throw no_such_class(parameters.front());
      return found->id;
    }
    case Access::teacher_of_lesson: {
      const school::LessonPtr found = context.school.lessons().find(parameters.front());
      if (!found || !caller.reaches(*context.school.classes().named(found->class_id))) {
        throw no_such_lesson(parameters.front());
      }
      return found->class_id;
    }
    case Access::projector: {
      const school::LessonPtr found = context.school.lessons().on_projector(caller.token);
      if (!found) throw Refusal("not_found", "This lesson has ended, or that is not its projector's key.");
      return found->class_id;
    }
  }
  return "";
}

Refusal no_such_class(std::string_view id) {
  return {"not_found", "You have no class \"{class}\".", {{"class", excerpt(id)}}};
}

Refusal no_such_lesson(std::string_view code) {
  return {"not_found", "You have no open lesson \"{lesson}\".", {{"lesson", excerpt(code)}}};
}

}  // namespace ludus::api
