#include "client-cli/teaching/class_text.hpp"

#include <fmt/format.h>

#include <map>

#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/teaching/answers.hpp"
#include "client-cli/text/dates.hpp"
#include "client-cli/text/list_text.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::teaching {
namespace {

Texts describe_roll(const Json& pupils) {
  std::vector<Texts> rows;
  for (const Pupil& pupil : read_as<std::vector<Pupil>>(pupils)) {
    const auto unconfirmed = std::ssize(unconfirmed_devices(pupil));
    rows.push_back({pupil.name, pupil.id, pupil.shown_name != pupil.name ? "shown as " + pupil.shown_name : "",
                    pupil.describe_pace(), unconfirmed == 0 ? "" : count_of(unconfirmed, "unconfirmed device"),
                    pupil.nicknames.empty() ? "" : "also joins as " + list_of(pupil.nicknames)});
  }
  return tabulate(rows, "llllll");
}

std::string owner_of_list(const Json& list, const Json& classes) {
  for (const Json& entry : classes) {
    if (entry.at("id") == list.at("class")) return "class " + text_of(entry, "name");
  }
  return text_of(list, "owner");
}

Texts describe_syllabus(const Json& school_class) {
  auto lines = school_class.at("syllabus_text").get<Texts>();
  if (school_class.at("case_order") == "british") lines.emplace_back("Cases are in the British order.");
  if (const Json& warning = school_class.at("syllabus_warning"); !warning.is_null()) {
    lines.push_back(text_of(warning, "text"));
  }
  return lines;
}

Texts describe_marks(const Json& marks) {
  Texts lines;
  for (const Json& mark : marks) {
    if (mark.at("used") == 0) continue;
    lines.push_back(fmt::format("{} of {} letters", count_of(mark.at("used"), "word"), text_of(mark, "length")));
  }
  return lines;
}

}  // namespace

Options class_settings() {
  const auto setting = [](const char* name, const char* about) {
    return Option{.name = name, .about = about, .kind = Option::Kind::flag};
  };
  return {{.name = "name", .about = "what the class is called"},
          setting("roster_only", "only the pupils that the class has can join"),
          setting("handed_out_names", "the class sees names that the server hands out"),
          setting("public_scores", "its scores are in the public top tens"),
          setting("listed", "its lesson is in the room list, with the code")};
}

Texts describe_teachers(const Json& teachers) {
  std::vector<Texts> rows;
  for (const Json& teacher : teachers.at("teachers")) {
    rows.push_back({text_of(teacher, "name"), text_of(teacher, "classes"),
                    teacher.at("revoked") == true ? "revoked" : "valid", text_of(teacher, "id")});
  }
  return titled_table({"Teacher", "Classes", "Key", "Id"}, rows, "lrll");
}

Texts describe_desk(const Json& desk) {
  std::vector<Texts> rows;
  for (const Json& entry : desk.at("classes")) {
    rows.push_back({text_of(entry, "name"), text_of(entry, "teacher"), text_of(entry, "pupils"),
                    text_of(entry, "lesson") + (is_at_rest(entry) ? " (at rest)" : ""), text_of(entry, "id")});
  }
  if (rows.empty()) return {"There is no class yet. Make one with: ludus admin class add NAME"};
  return titled_table({"Class", "Teacher", "Pupils", "Lesson", "Id"}, rows, "llrll");
}

Texts describe_class(const Json& school_class) {
  const std::string lesson = text_of(school_class, "lesson");
  Texts lines{fmt::format("{} has {}. {} is open.", text_of(school_class, "name"),
                          count_of(std::ssize(school_class.at("pupils")), "pupil"),
                          lesson.empty() ? "No lesson" : "Lesson " + lesson)};
  if (is_at_rest(school_class))
    lines.emplace_back("It is at rest, so ludus admin lesson open ends it and opens a new one.");
  append(lines, describe_settings(school_class));
  append(lines, section("Syllabus", describe_syllabus(school_class)));
  append(lines, section("Pupils", describe_roll(school_class.at("pupils"))));
  append(lines, section("Lists", describe_library(school_class.at("library"), Json::array({school_class}))));
  append(lines, section("Used targets", describe_marks(school_class.at("marks"))));
  return lines;
}

Texts describe_library(const Json& lists, const Json& classes) {
  std::vector<Texts> rows;
  for (const Json& list : lists) {
    rows.push_back({text_of(list, "name"), list.at("kind") == "vocabulary" ? "vocabulary" : "target-list",
                    owner_of_list(list, classes), text_of(list, "entries"), text_of(list, "problems"),
                    describe_chapters(list.at("chapters"))});
  }
  return titled_table({"Name", "Kind", "Owner", "Words", "To mend", ""}, rows, "lllrrl");
}

Texts describe_settings(const Json& school_class) {
  std::vector<Texts> rows;
  for (const Option& setting : class_settings()) {
    if (setting.kind != Option::Kind::flag) continue;
    rows.push_back({setting.name, text_of(school_class, setting.name.c_str()), "if yes, " + setting.about});
  }
  return section("Settings of " + text_of(school_class, "name"), tabulate(rows, "lll"));
}

Texts describe_levels(const Json& school_class) {
  Texts lines;
  for (const parimpar::Level& level : parimpar::read_levels(school_class)) lines.push_back(level.sentence());
  return lines;
}

Texts describe_roster(const Json& report, bool is_preview) {
  std::vector<Texts> rows;
  std::map<std::string, int64_t> counts;
  for (const Json& line : report.at("lines")) {
    const std::string name = text_of(line, "name");
    ++counts[text_of(line, "status")];
    rows.push_back({text_of(line, "line"), text_of(line, "status"),
                    name.empty() ? '"' + text_of(line, "text") + '"' : name, text_of(line, "reason")});
  }
  Texts lines = titled_table({"Line", "Status", "Name", ""}, rows, "rlll");
  append(lines, report.at("notes").get<Texts>());
  lines.push_back(fmt::format("{} {}. {} known already, and {} to mend.", is_preview ? "This would add" : "Added",
                              count_of(counts["new"], "pupil"), counts["known"] + counts["matched"],
                              count_of(counts["problem"], "line")));
  return lines;
}

std::vector<Device> unconfirmed_devices(const Pupil& pupil) {
  std::vector<Device> devices = pupil.devices;
  std::erase_if(devices, [](const Device& device) { return device.confirmed; });
  return devices;
}

Texts describe_devices(const Pupil& pupil) {
  std::vector<Texts> rows;
  rows.reserve(pupil.devices.size());
  for (const Device& device : pupil.devices) {
    rows.push_back({device.typed_name, date_and_time(device.first_seen_at), option_text(device.confirmed), device.id});
  }
  if (rows.empty()) return {pupil.name + " has not joined yet."};
  return titled_table({"Joined as", "First seen", "Confirmed", "Id"}, rows, "llll");
}

Texts describe_words(const Json& list) {
  std::vector<Texts> rows;
  for (const Json& word : list.at("words")) {
    const std::string line = "line " + text_of(word, "line");
    const std::string chapter = word.at("chapter").is_null() ? "" : "chapter " + text_of(word, "chapter");
    if (word.contains("entry")) {
      rows.push_back({line, chapter, text_of(word, "part"), text_of(word, "entry"), text_of(word, "meaning")});
    } else {
      rows.push_back({line, chapter, text_of(word, "word"),
                      word.at("in_dictionary") == true ? "" : "not in the dictionary", text_of(word, "meaning")});
    }
  }
  return tabulate(rows, "lllll");
}

}  // namespace ludus::client::teaching
