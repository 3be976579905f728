#include "server/api/school/access.hpp"
#include "server/api/school/routes.hpp"

namespace ludus::api {
namespace {

store::DeviceWork work_in(Context& context, const Call& call) {
  return {class_in(context, call)->id, call.parameters.at(1), call.parameter()};
}

}  // namespace

void confirm_devices(Context& context, Call& call) {
  const Json body = body_of(call);
  context.school.confirm_devices(*lesson_in(context, call), Fields::of_request(body).texts("devices"));
  get_lesson(context, call);
}

void confirm_device(Context& context, Call& call) {
  const store::DeviceWork work = work_in(context, call);
  context.school.classes().confirm_device(work);
  context.school.class_changed(work.class_id);
  send_pupil(context, call, work.pupil);
}

void move_device(Context& context, Call& call) {
  const Json body = body_of(call);
  const store::DeviceWork work = work_in(context, call);
  context.school.reassign_device(work, std::string(Fields::of_request(body).required_text("to")));
  send_pupil(context, call, work.pupil);
}

void drop_device(Context& context, Call& call) {
  const store::DeviceWork work = work_in(context, call);
  context.school.reassign_device(work, std::nullopt);
  send_pupil(context, call, work.pupil);
}

}  // namespace ludus::api
