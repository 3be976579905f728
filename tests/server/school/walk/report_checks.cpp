// That the report and its CSV agree with the ledger.

#include "tests/server/school/walk/walk.hpp"

namespace ludus::test::walk {
namespace {

// No name in a walk has a comma, so a line of cells reads as JSON.
Json rows_of(std::string_view csv) {
  Json rows = Json::array();
  for (std::string_view line : split_terminated(csv, '\n') | std::views::drop(1)) {
    rows.push_back(Json::parse("[" + std::string(line) + "]"));
  }
  return rows;
}

}  // namespace

void Walk::check_report() {
  std::map<std::pair<int64_t, int64_t>, std::vector<const Seat*>> by_activity;
  for (const Seat& seat : ledger.past_results) by_activity[{seat.lesson, seat.activity}].push_back(&seat);
  for (const Seat& seat : ledger.seats) {
    if (ledger.counts(seat) && seat.open_ending) by_activity[{seat.lesson, seat.activity}].push_back(&seat);
  }
  const Json whole = Json::parse(look(in_class("/report")));
  std::map<int64_t, size_t> numbers;
  for (const Json& one : whole.at("lessons")) {
    const size_t next = numbers.size() + 1;
    EXPECT_EQ(one.at("number"), numbers[one.at("id")] = next);
  }

  std::map<std::string, std::map<std::string, int64_t>> totals;
  for (const LatinMove& move : ledger.moves) ++totals[ledger.pupils[move.pupil].name][move.kind];
  Json lines = Json::array();
  Json of_lesson = Json::array();
  for (const auto& [held, seats] : by_activity) {
    for (const auto& [seat, rank, has_place] : ledger.in_order(seats, true)) {
      const std::string& name = ledger.pupils[*seat->pupil].name;
      const Ending& ending = seat->own_ending ? *seat->own_ending : *seat->open_ending;
      ++totals[name]["games"];
      lines.push_back({numbers.at(held.first), held.second, name,
                       seat->own_ending ? ending.score : seat->points_at_bell, ending.outcome,
                       has_place ? Json(rank) : Json("")});
      if (held.first == ledger.lesson)
        of_lesson.push_back({name, seat->open_ending->score, has_place ? Json(rank) : Json()});
    }
  }

  Json pupils = Json::array();
  for (const Json& one : whole.at("pupils")) {
    auto expected = totals.extract(one.at("name").get<std::string>());
    auto own = expected ? expected.mapped() : std::map<std::string, int64_t>();
    pupils.push_back({one.at("name"), own["games"], own["right"], own["wrong"], own["hint"], 0});
    EXPECT_EQ(
        Json({one.at("name"), one.at("games"), one.at("right"), one.at("wrong"), one.at("hints"), one.at("missed")}),
        pupils.back());
  }
  EXPECT_EQ(Json(totals), Json::object()) << "are missing from the report";
  EXPECT_EQ(rows_of(look(in_class("/report.csv?table=pupils"))), pupils);

  Json written = Json::array();
  for (const Json& row : rows_of(look(in_class("/report.csv?table=results")))) {
    written.push_back({row.at(1), row.at(2), row.at(4), row.at(5), row.at(7), row.at(9)});
  }
  EXPECT_EQ(written, lines);

  Json reported = Json::array();
  const Json narrowed = Json::parse(look(in_class("/report?lesson=" + std::to_string(ledger.lesson))));
  for (const Json& activity : narrowed.at("activities")) {
    for (const Json& one : activity.at("results"))
      reported.push_back({one.at("name"), one.at("usual_score"), one.at("rank")});
  }
  EXPECT_EQ(reported, of_lesson);
}

}  // namespace ludus::test::walk
