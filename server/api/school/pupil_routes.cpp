#include "common/names/roster_file.hpp"
#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/school/lessons/lesson_views.hpp"
#include "server/store/class_export.hpp"

namespace ludus::api {
namespace {

void change_pupil(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  const school::Pupil& before = school_class->pupil(call.parameter());
  school::Pupil pupil = before;
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  pupil.name = name_field(fields, max_pupil_name).value_or(pupil.name);
  pupil.extra_time = fields.integer("extra_time", 0, school::max_extra_time).value_or(pupil.extra_time);
  pupil.untimed = fields.flag("untimed").value_or(pupil.untimed);
  if (fields.flag("forget_nicknames") == true) {
    const std::set<std::string> nicknames = school::nicknames_of(pupil);
    std::erase_if(pupil.devices, [&](const store::DeviceRow& device) { return nicknames.contains(device.typed); });
  }
  context.school.classes().save_pupil(school_class->id, pupil);
  // A teacher who gives more time to a pupil in the lesson means the child who is there.
  if (pupil.extra_time > before.extra_time || (pupil.untimed && !before.untimed)) {
    context.school.devices().confirm_connected(school_class->id, pupil.id);
  }
  context.school.usher().class_changed(school_class->id);
  send_pupil(context, call, pupil.id);
}

void merge_pupil(Context& context, Call& call) {
  const Json body = body_of(call);
  const std::string into(Fields::of_request(body).required_text("into"));
  context.school.merge_pupil(call.class_id, call.parameter(), into);
  send_pupil(context, call, into);
}

void erase_pupil(Context& context, Call& call) {
  context.school.erasure().erase_pupil(call.class_id, call.parameter());
  send_once_erased(context, call);
}

void export_data(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  const auto pupil =
      call.parameters.size() > 1 ? std::optional(school_class->pupil(call.parameter()).id) : std::nullopt;
  call.responder.send_from_database([id = school_class->id, pupil](store::Database& db) {
    return net::HttpResponse{.body = store::export_class(db, id, pupil)};
  });
}

}  // namespace

Json shown_pupil(const Context& context, const school::SchoolClass& school_class, const school::Pupil& pupil) {
  Json shown = school::pupil_of_class(school_class, pupil);
  shown["card"] = nullptr;
  if (const school::CardPtr card = context.school.cards().of_pupil(pupil.id)) {
    shown["card"] = {{"issued_at", format_time(card->issued)},
                     {"used_at", card->used ? Json(format_time(*card->used)) : Json()},
                     {"devices", card->sign_ins.size()}};
  }
  Json& devices = shown["devices"] = Json::array();
  for (const store::DeviceRow& device : pupil.devices) {
    if (pupil.find_device(device.player) != &device) continue;
    devices.push_back({{"id", device.player},
                       {"typed_name", device.typed},
                       {"confirmed", device.is_confirmed},
                       {"first_seen_at", device.first_seen ? Json(format_time(*device.first_seen)) : Json()}});
  }
  return shown;
}

void send_pupil(Context& context, const Call& call, std::string_view id) {
  const school::ClassPtr school_class = class_in(context, call);
  call.responder.send_once_stored(json_response(shown_pupil(context, *school_class, school_class->pupil(id))));
}

Routes pupil_routes() {
  return {
      {"GET", "/api/v1/classes/{class}/export", Access::teacher_of_class, export_data},
      {"PATCH", "/api/v1/classes/{class}/pupils/{pupil}", Access::teacher_of_class, change_pupil},
      {"DELETE", "/api/v1/classes/{class}/pupils/{pupil}", Access::teacher_of_class, erase_pupil},
      {"GET", "/api/v1/classes/{class}/pupils/{pupil}/export", Access::teacher_of_class, export_data},
      {"POST", "/api/v1/classes/{class}/pupils/{pupil}/merge", Access::teacher_of_class, merge_pupil},
  };
}

}  // namespace ludus::api
