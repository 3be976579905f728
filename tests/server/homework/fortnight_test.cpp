#include <fmt/format.h>

#include <cmath>

#include "common/random/random.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

constexpr const char* fortnights_words =
    "puella, puellae, f.: girl\nservus, servī, m.: slave\nbellum, bellī, n.: war\nporta, portae, f.: gate\n"
    "amō, amāre, amāvī, amātum: love\nequus, equī, m.: horse\n";

// A class's two weeks. What each pupil has done is written down here, from their own side alone.
class Fortnight : public HomeworkClass {
 protected:
  struct Task {
    int64_t id = 0;
    WallTime due;
    int right_needed = 0;  // or else one game
  };

  struct Entry {
    int right = 0;
    int tries = 0;
    std::optional<WallTime> done;
    std::set<int64_t> seen;  // the questions of the game that is running
  };

  enum class Habit : uint8_t { steady, absent, late, half_hearted };

  struct Child {
    std::string name;
    size_t skill = 0;  // in percent
    Habit habit = Habit::steady;
    Client* own_device = nullptr;
    std::map<int64_t, Entry> ledger;
    std::set<int> days_practised;
  };

  Fortnight() {
    std::string roster;
    for (char letter = 'A'; letter <= 'Z'; ++letter) roster += fmt::format("Marcus {}ulius\n", letter);
    enrol(roster + "Livia Drusa\n");
    for (const auto& [name, card] : cards) children.push_back({name, 40 + random.below(60)});
    teach("PUT", in_class("/vocabularies/Primer"), fortnights_words);
    teach("PATCH", in_class(), {{"syllabus", {{"vocabulary", "Primer"}, {"cases", {"nom"}}, {"numbers", {"sg"}}}}});
  }

  Task set_task(int days_given, int right_needed, const Json& options) {
    const Millis time = std::chrono::days(days_given) - 1h;
    Json fields = {{"due", from_now(time)}, {"options", options}};
    if (right_needed > 0) fields["goal"] = {{"unit", "right"}, {"count", right_needed}};
    return {assign(fields), runtime().wall_time() + time, right_needed};
  }

  // It is their own phone, or a computer in the library.
  Client& device_of(Child& child) {
    if (random.below(2) == 0) return signed_in(child.name);
    if (!child.own_device) return *(child.own_device = &signed_in(child.name, true));
    EXPECT_TRUE(child.own_device->reconnect().contains("signed_in")) << child.name;
    return *child.own_device;
  }

  void note_answer(Entry& entry, const Task& task, int64_t question, bool is_right, bool is_game_over) {
    if (entry.seen.insert(question).second) {
      ++entry.tries;
      entry.right += is_right ? 1 : 0;
    }
    if (is_game_over) entry.seen.clear();
    const bool has_reached = task.right_needed > 0 ? entry.right >= task.right_needed : is_game_over;
    if (has_reached && !entry.done) entry.done = runtime().wall_time();
  }

  // They stop at the goal, or when they have had enough.
  void work(Child& child, Client& device, const Task& task, size_t answers) {
    Entry& entry = child.ledger[task.id];
    while (answers > 0 && !entry.done) {
      start_work(device, task.id);
      const games::verba::Dealt deal = deal_of(device);
      for (; answers > 0 && !entry.done && device.at("/phase") == "playing"; --answers) {
        const int64_t question = device.at("/state/question/id");
        const bool is_right = random.below(100) < child.skill;
        answer_verba(deal, device, is_right);
        note_answer(entry, task, question, is_right, device.at("/phase") == "finished");
      }
    }
  }

  void practise(Child& child, Client& device, int day) {
    device.ok("practice.start");
    play_out(device, static_cast<int>(random.below(2)));
    child.days_practised.insert(day);
  }

  void spend_day(Child& child, const std::vector<Task>& tasks, int day) {
    if (child.habit == Habit::absent) return;
    Client& device = device_of(child);
    for (const Task& task : tasks) {
      if (child.habit == Habit::late && runtime().wall_time() <= task.due) continue;
      if (child.habit == Habit::half_hearted && child.ledger.contains(task.id)) continue;
      work(child, device, task, child.habit == Habit::late ? 100 : 2 + random.below(6));
    }
    if (random.below(4) > 0) practise(child, device, day);
    device.disconnect();
  }

  // The server dies before it has stored a move. The client sends it again, twice.
  void crash_under(Child& child, const Task& task) {
    Client& device = signed_in(child.name);
    work(child, device, task, 1);
    const Json question = device.at("/state/question");
    const Json move = {{"action", verba_action(deal_of(device), question, true)}, {"key", "once"}};
    device.begin("game.act", move);
    crash(2min);
    device.reconnect();
    EXPECT_EQ(device.at("/state/question"), question);
    EXPECT_EQ(device.ok("game.act", move).at("result"), device.ok("game.act", move).at("result"));
    note_answer(child.ledger[task.id], task, question.at("id"), true, false);
    device.disconnect();
  }

  void lose_card(Child& child) {
    Client& finder = signed_in(child.name, true);
    issue_cards({{"pupils", {id_of(child.name)}}});
    EXPECT_EQ(finder.outcome("practice.start"), "no_card");
    child.own_device = nullptr;
  }

  static Json expected_mark(const Entry& entry, const Task& task) {
    if (entry.tries == 0) return {"not_started", nullptr};
    const char* when = entry.done > task.due ? "late" : "done";
    return {entry.done ? when : "started", std::lround(100.0 * entry.right / entry.tries)};
  }

  Random random = Random::seeded(14);
  std::vector<Child> children;
};

TEST_F(Fortnight, TheGradebookEqualsTheLedger) {
  ASSERT_EQ(children.size(), 30);
  children[0].habit = Habit::absent;
  children[1].habit = Habit::late;
  children[2].habit = Habit::half_hearted;
  std::vector<Task> tasks;
  for (int day = 0; day < 14; ++day) {
    if (day == 0) tasks.push_back(set_task(5, 0, {{"questions", 8}}));
    if (day == 6) tasks.push_back(set_task(6, 9, {{"questions", 6}, {"answering", "type"}, {"kinds", {"latin"}}}));
    if (day == 3) lose_card(children[3]);
    if (day == 6) crash_under(children[4], tasks.back());

    for (Child& child : children) spend_day(child, tasks, day);
    if (day < 13) wait(24h);
  }

  const Json rows = teach("GET", in_class("/gradebook")).at("pupils");
  ASSERT_EQ(rows.size(), children.size());
  std::set<std::string> statuses;
  for (size_t place = 0; place < children.size(); ++place) {
    Child& child = children[place];
    const Json& row = rows.at(place);
    EXPECT_EQ(row.at("name"), child.name);
    EXPECT_EQ(row.at("practice_days"), std::ranges::count_if(child.days_practised, [](int day) { return day >= 7; }));
    for (const Task& task : tasks) {
      const Json& mark = row.at("marks").at(std::to_string(task.id));
      EXPECT_EQ((Json{mark.at("status"), mark.at("percent")}), expected_mark(child.ledger[task.id], task))
          << child.name;
      EXPECT_EQ(mark.at("tries"), child.ledger[task.id].tries) << child.name;
      statuses.insert(mark.at("status").get<std::string>());
    }
  }
  EXPECT_THAT(statuses, ElementsAre("done", "late", "not_started", "started"));
}

}  // namespace
}  // namespace ludus::test
