#include "common/names/roster_file.hpp"
#include "server/api/school/access.hpp"
#include "server/api/school/routes.hpp"
#include "server/school/lesson_views.hpp"
#include "server/store/pupil_data.hpp"

namespace ludus::api {
namespace {

const char* status_of_line(const RosterLine& line, const school::SchoolClass& school_class) {
  if (!line.problem.empty()) return "problem";
  if (!line.skipped.empty()) return "skipped";
  return school_class.pupil_called(line.name) ? "known" : "new";
}

void take_roster(Context& context, const Call& call, const RosterFile& roster) {
  const school::ClassPtr school_class = class_in(context, call);
  std::vector<std::string> names;
  bool has_name = false;
  Json lines = Json::array();
  for (const RosterLine& line : roster.lines) {
    lines.push_back({{"line", line.line},
                     {"text", line.text},
                     {"name", line.name},
                     {"status", status_of_line(line, *school_class)},
                     {"reason", line.problem + line.skipped}});
    if (lines.back().at("status") == "new") names.push_back(line.name);
    has_name |= !line.name.empty();
  }
  school_class->require_room_for(names.size());
  const std::string preview = call.query_or("preview", "false");
  if (preview != "true" && preview != "false")
    throw Refusal("bad_request", "The parameter \"preview\" must be true or false.");
  if (preview == "false" && has_name) {
    store::ClassRow settings = static_cast<const store::ClassRow&>(*school_class);
    settings.roster_only = true;
    context.school.classes().add_pupils(settings.id, names);
    context.school.classes().save(settings);
  }
  call.responder.send_once_stored(
      json_response({{"added", names.size()}, {"lines", std::move(lines)}, {"notes", roster.notes}}));
}

void send_pupil(Context& context, const Call& call, std::string_view id) {
  const school::ClassPtr school_class = class_in(context, call);
  call.responder.send_once_stored(json_response(school::shown_pupil(*school_class, school_class->pupil(id))));
}

}  // namespace

void add_roster(Context& context, Call& call) {
  class_in(context, call);
  auto read = [file = std::move(call.body)] { return refusing_bad_file([&file] { return read_roster(file); }); };
  context.runtime.in_background(std::move(read), [&context, call](std::future<RosterFile> roster) {
    call.responder.attempt([&] { take_roster(context, call, roster.get()); });
  });
}

void change_pupil(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  school::Pupil pupil = school_class->pupil(call.parameter());
  const Json body = body_of(call);
  const Fields fields = Fields::of_request(body);
  pupil.name = name_field(fields, max_pupil_name).value_or(pupil.name);
  pupil.extra_time = fields.integer("extra_time", 0, school::max_extra_time).value_or(pupil.extra_time);
  pupil.untimed = fields.flag("untimed").value_or(pupil.untimed);
  context.school.classes().save_pupil(school_class->id, pupil);
  context.school.class_changed(school_class->id);
  send_pupil(context, call, pupil.id);
}

void merge_pupil(Context& context, Call& call) {
  const Json body = body_of(call);
  const std::string into(Fields::of_request(body).required_text("into"));
  context.school.merge_pupil(class_in(context, call)->id, call.parameter(), into);
  send_pupil(context, call, into);
}

void erase_pupil(Context& context, Call& call) {
  context.school.erase_pupil(class_in(context, call)->id, call.parameter());
  send_done(call);
}

void export_data(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  const auto pupil =
      call.parameters.size() > 1 ? std::optional(school_class->pupil(call.parameter()).id) : std::nullopt;
  call.responder.send_from_database([id = school_class->id, pupil](store::Database& db) {
    return net::HttpResponse{.body = store::export_class(db, id, pupil)};
  });
}

}  // namespace ludus::api
