#include "client-cli/teaching/lesson_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "client-cli/teaching/answers.hpp"
#include "client-cli/teaching/class_text.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::teaching {
namespace {

struct Status {
  std::string_view id;
  std::string_view news;  // to follow a name
  bool needs_help = false;
};

constexpr std::array statuses{Status{"playing", "is playing"},
                              Status{"finished", "has finished"},
                              Status{"stopped", "has stopped before the end"},
                              Status{"waiting", "is waiting"},
                              Status{"stuck", "is stuck", true},
                              Status{"idle", "is idle", true},
                              Status{"offline", "is offline", true},
                              Status{"removed", "was removed"},
                              Status{"left", "has left"},
                              Status{"absent", "is absent"}};

// The server says "finished" of everybody whose game is over, however it ended.
std::string status_of(const Json& pupil) {
  const std::string status = text_of(pupil, "status");
  return status == "finished" && !pupil.at("play").is_null() && pupil.at("play").at("outcome") != "finished" ? "stopped"
                                                                                                             : status;
}

bool is_on_new_device(const Json& pupil) {
  const Json device = pupil.value("device", Json());
  return !device.is_null() && device.at("confirmed") == false && pupil.at("status") != "removed";
}

std::string new_device_sentence(const Json& pupil) {
  const std::string name = text_of(pupil, "name");
  const std::string pace = describe_pace(pupil);
  if (pace.empty()) return name + " is on a new device.";
  return fmt::format(
      "ATTENTION: {0} is on a new device, and has the usual time instead of {1} until you confirm it: ludus admin "
      "lesson confirm \"{0}\"",
      name, pace);
}

Texts pupil_row(const Json& pupil) {
  Texts row{text_of(pupil, "name"), status_of(pupil)};
  const Json& play = pupil.at("play");
  if (!play.is_null()) {
    const std::string total = text_of(play, "total");
    append(row, {text_of(play, "table"), text_of(play, "done") + (total.empty() ? "" : "/" + total),
                 text_of(play, "score"), text_of(play, "mistakes"), text_of(play, "rank")});
  }
  row.resize(7);
  Texts notes{pupil.at("shown_name") != pupil.at("name") ? "as " + text_of(pupil, "shown_name") : "",
              describe_pace(pupil), pupil.at("moving") == true ? "may move" : "",
              is_on_new_device(pupil) ? "new device" : ""};
  std::erase(notes, "");
  row.push_back(fmt::format("{}", fmt::join(notes, ", ")));
  return row;
}

// A column that no pupil has anything in is left out.
Texts pupil_table(const Json& lesson) {
  const Json& activity = lesson.at("activity");
  const auto unit = [&](const char* field) { return activity.is_null() ? "" : capitalise(text_of(activity, field)); };
  Texts titles{"Pupil", "Status", "Table", unit("progress_unit"), "Score", "Wrong", "Place", ""};
  std::string alignment = "llrrrrrl";
  std::vector<Texts> rows;
  Texts names;
  for (const Json& pupil : lesson.at("pupils")) {
    rows.push_back(pupil_row(pupil));
    names.push_back(rows.back().front());
  }
  constexpr size_t name_width = 24;
  for (Texts& row : rows) row.front() = shorten_among(row.front(), names, name_width);
  for (auto column = std::ssize(titles); column-- > 0;) {
    if (!std::ranges::all_of(rows, [column](const Texts& row) { return row[column].empty(); })) continue;
    for (Texts& row : rows) row.erase(row.begin() + column);
    titles.erase(titles.begin() + column);
    alignment.erase(alignment.begin() + column);
  }
  return titled_table(titles, rows, alignment);
}

// The id is long, and needed only to tell namesakes apart.
std::string knock_sentence(const Json& knock, const Json& lesson) {
  std::string who = text_of(knock, "name");
  const auto is_namesake = [&who](const Json& other) { return fold(text_of(other, "name")) == fold(who); };
  if (std::ranges::count_if(lesson.at("knocks"), is_namesake) > 1) who += " (" + text_of(knock, "id") + ")";
  const std::string reason = text_of(knock, "reason");
  std::string cause = "the door is locked";
  if (reason == "not_on_roster") cause = "that name is not on the roster";
  if (reason == "removed") cause = "you have sent that pupil out";
  if (reason == "too_many_names") cause = "that device has joined under too many names";
  if (reason == "name_taken") cause = "that pupil is here on another device";
  Texts fitting;
  for (const Json& id : knock.value("fits", Json::array())) {
    for (const Json& pupil : lesson.at("pupils")) {
      if (pupil.at("id") == id) fitting.push_back(text_of(pupil, "name"));
    }
  }
  return fmt::format(
      "{} wants to come in, but {}.{}", who, cause,
      fitting.empty() ? "" : fmt::format(" If it is {}, give that name to admit too.", list_of(fitting, "or")));
}

// Equal for as long as the activity's sentence differs only by the clock.
Json turning_point(const Json& lesson) {
  const Json& activity = lesson.at("activity");
  return activity.is_null() ? Json() : Json{activity.at("number"), activity.at("phase"), lesson.at("paused")};
}

Json item_like(const Json& items, const Json& wanted) {
  for (const Json& item : items) {
    if (item.at("id") == wanted.at("id")) return item;
  }
  return nullptr;
}

Texts changes_of_status(const Json& before, const Json& after) {
  Texts sentences;
  for (const Json& pupil : after.at("pupils")) {
    const Json old = item_like(before.at("pupils"), pupil);
    const std::string was = old.is_null() ? "absent" : status_of(old);
    const std::string is = status_of(pupil);
    const auto* const status = std::ranges::find(statuses, is, &Status::id);
    if (was == is || status == statuses.end()) continue;
    sentences.push_back(fmt::format("{} {}.", text_of(pupil, "name"), was == "absent" ? "has joined" : status->news));
  }
  return sentences;
}

}  // namespace

