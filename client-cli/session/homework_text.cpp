#include "client-cli/session/homework_text.hpp"

#include <fmt/format.h>

#include "client-cli/text/dates.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

std::string part_of_goal(const Mark& mark, const std::string& goal_text) {
  return fmt::format("{} of {}", mark.progress, goal_text);
}

// It starts with a space, unless it is empty.
std::string share_sentence(const Mark& mark) {
  return mark.percent ? fmt::format(" {}% right at first try.", *mark.percent) : "";
}

std::string standing_in(const Assignment& assignment) {
  const Mark& mark = assignment.mark;
  if (mark.is_done()) return capitalise(describe_status(assignment));
  if (mark.status == Mark::Status::not_started) return "The goal is " + assignment.goal_text;
  return "So far you have " + part_of_goal(mark, assignment.goal_text);
}

std::string practice_prospect(const PupilPage::Practice& practice) {
  if (practice.running) return "Your practice is waiting for you.";
  if (practice.done_today) return "You have practised today.";
  if (practice.due == 1) return "1 word or ending is ready to review.";
  if (practice.due > 1) return fmt::format("{} words and endings are ready to review.", practice.due);
  return practice.new_ > 0 ? "There are new words to learn." : "Nothing needs a review today.";
}

}  // namespace

std::string describe_pupil(const PupilPage::Pupil& pupil) {
  return fmt::format("{}, {}, with {}", pupil.name, pupil.class_, pupil.teacher);
}

std::string brief_progress(const Homework& homework) {
  if (!homework.mark) return "";
  return homework.mark->is_done() ? "Goal reached" : part_of_goal(*homework.mark, homework.goal_text);
}

std::string progress_sentence(const Homework& homework) {
  if (!homework.mark) return "";
  const Mark& mark = *homework.mark;
  if (mark.is_done()) return "You have reached the goal, so this homework is done." + share_sentence(mark);
  return fmt::format("So far you have {}.{}", part_of_goal(mark, homework.goal_text), share_sentence(mark));
}

std::string describe_status(const Assignment& assignment) {
  const Mark& mark = assignment.mark;
  if (mark.is_done()) return mark.status == Mark::Status::late ? "done late" : "done";
  if (mark.status == Mark::Status::not_started && !assignment.running) return "not started";
  return part_of_goal(mark, assignment.goal_text);
}

std::string assignment_sentences(const Assignment& assignment, const Descriptions& games) {
  const Description* game = find_description(games, assignment.game);
  const std::string due = day_and_time(assignment.due);
  return fmt::format("{}{}. {}.{}{}", game != nullptr ? game->title : assignment.game,
                     assignment.mark.overdue ? ". It was due " + due + ", and you can still do it" : ", due " + due,
                     standing_in(assignment), share_sentence(assignment.mark),
                     assignment.running ? " Your game is waiting." : "");
}

std::string practice_sentences(const PupilPage::Practice& practice) {
  return practice_prospect(practice) +
         (practice.days == 0 ? "" : fmt::format(" Days practised: {} of the last 7.", practice.days));
}

std::string chapter_title(const PupilPage::Chapter& chapter) {
  if (!chapter.name) return "Words without a chapter";
  return (parse_integer(*chapter.name) ? "Chapter " : "") + *chapter.name;
}

}  // namespace ludus::client
