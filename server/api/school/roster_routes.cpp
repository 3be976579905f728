#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/names/matching.hpp"
#include "common/names/roster_file.hpp"
#include "protocol/list_report.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"

namespace ludus::api {
namespace {

// Those who joined before the class had a roster. "Ada" is the roster's "Ada Byron", if neither fits anybody else.
struct EarlierPupils {
  std::map<std::string, school::Pupil> by_new_name;
  std::vector<std::string> unmatched;
};

EarlierPupils find_earlier_pupils(const school::SchoolClass& school_class, const RosterFile& roster) {
  if (school_class.roster_only) return {};
  std::vector<std::string> names;
  for (const RosterLine& line : roster.lines) {
    if (line.problem.empty() && line.skipped.empty()) names.push_back(line.name);
  }
  EarlierPupils earlier;
  std::map<std::string, std::vector<const school::Pupil*>> claims;
  for (const school::Pupil& pupil : school_class.pupils) {
    const std::vector<size_t> fitting = names_that_fit(pupil.name, names);
    if (fitting.size() == 1) {
      claims[names[fitting.front()]].push_back(&pupil);
    } else if (!pupil.devices.empty()) {
      earlier.unmatched.push_back(pupil.name);
    }
  }
  for (const auto& [name, claimants] : claims) {
    const school::Pupil* owner = school_class.pupil_called(name);
    for (const school::Pupil* pupil : claimants) {
      if (!owner && claimants.size() == 1) {
        earlier.by_new_name[name] = *pupil;
      } else if (pupil != owner) {
        earlier.unmatched.push_back(pupil->name);
      }
    }
  }
  return earlier;
}

Json shown_line(const RosterLine& line, const school::SchoolClass& school_class, const EarlierPupils& earlier) {
  const auto as = [&line](const char* status, const std::string& reason) {
    return Json{{"line", line.line}, {"text", line.text}, {"name", line.name}, {"status", status}, {"reason", reason}};
  };
  if (!line.problem.empty()) return as("problem", line.problem);
  if (!line.skipped.empty()) return as("skipped", line.skipped);
  if (const auto match = earlier.by_new_name.find(line.name); match != earlier.by_new_name.end()) {
    return as("matched", fmt::format("Has joined before as {}, and keeps those results.", match->second.name));
  }
  return as(school_class.pupil_called(line.name) ? "known" : "new", "");
}

// Those who made their own names, and are now on the roster, with the names that it gives them.
std::vector<school::Pupil> pupils_to_enrol(const school::SchoolClass& school_class, const RosterFile& roster,
                                           const EarlierPupils& earlier) {
  std::vector<school::Pupil> pupils;
  for (const RosterLine& line : roster.lines) {
    if (!line.problem.empty() || !line.skipped.empty()) continue;
    if (const auto match = earlier.by_new_name.find(line.name); match != earlier.by_new_name.end()) {
      pupils.emplace_back(match->second).name = line.name;
    } else if (const school::Pupil* known = school_class.pupil_called(line.name); known && !known->is_enrolled) {
      pupils.push_back(*known);
    }
  }
  return pupils;
}

void store_roster(school::School& school, const school::SchoolClass& school_class, std::vector<school::Pupil> earlier,
                  const std::vector<std::string>& new_names) {
  for (school::Pupil& pupil : earlier) {
    pupil.is_enrolled = true;
    school.classes().save_pupil(school_class.id, pupil);
  }
  school.classes().add_pupils(school_class.id, new_names, true);
  store::ClassRow settings = static_cast<const store::ClassRow&>(school_class);
  settings.roster_only = true;
  school.classes().save(settings);
  school.usher().class_changed(school_class.id);
}

void take_roster(Context& context, const Call& call, RosterFile roster) {
  const school::ClassPtr school_class = class_in(context, call);
  const EarlierPupils earlier = find_earlier_pupils(*school_class, roster);
  std::vector<std::string> names;
  bool has_name = false;
  Json lines = Json::array();
  for (const RosterLine& line : roster.lines) {
    if (lines.emplace_back(shown_line(line, *school_class, earlier)).at("status") == "new") names.push_back(line.name);
    has_name |= !line.name.empty();
  }
  if (has_name && !earlier.unmatched.empty()) {
    roster.notes.push_back(fmt::format(
        "These have joined before, but match no one line: {}. They stay in the class until you merge or erase them.",
        fmt::join(earlier.unmatched, ", ")));
  }
  const std::vector<school::Pupil> to_enrol = pupils_to_enrol(*school_class, roster, earlier);
  school_class->require_room_for(names.size() +
                                 static_cast<size_t>(std::ranges::count(to_enrol, false, &school::Pupil::is_enrolled)));
  const std::string preview = call.query_or("preview", "false");
  if (preview != "true" && preview != "false")
    throw Refusal("bad_request", "The parameter \"preview\" must be true or false.");
  if (preview == "false" && has_name) store_roster(context.school, *school_class, to_enrol, names);
  Json answer = report_on_columns(roster.columns, roster_roles());
  answer.update({{"added", names.size()}, {"lines", std::move(lines)}, {"notes", roster.notes}});
  call.responder.send_once_stored(json_response(answer));
}

void add_roster(Context& context, Call& call) {
  auto read = [file = call.take_file(), roles = call.chosen_roles()] {
    return refusing_bad_file([&] { return read_roster(file.decoded(), roles); });
  };
  context.runtime.in_background(std::move(read), [&context, call](std::future<RosterFile> roster) {
    call.responder.run_or_refuse([&] { take_roster(context, call, roster.get()); });
  });
}

}  // namespace

Routes roster_routes() { return {{"POST", "/api/v1/classes/{class}/roster", Access::teacher_of_class, add_roster}}; }

}  // namespace ludus::api
