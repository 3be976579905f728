#include <fmt/format.h>

#include <stdexcept>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/lesson_text.hpp"

namespace ludus::client {
namespace {

void set_lock(const School& school, bool locked) {
  const Json lesson = school.send("PATCH", school.lesson_route(), {{"locked", locked}});
  school.show(lesson, {teaching::door_sentence(lesson)});
}

void act_on_pupil(const School& school, const char* action, const char* outcome) {
  const Json pupil = school.pupil(school.typed().subject);
  school.show(school.send("POST", route_to(school.lesson_route() + "/pupils", text_of(pupil, "id")) + "/" + action),
              {text_of(pupil, "name") + outcome});
}

void confirm_devices(const School& school) {
  Json chosen = Json::object();
  std::string outcome = "Every device in the lesson is confirmed.";
  if (!school.typed().subject.empty()) {
    const Json pupil =
        teaching::find_pupil(school.send("GET", school.lesson_route()).at("pupils"), school.typed().subject);
    if (pupil.at("device").is_null()) throw std::runtime_error(text_of(pupil, "name") + " has not joined the lesson.");
    chosen["devices"] = Json::array({pupil.at("device").at("id")});
    outcome = fmt::format("The device of {} is confirmed.", text_of(pupil, "name"));
  }
  school.show(school.send("POST", school.lesson_route() + "/confirm", chosen), {outcome});
}

void list_knocks(const School& school) {
  const Json lesson = school.send("GET", school.lesson_route());
  const Texts lines = teaching::describe_knocks(lesson);
  school.show({{"knocks", lesson.at("knocks")}}, lines.empty() ? Texts{"Nobody is knocking."} : lines);
}

void answer_knock(const School& school, bool admits) {
  const SchoolArguments& typed = school.typed();
  const Json knock =
      teaching::find_named(school.send("GET", school.lesson_route()).at("knocks"), typed.subject, "knock");
  const std::string route = route_to(school.lesson_route() + "/knocks", text_of(knock, "id"));
  if (!admits) return school.show(school.send("DELETE", route), {text_of(knock, "name") + " stays outside."});
  Json admission = Json::object();
  if (!typed.value.empty()) admission["pupil"] = school.pupil(typed.value).at("id");
  school.show(school.send("POST", route + "/admit", admission), {text_of(knock, "name") + " is let in."});
}

}  // namespace

void add_lesson_door(const SchoolSubject& lesson, CommandLine& line) {
  constexpr const char* about_knock = "The name that was given, or the id that follows it";
  lesson.add("lock", "Make newcomers knock", [](const School& school) { set_lock(school, true); });
  lesson.add("unlock", "Let newcomers in again", [](const School& school) { set_lock(school, false); });
  lesson.add("confirm", "Say that the pupils on new devices are who they say", confirm_devices)
      .may_have("PUPIL", line.school.subject, "One pupil; all if left out");
  lesson.add("knocks", "Print who was refused and wants to come in", list_knocks);
  lesson.add("admit", "Let one of them in", [](const School& school) { answer_knock(school, true); })
      .needs("KNOCK", line.school.subject, about_knock)
      .may_have("PUPIL", line.school.value, "Who it is, if the name does not say");
  lesson.add("refuse", "Leave one of them outside", [](const School& school) { answer_knock(school, false); })
      .needs("KNOCK", line.school.subject, about_knock);
  lesson
      .add("remove", "Send a pupil out", [](const School& school) { act_on_pupil(school, "remove", " is sent out."); })
      .needs_pupil();
  lesson
      .add("readmit", "Let a removed pupil back in",
           [](const School& school) { act_on_pupil(school, "readmit", " may come back in."); })
      .needs_pupil();
  lesson
      .add("move", "Let a pupil go on at another device",
           [](const School& school) { act_on_pupil(school, "move", " has five minutes to join from another device."); })
      .needs_pupil();
}

}  // namespace ludus::client
