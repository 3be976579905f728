#include "client-cli/teaching/lesson_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "client-cli/teaching/answers.hpp"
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
std::string status_of(const Pupil& pupil) {
  return pupil.status == "finished" && pupil.play && pupil.play->outcome != "finished" ? "stopped" : pupil.status;
}

bool is_on_new_device(const Pupil& pupil) {
  return pupil.device && !pupil.device->confirmed && pupil.status != "removed";
}

std::string figure_text(std::optional<int64_t> figure) { return figure ? std::to_string(*figure) : ""; }

std::string new_device_sentence(const Pupil& pupil) {
  const std::string pace = pupil.describe_pace();
  if (pace.empty()) return pupil.name + " is on a new device.";
  return fmt::format(
      "ATTENTION: {0} is on a new device, and has the usual time instead of {1} until you confirm it: ludus admin "
      "lesson confirm \"{0}\"",
      pupil.name, pace);
}

std::string team_of(const Pupil& pupil, const LessonStatus& lesson) {
  for (const TeamStanding& team : lesson.teams) {
    if (std::ranges::count(team.pupils, pupil.id) > 0) return team.name;
  }
  return "";
}

Texts pupil_row(const Pupil& pupil, const LessonStatus& lesson) {
  Texts row{pupil.name, team_of(pupil, lesson), status_of(pupil)};
  if (const auto& play = pupil.play) {
    append(row,
           {figure_text(play->table), figure_text(play->done) + (play->total ? "/" : "") + figure_text(play->total),
            figure_text(play->score), figure_text(play->mistakes), figure_text(play->rank)});
  }
  row.resize(8);
  Texts notes{pupil.shown_name != pupil.name ? "as " + pupil.shown_name : "", pupil.describe_pace(),
              pupil.moving ? "may move" : "", is_on_new_device(pupil) ? "new device" : ""};
  std::erase(notes, "");
  row.push_back(fmt::format("{}", fmt::join(notes, ", ")));
  return row;
}

