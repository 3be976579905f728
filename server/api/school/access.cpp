#include "server/api/school/access.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"

namespace ludus::api {

school::ClassPtr class_in(Context& context, const Call& call) {
  const std::string& id = call.parameters.front();
  const school::ClassPtr found = context.school.classes().find(id);
  if (!found || !call.caller.reaches(*found))
    throw Refusal("not_found", fmt::format("You have no class \"{}\".", excerpt(id)));
  return found;
}

school::LessonPtr lesson_in(Context& context, const Call& call) {
  const std::string& code = call.parameters.front();
  const school::LessonPtr found = context.school.find_lesson(code);
  if (!found || !call.caller.reaches(*context.school.classes().named(found->class_id))) {
    throw Refusal("not_found", fmt::format("You have no open lesson \"{}\".", excerpt(code)));
  }
  return found;
}

Json body_of(const Call& call) {
  if (call.body.size() > max_request_bytes) {
    throw Refusal("too_large", fmt::format("A JSON body can have at most {} KiB.", max_request_bytes / 1024));
  }
  Json body = call.body.empty() ? Json::object() : parse_json(call.body, call.nesting);
  if (!body.is_object()) throw Refusal("bad_request", "The body must be a JSON object.");
  return body;
}

std::optional<std::string> name_field(const Fields& fields, size_t max_characters) {
  const auto typed = fields.text("name");
  if (!typed) return std::nullopt;
  CheckedName checked = check_name(*typed, max_characters);
  if (!checked.problem.empty()) throw Refusal("bad_name", checked.problem);
  return std::move(checked.name);
}

std::string required_name(const Fields& fields, size_t max_characters) {
  fields.required_text("name");
  return name_field(fields, max_characters).value();
}

int64_t number_in(std::string_view text, std::string_view what) {
  const auto number = parse_integer(text);
  if (!number) throw Refusal("bad_request", fmt::format("The {} must be a whole number.", what));
  return *number;
}

store::Scope scope_of(const school::SchoolClass& school_class, std::optional<int64_t> lesson,
                      std::optional<std::string_view> pupil) {
  return {school_class.id, lesson, pupil ? std::optional(school_class.pupil(*pupil).id) : std::nullopt};
}

void send_done(const Call& call) { call.responder.send_once_stored(json_response({{"done", true}})); }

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
