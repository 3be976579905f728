#include "common/random/random.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class LessonRecovery : public Classroom {
 protected:
  LessonRecovery() { enter(everybody); }

  // All that anybody is shown, but for the knocks and who is stuck or idle, which are not stored.
  Json all_screens() {
    Json shown = lesson();
    shown.erase("knocks");
    for (Json& one : shown.at("pupils")) {
      if (one.at("status") == "stuck" || one.at("status") == "idle") one["status"] = "playing";
    }
    Json screens = {shown, projector(), teach("GET", in_class("/report"))};
    for (const Client* client : everybody) screens.push_back(client->view);
    return screens;
  }

  void restart() {
    rooms().save_clocks();
    runtime().run_until_idle();
    crash();
    for (Client* client : everybody) client->reconnect();
  }

  // Something that a teacher or a pupil might do, whether or not it makes sense just now.
  void do_anything(Random& random) {
    const std::array<const char*, 4> games = {"target-word", "bog", "dracones", "parimpar"};
    const std::array<const char*, 3> switches = {"paused", "locked", "standings"};
    const std::array<const char*, 3> orders = {"/remove", "/readmit", "/readmit"};
    Client& client = *everybody.at(random.below(everybody.size()));
    const Json pupils = lesson().at("pupils");
    const std::string one = "/pupils/" + pupils.at(random.below(pupils.size())).value("id", "");
    const std::vector<std::function<void()>> deeds = {
        [&] {
          attempt("POST", in_lesson("/activity"), {{"game", games.at(random.below(4))}, {"options", {{"seed", 1}}}});
        },
        [&] { attempt("POST", in_lesson("/activity"), {{"game", games.at(random.below(4))}}); },
        [&] { attempt("DELETE", in_lesson("/activity")); },
        [&] { attempt("PATCH", in_lesson(), {{switches.at(random.below(3)), random.below(3) == 0}}); },
        [&] { attempt("POST", in_lesson("/time"), {{"seconds", 30}}); },
        [&] { attempt("POST", in_lesson(one + orders.at(random.below(3)))); },
        [&] {
          attempt("PATCH", in_class(one), {{"extra_time", random.below(2) * 50}, {"untimed", random.below(4) == 0}});
        },
        [&] { client.request("room.leave"); },
        [&] { knock(client); },
        [&] { knock(client); },
        [&] { claim(client); },
        [&] { client.probe("day"); },
        [&] { wait(std::chrono::seconds(random.below(200))); },
    };
    deeds.at(random.below(deeds.size()))();
  }

  std::vector<Client*> everybody = {&ada, &ben, &cy, &player("Dee"), &player("Eve")};
};

TEST_F(LessonRecovery, ARestartAtAnyMomentChangesNothingThatAnybodySees) {
  Random random = Random::seeded(7);
  for (int restarts = 0; restarts < 20; ++restarts) {
    for (int step = 0; step < 8; ++step) do_anything(random);
    wait(1s);
    const Json live = all_screens();
    restart();
    ASSERT_EQ(Json::diff(live, all_screens()), Json::array()) << restarts;
  }
}

TEST_F(LessonRecovery, TimeStandsStillWhileTheServerIsDownAndEvenAWeekendEndsNothing) {
  begin_bog();
  find_word(ada, "vat");
  crash(60h);
  wait(1min);
  ada.reconnect();
  EXPECT_EQ(ada.at("/clock/ms_left"), 180'000);
  EXPECT_EQ(ada.at("/state/words"), Json::array({"vat"}));
  EXPECT_EQ(status_of("Ben"), "offline");
}

TEST_F(LessonRecovery, WhatCannotBeStoredIsRefusedAndUndone) {
  begin_bog();
  stop();
  const std::string own = "/pupils/" + id_of_pupil("Ada");
  const Json before = all_screens();
  const std::vector<std::tuple<std::string, std::string, Json>> requests = {
      {"POST", in_lesson("/activity"), {{"game", "target-word"}}},
      {"POST", in_lesson(own + "/remove"), nullptr},
      {"PATCH", in_lesson(), {{"standings", false}}},
      {"PATCH", in_class(own), {{"name", "Adela"}}},
      {"DELETE", in_class(own), nullptr},
      {"DELETE", in_lesson(), nullptr},
      {"DELETE", in_class(), nullptr}};
  for (const auto& [method, target, body] : requests) {
    break_storage();
    EXPECT_EQ(attempt(method, target, body), "storage_failed") << method << ' ' << target;
    mend_storage();
    wait(10s);
    EXPECT_EQ(Json::diff(before, all_screens()), Json::array()) << method << ' ' << target;
  }
  Client& late = player("Fay");
  break_storage();
  EXPECT_EQ(knock(late), "storage_failed");
  mend_storage();
  wait(10s);
  EXPECT_EQ(knock(late), "ok");
  begin("target-word");
  EXPECT_EQ(late.at("/seats").size(), 3U);
}

}  // namespace
}  // namespace ludus::test
