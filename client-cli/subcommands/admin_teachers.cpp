#include <fmt/format.h>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/class_text.hpp"

namespace ludus::client {
namespace {

constexpr const char* teachers_route = "admin/teachers";

std::string key_route(const School& school) {
  const Json teachers = school.send("GET", teachers_route).at("teachers");
  const Json teacher = teaching::find_named(teachers, school.typed().subject, "teacher");
  return route_to(teachers_route, text_of(teacher, "id")) + "/key";
}

void show_key(const School& school, const Json& teacher) {
  school.show(teacher, {fmt::format("Give these to {} alone. They cannot be shown again.", text_of(teacher, "name")),
                        "Key:   " + text_of(teacher, "key"), "Link:  " + text_of(teacher, "link")});
}

void list_teachers(const School& school) {
  const Json teachers = school.send("GET", teachers_route);
  school.show(teachers, teaching::describe_teachers(teachers));
}

void add_teacher(const School& school) {
  show_key(school, school.send("POST", teachers_route, {{"name", school.typed().value}}));
}

void renew_key(const School& school) { show_key(school, school.send("POST", key_route(school))); }

void revoke_key(const School& school) {
  const Json teacher = school.send("DELETE", key_route(school));
  school.show(teacher, {fmt::format("The key of {} no longer works. The classes stay.", text_of(teacher, "name"))});
}

void set_own_name(const School& school) {
  const Json desk = school.send("PATCH", "teacher", {{"name", school.typed().value}});
  school.show(desk, {fmt::format("Pupils now see you as {}.", text_of(desk, "name"))});
}

}  // namespace

void add_teachers(CLI::App& admin, CommandLine& line) {
  const SchoolSubject teachers(admin, "teachers", "Teachers' keys: list, add, new-key, revoke, my-name",
                               "teachers add Cornelia", line);
  constexpr const char* which = "A teacher's name or id";
  constexpr const char* name = "What pupils see";
  teachers.add("list", "Print the teachers", list_teachers);
  teachers.add("add", "Add a teacher, and print the key", add_teacher).needs("NAME", line.school.value, name);
  teachers.add("new-key", "Issue a key in place of the old one", renew_key)
      .needs("TEACHER", line.school.subject, which);
  teachers.add("revoke", "Stop a key from working, and keep the classes", revoke_key)
      .needs("TEACHER", line.school.subject, which);
  teachers.add("my-name", "Change your own name as a teacher", set_own_name).needs("NAME", line.school.value, name);
}

}  // namespace ludus::client
