// That the report and its CSV agree with the ledger.

#include "tests/server/school/walk/walk.hpp"

namespace ludus::test::walk {
namespace {

// No name in a walk has a comma, so a line of cells reads as JSON.
Json rows_of(std::string_view csv) {
  const std::vector<std::string_view> lines = split_terminated(csv, '\n');
  Json rows = Json::array();
  for (const std::string_view line : std::span(lines).subspan(1))
    rows.push_back(Json::parse("[" + std::string(line) + "]"));
  return rows;
}

// The CSV has those who did not play too. A walk asks no single questions, so there are no answers and no time.
Json rows_of_register(const Json& pupils, const Json& totals) {
  Json rows = Json::array();
  for (const Json& pupil : pupils) {
    Json row = {pupil.at("name"), 0, 0, 0, 0, 0};
    for (const Json& played : totals) {
      if (played.at(0) == row.at(0)) row = played;
    }
    const int64_t right = row.at(2);
    const int64_t tries = right + row.at(3).get<int64_t>();
    row.insert(row.end(), {0, 0, "", tries == 0 ? Json("") : Json((200 * right + tries) / (2 * tries))});
    rows.push_back(row);
  }
  return rows;
}

}  // namespace

void Walk::check_report() {
  const Json whole = Json::parse(look(in_class("/report")));
  check_totals(whole.at("pupils"));
  check_results_in_csv(whole.at("lessons"));

  Json expected = Json::array();
  for (const Placed& placed : ledger.results()) {
    const Seat& seat = *placed.seat;
    if (seat.lesson == ledger.lesson)
      expected.push_back({ledger.pupils[*seat.pupil].name, seat.open_ending->score, placed.place()});
  }
  Json reported = Json::array();
  const Json narrowed = Json::parse(look(in_class("/report?lesson=" + std::to_string(ledger.lesson))));
  for (const Json& activity : narrowed.at("activities")) {
    for (const Json& one : activity.at("results"))
      reported.push_back({one.at("name"), one.at("usual_score"), one.at("rank")});
  }
  EXPECT_EQ(reported, expected);
}

void Walk::check_totals(const Json& pupils) {
  std::map<std::string, std::map<std::string, int64_t>> totals;
  for (const LatinMove& move : ledger.moves) ++totals[ledger.pupils[move.pupil].name][move.kind];
  for (const Placed& placed : ledger.results()) ++totals[ledger.pupils[*placed.seat->pupil].name]["games"];

  Json reported = Json::array();
  Json expected = Json::array();
  for (const Json& one : pupils) {
    const std::string name = one.at("name");
    auto& own = totals[name];
    expected.push_back({name, own["games"], own["right"], own["wrong"], own["hint"], 0});
    reported.push_back({name, one.at("games"), one.at("right"), one.at("wrong"), one.at("hints"), one.at("missed")});
    totals.erase(name);
  }
  EXPECT_EQ(Json(totals), Json::object()) << "are missing from the report";
  EXPECT_EQ(reported, expected);
  const Json school_class = Json::parse(look(in_class()));
  EXPECT_EQ(rows_of(look(in_class("/report.csv?table=pupils"))), rows_of_register(school_class.at("pupils"), expected));
}

void Walk::check_results_in_csv(const Json& lessons) {
  std::map<int64_t, size_t> numbers;
  for (const Json& one : lessons) {
    numbers.emplace(one.at("id"), numbers.size() + 1);
    EXPECT_EQ(one.at("number"), numbers.size());
  }
  Json expected = Json::array();
  for (const Placed& placed : ledger.results()) {
    const Seat& seat = *placed.seat;
    const Ending ending = seat.own_ending.value_or(Ending{seat.points_when_time_ran_out, 0, seat.open_ending->outcome});
    expected.push_back({numbers.at(seat.lesson), seat.activity, ledger.pupils[*seat.pupil].name, ending.score,
                        ending.outcome, placed.has_place ? Json(placed.rank) : Json("")});
  }
  Json written = Json::array();
  for (const Json& row : rows_of(look(in_class("/report.csv?table=results")))) {
    written.push_back({row.at(1), row.at(2), row.at(4), row.at(5), row.at(7), row.at(9)});
  }
  EXPECT_EQ(written, expected);
}

}  // namespace ludus::test::walk
