#include "common/names/roster_file.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"

namespace ludus::api {
namespace {

store::DeviceWork work_in(const Call& call) { return {call.class_id, call.parameters.at(1), call.parameter()}; }

// It may be somebody whom the class does not have yet, such as a second Sam.
std::string pupil_to_move_to(Context& context, const store::DeviceWork& work, const Fields& fields) {
  const auto name = name_field(fields, max_pupil_name);
  if (fields.text("to").has_value() == name.has_value()) fields.refuse("to", "or \"name\" is needed, but not both");
  if (!name) return std::string(fields.required_text("to"));
  const school::ClassPtr school_class = context.school.classes().named(work.class_id);
  school_class->device(work);
  if (const school::Pupil* namesake = school_class->pupil_called(*name)) {
    throw Refusal("name_taken", "The class already has a pupil called {name}.", {{"name", namesake->name}});
  }
  return context.school.classes().add_pupils(work.class_id, {*name}, true);
}

void confirm_device(Context& context, Call& call) {
  const store::DeviceWork work = work_in(call);
  context.school.classes().confirm_device(work);
  context.school.usher().class_changed(work.class_id);
  send_pupil(context, call, work.pupil);
}

void move_device(Context& context, Call& call) {
  const Json body = body_of(call);
  const store::DeviceWork work = work_in(call);
  context.school.reassign_device(work, pupil_to_move_to(context, work, Fields::of_request(body)));
  send_pupil(context, call, work.pupil);
}

void drop_device(Context& context, Call& call) {
  const store::DeviceWork work = work_in(call);
  context.school.reassign_device(work, std::nullopt);
  send_pupil(context, call, work.pupil);
}

}  // namespace

Routes device_routes() {
  return {
      {"DELETE", "/api/v1/classes/{class}/pupils/{pupil}/devices/{device}", Access::teacher_of_class, drop_device},
      {"POST", "/api/v1/classes/{class}/pupils/{pupil}/devices/{device}/confirm", Access::teacher_of_class,
       confirm_device},
      {"POST", "/api/v1/classes/{class}/pupils/{pupil}/devices/{device}/move", Access::teacher_of_class, move_device},
  };
}

}  // namespace ludus::api