// A column that no pupil has anything in is left out.
Texts pupil_table(const LessonStatus& lesson) {
  const std::string unit = lesson.activity ? capitalise(lesson.activity->progress_unit) : "";
  Texts titles{"Pupil", "Team", "Status", "Table", unit, "Score", "Wrong", "Place", ""};
  std::string alignment = "lllrrrrrl";
  std::vector<Texts> rows;
  Texts names;
  for (const Pupil& pupil : lesson.pupils) {
    rows.push_back(pupil_row(pupil, lesson));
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

const Pupil* pupil_with(const LessonStatus& lesson, const std::string& id) {
  const auto found = std::ranges::find(lesson.pupils, id, &Pupil::id);
  return found == lesson.pupils.end() ? nullptr : &*found;
}

// The id is long, and needed only to tell namesakes apart.
std::string knock_sentence(const Knock& knock, const LessonStatus& lesson) {
  std::string who = knock.name;
  const auto is_namesake = [&who](const Knock& other) { return fold(other.name) == fold(who); };
  if (std::ranges::count_if(lesson.knocks, is_namesake) > 1) who += " (" + std::to_string(knock.id) + ")";
  std::string cause = "the door is locked";
  if (knock.reason == "not_on_roster") cause = "that name is not on the roster";
  if (knock.reason == "removed") cause = "you have sent that pupil out";
  if (knock.reason == "too_many_names") cause = "that device has joined under too many names";
  if (knock.reason == "name_taken") cause = "that pupil is here on another device";
  Texts fitting;
  for (const std::string& id : knock.fits) {
    if (const Pupil* pupil = pupil_with(lesson, id)) fitting.push_back(pupil->name);
  }
  return fmt::format(
      "{} wants to come in, but {}.{}", who, cause,
      fitting.empty() ? "" : fmt::format(" If it is {}, give that name to admit too.", list_of(fitting, "or")));
}

// Equal for as long as the activity's sentence differs only by the clock.
auto turning_point(const LessonStatus& lesson) {
  const Activity activity = lesson.activity.value_or(Activity());
  return std::tuple(activity.number, activity.phase, lesson.activity && lesson.paused);
}

Texts changes_of_status(const LessonStatus& before, const LessonStatus& after) {
  Texts sentences;
  for (const Pupil& pupil : after.pupils) {
    const Pupil* old = pupil_with(before, pupil.id);
    const std::string was = old == nullptr ? "absent" : status_of(*old);
    const std::string is = status_of(pupil);
    const auto* const status = std::ranges::find(statuses, is, &Status::id);
    if (was == is || status == statuses.end()) continue;
    sentences.push_back(fmt::format("{} {}.", pupil.name, was == "absent" ? "has joined" : status->news));
  }
  return sentences;
}

}  // namespace

LessonStatus::LessonStatus(const Json& answer) : class_name(answer.at("class").at("name")) { read_into(answer, *this); }

Texts describe_lesson(const LessonStatus& lesson) {
  Texts lines = pupil_table(lesson);
  if (!lines.empty()) lines.emplace_back();
  append(lines, {fmt::format("Lesson {} of {}. {} {}", lesson.code, lesson.class_name, door_sentence(lesson),
                             standings_sentence(lesson)),
                 activity_sentence(lesson), attendance_sentence(lesson)});
  append(lines, describe_teams(lesson));
  append(lines, describe_lead(lesson));
  append(lines, describe_new_devices(lesson));
  append(lines, describe_knocks(lesson));
  append(lines, describe_proposals(lesson));
  return lines;
}

std::string door_sentence(const LessonStatus& lesson) {
  return lesson.locked ? "The door is locked." : "The door is open.";
}

std::string standings_sentence(const LessonStatus& lesson) {
  if (lesson.together) return "The class works together, without standings.";
  return lesson.standings ? "The standings are shown." : "The standings are hidden.";
}

std::string activity_sentence(const LessonStatus& lesson) {
  if (!lesson.activity) return "No activity has started yet.";
  const Activity& activity = *lesson.activity;
  const ActivityClock& clock = activity.clock;
  std::string state =
      clock.ms_left ? clock_text(*clock.ms_left) + " left" : stopwatch_text(clock.ms_played) + " played";
  if (activity.phase == "overtime") state = "only pupils with extra time go on";
  if (lesson.paused) state = "paused, " + state;
  if (activity.phase == "finished") state = "finished";
  return fmt::format("Activity {} is {}: {}.", activity.number, activity.title, state);
}

std::string attendance_sentence(const LessonStatus& lesson) {
  Texts counts;
  for (const Status& status : statuses) {
    Texts names;
    for (const Pupil& pupil : lesson.pupils) {
      if (status_of(pupil) == status.id) names.push_back(pupil.name);
    }
    if (names.empty()) continue;
    counts.push_back(
        fmt::format("{} {}{}", names.size(), status.id, status.needs_help ? " (" + short_list_of(names, 5) + ")" : ""));
  }
  return counts.empty() ? "Nobody has joined yet." : list_of(counts) + ".";
}

Texts describe_teams(const LessonStatus& lesson) {
  if (lesson.activity && lesson.activity->goal) {
    const auto [done, target] = *lesson.activity->goal;
    return {fmt::format("The class's goal: {} of {} {}.", done, target, lesson.activity->progress_unit)};
  }
  Texts teams;
  for (const TeamStanding& team : lesson.teams) {
    teams.push_back(fmt::format("{} ({}{})", team.name, count_of(std::ssize(team.pupils), "pupil"),
                                team.score ? fmt::format(", mean score {}", *team.score) : ""));
  }
  return teams.empty() ? Texts() : listing("Teams", teams);
}

Texts describe_lead(const LessonStatus& lesson) {
  if (!lesson.activity || !lesson.activity->stage.led) return {};
  const Lead& lead = *lesson.activity->stage.led;
  return {fmt::format("Question {} of {}: {} of {} answered. Move the game on from the lesson's page in a browser.",
                      lead.number, lead.total, lead.answered, lead.players)};
}

Texts describe_new_devices(const LessonStatus& lesson) {
  Texts names;
  Texts sentences;
  for (const Pupil& pupil : lesson.pupils) {
    if (!is_on_new_device(pupil)) continue;
    pupil.describe_pace().empty() ? names.push_back(pupil.name) : sentences.push_back(new_device_sentence(pupil));
  }
  if (names.empty()) return sentences;
  sentences.insert(
      sentences.begin(),
      fmt::format("On a new device: {}. If all are who they say: ludus admin lesson confirm", short_list_of(names, 5)));
  return sentences;
}

Texts describe_knocks(const LessonStatus& lesson) {
  Texts sentences;
  for (const Knock& knock : lesson.knocks) sentences.push_back(knock_sentence(knock, lesson));
  return sentences;
}

Texts describe_proposals(const LessonStatus& lesson) {
  return lesson.proposals.empty() ? Texts() : listing("Proposed for Bog", lesson.proposals);
}

Texts lesson_changes(const LessonStatus& before, const LessonStatus& after) {
  // The start and the end of an activity change everybody's status at once.
  Texts sentences = turning_point(before) != turning_point(after)
                        ? Texts{activity_sentence(after), attendance_sentence(after)}
                        : changes_of_status(before, after);
  if (before.locked != after.locked) sentences.push_back(door_sentence(after));
  if (standings_sentence(before) != standings_sentence(after)) sentences.push_back(standings_sentence(after));
  if (before.teams.size() != after.teams.size() || turning_point(before) != turning_point(after))
    append(sentences, describe_teams(after));
  for (const Pupil& pupil : after.pupils) {
    const Pupil* old = pupil_with(before, pupil.id);
    if (is_on_new_device(pupil) && (old == nullptr || !is_on_new_device(*old) || old->device->id != pupil.device->id))
      sentences.push_back(new_device_sentence(pupil));
  }
  for (const Knock& knock : after.knocks) {
    if (std::ranges::count(before.knocks, knock.id, &Knock::id) == 0) sentences.push_back(knock_sentence(knock, after));
  }
  for (const std::string& word : after.proposals) {
    if (std::ranges::count(before.proposals, word) == 0)
      sentences.push_back(ascii_upper(word) + " is proposed for Bog.");
  }
  return sentences;
}

}  // namespace ludus::client::teaching
