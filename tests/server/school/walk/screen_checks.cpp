// That the teacher's page, the projector and each pupil's view agree with the ledger, and hold nothing more.

#include "tests/server/school/walk/walk.hpp"

namespace ludus::test::walk {
namespace {

// As the protocol tells a client to work it out.
int64_t score_on_screen(const Json& view, size_t seat) {
  const Json& players = view.at("state").at("players");
  const Json& player = players.at(seat);
  if (player.at("status") != "playing") return player.at("score");
  const int64_t now =
      view.at("clock").value("ms_played", 0) + players.at(view.at("you").get<size_t>()).value("late_ms", 0);
  return player.value("points", 0) - std::max<int64_t>(0, now - player.value("late_ms", 0)) / 5000;
}

}  // namespace

void Walk::check_teachers_page(const Json& page) {
  EXPECT_EQ(Json({page.at("locked"), page.at("standings")}), Json({ledger.is_locked, ledger.shows_standings}));
  std::map<std::string, Json> shown;
  for (const Json& one : page.at("pupils")) shown[one.at("id")] = one;
  ASSERT_EQ(shown.size(), ledger.pupils.size());
  for (size_t who = 0; who < ledger.pupils.size(); ++who) {
    const Pupil& pupil = ledger.pupils[who];
    const Json& own = shown.at(pupil.id);
    const std::string status = own.at("status");
    EXPECT_EQ(own.at("name"), pupil.name);
    EXPECT_EQ(status == "removed", pupil.is_removed) << pupil.name;
    const bool is_in = pupil.device && ledger.devices[*pupil.device].in_as == who;
    EXPECT_EQ(status != "removed" && status != "left" && status != "absent", is_in) << pupil.name << ' ' << status;
    if (!is_in) continue;
    EXPECT_EQ(status == "offline", !ledger.devices[*pupil.device].client->is_connected()) << pupil.name;
    EXPECT_EQ(own.at("device").at("confirmed"), pupil.confirmed.contains(*pupil.device)) << pupil.name;
  }
  if (ledger.activity == 0) return;

  Json order = Json::array();
  for (const Placed& placed : ledger.standings()) {
    const Seat& seat = *placed.seat;
    const Json& play = shown.at(order.emplace_back(ledger.pupils[*seat.pupil].id)).at("play");
    ASSERT_FALSE(play.is_null());
    EXPECT_EQ(Json({play.at("rank"), play.at("score"), play.at("done"), play.at("mistakes"), play.at("outcome")}),
              Json({placed.place(), ledger.open_score(seat), seat.done, seat.mistakes,
                    seat.own_ending ? Json(seat.own_ending->outcome) : Json()}))
        << ledger.pupils[*seat.pupil].name;
  }
  Json listed = page.at("activity").at("order");
  std::erase_if(listed.get_ref<Json::array_t&>(),
                [&shown](const Json& id) { return shown.at(id).at("status") == "removed"; });
  EXPECT_EQ(listed, order);
}

void Walk::check_projector(const Json& page) {
  const Json shown = Json::parse(look("projector", page.at("projector")));
  check_secrets(shown, false);
  EXPECT_EQ(shown.at("present"),
            std::ranges::count_if(ledger.devices, [](const Device& one) { return one.in_as.has_value(); }));
  if (ledger.activity == 0) return;

  const bool are_scores_secret = ledger.game == "bog" && ledger.is_playing();
  Json leaders = Json::array();
  Json podium = Json::array();
  for (const auto& [seat, rank, has_place] : ledger.standings()) {
    if (!ledger.shows_standings || !has_place || (are_scores_secret ? seat->done : ledger.open_score(*seat)) <= 0)
      continue;
    const Json& name = tables()
                           .at(static_cast<size_t>(std::max<int64_t>(seat->table - 1, 0)))
                           ->working()
                           .seating->seats.at(seat->number)
                           .name;
    leaders.push_back({rank, ledger.hands_out_names ? name : Json(ledger.pupils[*seat->pupil].name),
                       are_scores_secret ? Json() : Json(ledger.open_score(*seat))});
    if (rank <= 3 && !ledger.is_playing()) podium.push_back(leaders.back());
  }
  const Json& activity = shown.at("activity");
  EXPECT_EQ(activity.at("phase"), ledger.is_playing() ? "playing" : "finished");
  for (const auto& [field, expected] : {std::pair("leaders", leaders), {"podium", podium}}) {
    Json rows = Json::array();
    for (const Json& one : activity.at(field)) rows.push_back({one.at("rank"), one.at("name"), one.at("score")});
    EXPECT_EQ(rows, expected) << field;
  }
}

void Walk::check_view(size_t device) {
  const Device& own = ledger.devices[device];
  const Json& view = own.client->view;
  ASSERT_EQ(view.is_null(), !own.in_as);
  if (view.is_null()) return;
  check_secrets(view, true);
  const bool is_confirmed = ledger.pupils[*own.in_as].confirmed.contains(device);
  if (view.at("lesson").at("waiting") == true) return;

  const Seat* seat = ledger.seat_of(device);
  ASSERT_NE(seat, nullptr);
  EXPECT_EQ(view.at("clock").contains("pace"), seat->extra_time != 0);
  EXPECT_TRUE(is_confirmed || !view.at("clock").contains("pace"));
  EXPECT_EQ(view.at("state").value("mistake_count", 0), seat->mistakes);
  const bool is_hidden = !ledger.shows_standings || seat->is_in_overtime;
  EXPECT_EQ(view.at("lesson").at("standings"), !is_hidden);

  std::vector<const Seat*> at_table;
  bool is_over = true;
  for (const Seat& other : ledger.seats) {
    if (other.table != seat->table) continue;
    is_over = is_over && (seat->is_in_overtime ? other.own_ending : other.open_ending);
    EXPECT_EQ(view.at("seats").at(other.number).value("struck", false), !ledger.counts(other));
    if (ledger.counts(other)) at_table.push_back(&other);
    const Json& figures = view.at("state").at("players").at(other.number);
    if (is_hidden && &other != seat) {
      EXPECT_EQ(Json({figures.value("score", 0), figures.value("points", 0), figures.value("count", 0)}),
                Json({0, 0, 0}));
    } else if (!seat->is_in_overtime && ledger.game == "dracones") {
      EXPECT_EQ(score_on_screen(view, other.number), ledger.open_score(other));
    } else if (!seat->is_in_overtime && ledger.game == "bog") {
      EXPECT_EQ(figures.at("count"), other.open_ending ? other.open_ending->done : other.done);
    }
  }
  EXPECT_EQ(view.at("phase"), is_over ? "finished" : "playing");
  EXPECT_TRUE(is_over || !view.at("state").contains("solution"));
  if (is_over || is_hidden) check_results_in_view(view, *seat, is_hidden ? std::vector<const Seat*>() : at_table);
}

// With no seats at the table, the standings are hidden.
void Walk::check_results_in_view(const Json& view, const Seat& seat, const std::vector<const Seat*>& at_table) const {
  Json results = Json::array();
  for (const Json& result : view.at("results"))
    results.push_back({result.at("seat"), result.at("rank"), result.at("score")});
  Json expected = Json::array();
  if (at_table.empty() && seat.own_ending) expected.push_back({seat.number, 1, seat.own_ending->score});
  for (const Placed& placed : ledger.in_order(at_table, true)) {
    expected.push_back({placed.seat->number, placed.rank, ledger.open_score(*placed.seat)});
  }
  EXPECT_EQ(results, expected);
}

void Walk::check_secrets(const Json& shown, bool is_for_a_pupil) {
  std::vector<std::string> secrets{"extra_time", "untimed", "full_score", "confirmed"};
  if (!is_for_a_pupil) secrets.insert(secrets.end(), {"pace", "mistake", "rēgis", "brace"});
  for (const Pupil& pupil : ledger.pupils)
    secrets.push_back(ledger.hands_out_names ? '"' + pupil.first_name : pupil.id);
  // A target that was found may come round again at another table.
  const Json own_table = shown.value("/lesson/table"_json_pointer, Json());
  for (const Seat& seat : ledger.seats) {
    if (seat.game == "target-word" && !seat.own_ending && (!is_for_a_pupil || own_table == seat.table)) {
      secrets.push_back('"' + target_at(seat) + '"');
    }
  }
  const std::string text = to_text(shown);
  for (const std::string& secret : secrets) EXPECT_THAT(text, testing::Not(HasSubstr(secret)));
}

}  // namespace ludus::test::walk
