#include <fmt/format.h>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/teaching/class_text.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

void rename_pupil(const School& school) {
  const Json pupil = school.pupil(school.typed().subject);
  const Json renamed = school.send("PATCH", school.pupil_route(pupil), {{"name", school.typed().value}});
  school.show(renamed, {fmt::format("{} is called {} now.", text_of(pupil, "name"), text_of(renamed, "name"))});
}

Json read_typed_pace(std::string_view typed) {
  if (typed == "untimed") return {{"untimed", true}};
  const auto percent = parse_integer(typed.ends_with('%') ? typed.substr(0, typed.size() - 1) : typed);
  if (!percent) {
    throw std::invalid_argument(
        fmt::format("The time is a percentage from 0 to 300 or the word untimed, not \"{}\".", excerpt(typed)));
  }
  return {{"extra_time", *percent}, {"untimed", false}};
}

void set_pupils_time(const School& school) {
  const Json pace = read_typed_pace(school.typed().value);
  const Json pupil = school.send("PATCH", school.pupil_route(school.pupil(school.typed().subject)), pace);
  const std::string phrase = read_as<teaching::Pupil>(pupil).describe_pace();
  school.show(pupil, {fmt::format("{} has {}.", text_of(pupil, "name"), phrase.empty() ? "the usual time" : phrase)});
}

void forget_nicknames(const School& school) {
  const Json pupil =
      school.send("PATCH", school.pupil_route(school.pupil(school.typed().subject)), {{"forget_nicknames", true}});
  school.show(pupil, {text_of(pupil, "name") + " is known by no other name now."});
}

void merge_pupils(const School& school) {
  const Json from = school.pupil_named_in_full(school.typed().subject);
  const Json into = school.pupil_named_in_full(school.typed().value);
  const std::string leaver = text_of(from, "name");
  const std::string heir = text_of(into, "name");
  school.confirm(fmt::format("Give the results and mistakes of {0} to {1}, and drop {0}?", leaver, heir));
  school.show(school.send("POST", school.pupil_route(from) + "/merge", {{"into", into.at("id")}}),
              {fmt::format("{} is merged into {}.", leaver, heir)});
}

void export_pupil(const School& school) {
  print_json(school.send("GET", school.pupil_route(school.pupil(school.typed().subject)) + "/export"));
}

void erase_pupil(const School& school) {
  const Json pupil = school.pupil_named_in_full(school.typed().subject);
  school.confirm(fmt::format("Erase {} of {}, with all results and mistakes?", text_of(pupil, "name"),
                             text_of(school.chosen_class(), "name")));
  school.show(school.send("DELETE", school.pupil_route(pupil)), {text_of(pupil, "name") + " is erased."});
}

}  // namespace

void add_pupil(CLI::App& admin, CommandLine& line) {
  const SchoolSubject pupil(admin, "pupil", "One pupil: rename, time, devices, merge, export, erase",
                            "pupil time Ada 50", line);
  pupil.add("rename", "Change a pupil's name", rename_pupil)
      .needs_pupil()
      .needs("NAME", line.school.value, "The new name");
  pupil.add("time", "Give extra time, or take the clock away", set_pupils_time)
      .needs_pupil()
      .needs("EXTRA", line.school.value, "0 to 300 percent, or untimed");
  pupil.add("forget-nicknames", "Forget the other names that a pupil has joined under", forget_nicknames).needs_pupil();
  pupil.add("merge", "Make one pupil of two", merge_pupils)
      .needs_pupil()
      .needs("INTO", line.school.value, "The pupil who stays")
      .asks_first();
  add_pupil_devices(pupil, line);
  pupil.add("export", "Print all that is stored about a pupil, as JSON", export_pupil).needs_pupil();
  pupil.add("erase", "Erase a pupil, with all results and mistakes", erase_pupil).needs_pupil().asks_first();
}

}  // namespace ludus::client
