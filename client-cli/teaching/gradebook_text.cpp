#include "client-cli/teaching/gradebook_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/session/homework.hpp"
#include "client-cli/teaching/answers.hpp"

namespace ludus::client::teaching {
namespace {

constexpr const char* nothing_is_set = "No homework is set. Set some with: ludus admin homework set GAME --due DATE";

std::string status_word(const Mark& mark) {
  if (mark.is_done()) return mark.status == Mark::Status::late ? "late" : "done";
  return mark.status == Mark::Status::started ? "started" : "not started";
}

std::string gradebook_cell(const Mark& mark) {
  if (mark.status == Mark::Status::not_started) return "-";
  return status_word(mark) + (mark.percent ? fmt::format(" {}%", *mark.percent) : "");
}

// The first column is repeated beside each few of the others, so that no line is too long to read.
Texts in_blocks(const std::vector<Texts>& rows) {
  constexpr size_t block_width = 5;
  Texts lines;
  for (size_t first = 1; first < rows.front().size(); first += block_width) {
    const size_t end = std::min(first + block_width, rows.front().size());
    std::vector<Texts> block;
    for (const Texts& row : rows) {
      Texts& cells = block.emplace_back(Texts{row.front()});
      for (size_t column = first; column < end; ++column) cells.push_back(row[column]);
    }
    lines.emplace_back();
    append(lines, tabulate(block, std::string(block.front().size(), 'l')));
  }
  return lines;
}

Texts gradebook_row(const Json& pupil, const Json& assignments) {
  Texts row{text_of(pupil, "name") + (pupil.at("has_card") == true ? "" : " (no card)")};
  for (const Json& assignment : assignments) {
    row.push_back(gradebook_cell(read_as<Mark>(pupil.at("marks").at(text_of(assignment, "id")))));
  }
  row.push_back(pupil.at("percent").is_null() ? "-" : text_of(pupil, "percent") + "%");
  row.push_back(text_of(pupil, "practice_days") + " of 7 days");
  return row;
}

}  // namespace

Texts describe_new_cards(const Json& answer) {
  std::vector<Texts> rows;
  for (const Json& card : answer.at("cards")) {
    rows.push_back({text_of(card, "name"), text_of(card, "code"), text_of(card, "link")});
  }
  if (rows.empty()) return {"No pupil lacks a card. For a lost one, use: ludus admin card replace PUPIL"};
  Texts lines = titled_table({"Pupil", "Code", "Link"}, rows, "lll");
  lines.emplace_back("The codes are shown only this once. Give each pupil theirs alone.");
  if (answer.at("local_only") == true) lines.emplace_back("The links work only on the server's own computer.");
  return lines;
}

Texts describe_card_holders(const Json& pupils) {
  std::vector<Texts> rows;
  for (const Json& pupil : pupils) {
    const Json& card = pupil.at("card");
    Texts& row = rows.emplace_back(Texts{text_of(pupil, "name")});
    if (card.is_null()) {
      row.emplace_back("no card");
      continue;
    }
    append(row,
           {local_time(text_of(card, "issued_at")),
            card.at("used_at").is_null() ? "never" : local_time(text_of(card, "used_at")), text_of(card, "devices")});
  }
  if (rows.empty()) return {"The class has no pupils yet. Add them with: ludus admin class roster"};
  return titled_table({"Pupil", "Issued", "Last signed in", "Devices"}, rows, "lllr");
}

std::string assignment_sentence(const Json& assignment) {
  return fmt::format("Homework {} is \"{}\": {}, due {}.", text_of(assignment, "id"), text_of(assignment, "title"),
                     text_of(assignment, "goal_text"), local_time(text_of(assignment, "due")));
}

Texts describe_assignments(const Json& assignments) {
  std::vector<Texts> rows;
  for (const Json& one : assignments) {
    Texts& row = rows.emplace_back(
        Texts{text_of(one, "id"), text_of(one, "game"), text_of(one, "goal_text"), local_time(text_of(one, "due"))});
    for (const char* status : {"done", "late", "started", "not_started"})
      row.push_back(text_of(one.at("pupils"), status));
    row.push_back(text_of(one, "title"));
  }
  if (rows.empty()) return {nothing_is_set};
  return titled_table({"Id", "Game", "Goal", "Due", "Done", "Late", "Started", "Not started", "Title"}, rows,
                      "rlllrrrrl");
}

Texts describe_gradebook(const Json& gradebook) {
  const Json& assignments = gradebook.at("assignments");
  Texts lines{fmt::format("The gradebook of {}, in year {} of {}.", text_of(gradebook.at("year"), "name"),
                          text_of(gradebook.at("year"), "number"), gradebook.at("years").size())};
  if (assignments.empty()) lines.emplace_back(nothing_is_set);
  std::vector<Texts> rows{{"Pupil"}};
  for (const Json& assignment : assignments) {
    lines.push_back(assignment_sentence(assignment));
    rows.front().push_back("No. " + text_of(assignment, "id"));
  }
  append(rows.front(), {"Mean", "Practice"});
  for (const Json& pupil : gradebook.at("pupils")) rows.push_back(gradebook_row(pupil, assignments));
  append(lines, in_blocks(rows));
  if (!assignments.empty()) append(lines, {"", "A percentage is the share right at first try, and - is not started."});
  return lines;
}

Texts describe_marked_work(const Json& work) {
  const Json& mark = work.at("mark");
  Texts lines{assignment_sentence(work.at("assignment")),
              fmt::format("{}: {}{}.", text_of(work.at("pupil"), "name"), status_word(read_as<Mark>(mark)),
                          work.at("done_at").is_null() ? "" : ", at " + local_time(text_of(work, "done_at")))};
  if (!mark.at("percent").is_null()) {
    lines.push_back(fmt::format("{} of {} right at first try, which is {}%.", text_of(mark, "right"),
                                text_of(mark, "tries"), text_of(mark, "percent")));
  }
  std::vector<Texts> rows;
  for (const Json& mistake : work.at("mistakes")) {
    rows.push_back(
        {text_of(mistake, "asked"), text_of(mistake, "given"), text_of(mistake, "expected"), text_of(mistake, "note")});
  }
  if (rows.empty()) lines.emplace_back("There are no mistakes.");
  append(lines, section("Mistakes", titled_table({"Asked", "Given", "Right", ""}, rows, "llll")));
  return lines;
}

}  // namespace ludus::client::teaching
