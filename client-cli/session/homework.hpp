#pragma once

// What the server tells a pupil who has signed in with a card. docs/reference/message.md describes the fields.

#include <optional>
#include <string>
#include <vector>

#include "client-cli/server/read_json.hpp"

namespace ludus::client {

struct Mark {
  enum class Status : uint8_t { not_started, started, done, late };
  BOOST_DESCRIBE_NESTED_ENUM(Status, not_started, started, done, late)

  Status status = Status::not_started;
  std::optional<int64_t> percent;
  int64_t progress = 0;
  bool overdue = false;

  bool is_done() const { return status == Status::done || status == Status::late; }
};
BOOST_DESCRIBE_STRUCT(Mark, (), (status, percent, progress, overdue))

// What a view adds if its room is homework or practice.
struct Homework {
  std::optional<int64_t> assignment;  // none in practice
  std::string title;
  std::string goal_text;
  std::optional<Mark> mark;  // it comes in a push of its own
};
BOOST_DESCRIBE_STRUCT(Homework, (), (assignment, title, goal_text))

struct Assignment {
  int64_t id = 0;
  std::string title;
  std::string game;
  std::string goal_text;
  std::string due;
  bool running = false;
  Mark mark;
  size_t number = 0;  // its place by due date, from 1, by which plain mode names it
};
BOOST_DESCRIBE_STRUCT(Assignment, (), (id, title, game, goal_text, due, running))

struct PupilPage {
  struct Pupil {
    std::string name;
    std::string shown_name;
    std::string class_;
    std::string teacher;
    bool own = false;
    std::optional<std::string> lesson;  // its code
  };

  struct Chapter {
    std::optional<std::string> name;
    int64_t words = 0;
    int64_t met = 0;
    int64_t known = 0;
  };

  struct Practice {
    int64_t due = 0;
    int64_t new_ = 0;
    bool done_today = false;
    int64_t days = 0;
    bool running = false;
  };

  Pupil pupil;
  std::vector<Assignment> assignments;  // those to do, the soonest first, and then those done, the latest first
  std::vector<Chapter> chapters;
  Practice practice;
};
BOOST_DESCRIBE_STRUCT(PupilPage::Pupil, (), (name, shown_name, class_, teacher, own, lesson))
BOOST_DESCRIBE_STRUCT(PupilPage::Chapter, (), (name, words, met, known))
BOOST_DESCRIBE_STRUCT(PupilPage::Practice, (), (due, new_, done_today, days, running))
BOOST_DESCRIBE_STRUCT(PupilPage, (), (pupil, assignments, chapters, practice))

// Throws Json::exception if a field has the wrong type.
PupilPage read_pupil_page(const Json& reply);

// The code in a card's link, or else the text itself.
std::string card_code_in(std::string_view typed);

// Whether something that was typed for a name is a card's code or link, which must never be shown or stored as one.
bool looks_like_card(std::string_view typed);

}  // namespace ludus::client