Texts describe_lesson(const Json& lesson) {
  Texts lines = pupil_table(lesson);
  if (!lines.empty()) lines.emplace_back();
  append(lines, {fmt::format("Lesson {} of {}. {} {}", text_of(lesson, "code"), text_of(lesson.at("class"), "name"),
                             door_sentence(lesson), standings_sentence(lesson)),
                 activity_sentence(lesson), attendance_sentence(lesson)});
  append(lines, describe_new_devices(lesson));
  append(lines, describe_knocks(lesson));
  append(lines, describe_proposals(lesson));
  return lines;
}

std::string door_sentence(const Json& lesson) {
  return lesson.at("locked") == true ? "The door is locked." : "The door is open.";
}

std::string standings_sentence(const Json& lesson) {
  return lesson.at("standings") == true ? "The standings are shown." : "The standings are hidden.";
}

std::string activity_sentence(const Json& lesson) {
  const Json& activity = lesson.at("activity");
  if (activity.is_null()) return "No activity has started yet.";
  const Json& clock = activity.at("clock");
  const auto time = [&](const char* field) { return std::chrono::milliseconds(clock.at(field).get<int64_t>()); };
  std::string state = clock.at("ms_left").is_null() ? stopwatch_text(time("ms_played")) + " played"
                                                    : clock_text(time("ms_left")) + " left";
  if (activity.at("phase") == "overtime") state = "only pupils with extra time go on";
  if (lesson.at("paused") == true) state = "paused, " + state;
  if (activity.at("phase") == "finished") state = "finished";
  return fmt::format("Activity {} is {}: {}.", text_of(activity, "number"), text_of(activity, "title"), state);
}

std::string attendance_sentence(const Json& lesson) {
  Texts counts;
  for (const Status& status : statuses) {
    Texts names;
    for (const Json& pupil : lesson.at("pupils")) {
      if (status_of(pupil) == status.id) names.push_back(text_of(pupil, "name"));
    }
    if (names.empty()) continue;
    counts.push_back(
        fmt::format("{} {}{}", names.size(), status.id, status.needs_help ? " (" + short_list_of(names, 5) + ")" : ""));
  }
  return counts.empty() ? "Nobody has joined yet." : list_of(counts) + ".";
}

Texts describe_new_devices(const Json& lesson) {
  Texts names;
  Texts sentences;
  for (const Json& pupil : lesson.at("pupils")) {
    if (!is_on_new_device(pupil)) continue;
    describe_pace(pupil).empty() ? names.push_back(text_of(pupil, "name"))
                                 : sentences.push_back(new_device_sentence(pupil));
  }
  if (names.empty()) return sentences;
  sentences.insert(
      sentences.begin(),
      fmt::format("On a new device: {}. If all are who they say: ludus admin lesson confirm", short_list_of(names, 5)));
  return sentences;
}

Texts describe_knocks(const Json& lesson) {
  Texts sentences;
  for (const Json& knock : lesson.at("knocks")) sentences.push_back(knock_sentence(knock, lesson));
  return sentences;
}

Texts describe_proposals(const Json& lesson) {
  const auto words = lesson.at("proposals").get<Texts>();
  return words.empty() ? Texts() : listing("Proposed for Bog", words);
}

Texts lesson_changes(const Json& before, const Json& after) {
  // The start and the end of an activity change everybody's status at once.
  Texts sentences = turning_point(before) != turning_point(after)
                        ? Texts{activity_sentence(after), attendance_sentence(after)}
                        : changes_of_status(before, after);
  if (before.at("locked") != after.at("locked")) sentences.push_back(door_sentence(after));
  if (before.at("standings") != after.at("standings")) sentences.push_back(standings_sentence(after));
  for (const Json& pupil : after.at("pupils")) {
    const Json old = item_like(before.at("pupils"), pupil);
    if (is_on_new_device(pupil) && (old.is_null() || old.value("device", Json()) != pupil.at("device")))
      sentences.push_back(new_device_sentence(pupil));
  }
  for (const Json& knock : after.at("knocks")) {
    if (item_like(before.at("knocks"), knock).is_null()) sentences.push_back(knock_sentence(knock, after));
  }
  const auto known = before.at("proposals").get<Texts>();
  for (const std::string& word : after.at("proposals").get<Texts>()) {
    if (std::ranges::count(known, word) == 0) sentences.push_back(ascii_upper(word) + " is proposed for Bog.");
  }
  return sentences;
}

}  // namespace ludus::client::teaching
