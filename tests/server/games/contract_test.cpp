// Plays seeded random games of every game in the catalogue, and checks what all games must keep to.

#include "common/words/solver.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/target_word/computer.hpp"
#include "server/games/target_word/latin_targets.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

// What the suite needs to know about a game. Only `good_action` must be given.
struct Driver {
  Json (*options)(Random& random) = [](Random&) { return Json::object(); };

  // An action that is likely to be accepted.
  Json (*good_action)(const Json& state, size_t seat, Random& random) = nullptr;

  // Any action: it may well be refused.
  Json (*stray_action)(Random& random) = [](Random& random) {
    return object_of("type", random.below(10) == 0 ? "quit" : "nonsense");
  };

  // The texts that were secret in a state, given the state that the game ended in.
  std::vector<std::string> (*secrets)(const Json& state, const Json& last_state) = nullptr;
};

std::shared_ptr<const games::target_word::Wordbook> wordbook_for(const Json& state) {
  const size_t length = state.at("length");
  if (!state.contains("language")) return games::target_word::english_wordbook(length);
  static std::map<size_t, std::shared_ptr<const games::target_word::Wordbook>> in_latin;
  if (!in_latin.contains(length)) {
    const games::target_word::LatinTargets targets({}, games::Library::built_in());
    in_latin[length] = games::target_word::latin_wordbook(length, targets.stock(length));
  }
  return in_latin.at(length);
}

// Some of the tiles that can be taken, which seldom match; or a hint or a claim.
Json tile_action(const Json& state, Random& random) {
  Json ids = Json::array();
  for (const Json& tile : state.at("tiles")) {
    if (tile.value("free", true)) ids.push_back(tile.at("id"));
  }
  const bool is_parimpar = state.contains("stack");
  const size_t choice = random.below(8);
  if (choice == 0 || ids.size() < 3) return {{"type", "no_more"}};
  if (choice == 1) return {{"type", "hint"}, {"tile", ids[random.below(ids.size())]}};
  if (state.value("shown", Json()).size() == 3) return {{"type", "group"}, {"tiles", state.at("shown")}};
  if (is_parimpar && choice < 6) return {{"type", "no_more"}};
  while (ids.size() > (is_parimpar ? 3 : 2)) ids.erase(random.below(ids.size()));
  return {{"type", is_parimpar ? "group" : "match"}, {"tiles", ids}};
}

Json stray_tile_action(Random& random) {
  if (random.below(30) == 0) return {{"type", "quit"}};
  if (random.below(2) == 0) return {{"type", "hint"}, {"tile", random.below(40)}};
  const Json ids = {random.below(20), random.below(20), random.below(40)};
  return random.below(2) == 0 ? Json{{"type", "group"}, {"tiles", ids}}
                              : Json{{"type", "match"}, {"tiles", {ids[0], ids[1]}}};
}

// The last tile of the stack, or the lowest of a pile, is secret while every player has yet to get near it.
std::vector<std::string> last_tile_while_left(const Json& state, const char* text, int64_t tiles_left) {
  for (const Json& player : state.at("players")) {
    if (player.at("tiles_left") < tiles_left) return {};
  }
  const bool is_over =
      std::ranges::none_of(state.at("players"), [](const Json& player) { return player.at("status") == "playing"; });
  return is_over ? std::vector<std::string>() : std::vector<std::string>{text};
}

const std::map<std::string, Driver> drivers = {
    {"dracones",
     {.options = [](Random& random) -> Json {
        Json tiles = {{{"text", "dracōnum"}, {"kind", "noun"}, {"x", 3}, {"y", 1}, {"z", 0}}};
        const std::array<const char*, 6> texts = {"rēx", "bonus", "puellae", "fortēs", "nautā", "fortī"};
        for (size_t place = 0; place < 12; ++place) {
          const size_t word = random.below(3) * 2 + place % 2;
          tiles.push_back({{"text", texts.at(word)},
                           {"kind", word % 2 == 0 ? "noun" : "adjective"},
                           {"x", place % 2 * 2 + 2 + place / 2 % 3 % 2},
                           {"y", place / 2 % 3},
                           {"z", 1 + place / 6}});
        }
        return {{"tiles", tiles}, {"seconds", 300}};
      },
      .good_action = [](const Json& state, size_t /*seat*/, Random& random) { return tile_action(state, random); },
      .stray_action = stray_tile_action,
      .secrets = [](const Json& state,
                    const Json& /*last_state*/) { return last_tile_while_left(state, "dracōnum", 13); }}},
    {"parimpar",
     {.options = [](Random& random) -> Json {
        Json tiles;
        const std::array<const char*, 6> texts = {"amō", "amās", "amat", "vīdī", "vīdistī", "vīdit"};
        const std::array<const char*, 3> colours = {"red", "green", "blue"};
        while (tiles.size() < 20)
          tiles.push_back({{"text", texts.at(random.below(6))}, {"colour", colours.at(random.below(3))}});
        tiles.push_back({{"text", "vincimus"}, {"colour", "red"}});
        return {{"tiles", tiles}, {"level", 2}, {"seconds", 400}, {"table", random.below(2) == 0 ? "own" : "shared"}};
      },
      .good_action = [](const Json& state, size_t /*seat*/, Random& random) { return tile_action(state, random); },
      .stray_action = stray_tile_action,
      .secrets = [](const Json& state,
                    const Json& /*last_state*/) { return last_tile_while_left(state, "vincimus", 18); }}},
    {"verba",
     {.options = [](Random& random) -> Json {
        return {{"seed", random.below(1000)},
                {"kinds", {"meaning", "latin", "parse", "form"}},
                {"answering", random.below(2) == 0 ? "choose" : "type"},
                {"questions", 8},
                {"seconds", 600}};
      },
      .good_action = [](const Json& state, size_t /*seat*/, Random& random) -> Json {
        const Json& question = state.at("question");
        if (question.is_null()) return {{"type", "quit"}};
        Json action = {{"type", "answer"}, {"question", question.at("id")}};
        if (question.at("choices").is_null()) action["text"] = random.below(2) == 0 ? "" : "nom sg";
        if (question.at("choices").is_array()) action["choice"] = random.below(question.at("choices").size());
        return action;
      },
      .stray_action = [](Random& random) -> Json {
        if (random.below(30) == 0) return {{"type", "quit"}};
        if (random.below(2) == 0) return {{"type", "answer"}, {"question", random.below(9)}, {"text", "\x1b[2J é"}};
        return {{"type", "answer"}, {"question", random.below(9)}, {"choice", random.below(6)}};
      }}},
    {"target-word",
     {.options = [](Random& random) -> Json {
        return {{"length", 3 + random.below(2)},
                {"seed", random.below(1000)},
                {"strict", random.below(4) > 0},
                {"language", random.below(3) == 0 ? "latin" : "english"}};
      },
      .good_action =
          [](const Json& state, size_t seat, Random& random) {
            const auto probe =
                games::target_word::choose_probe(*wordbook_for(state), state.at("players").at(seat).at("probes"),
                                                 games::Strength::medium, games::Library::built_in(), random);
            return probe ? Json::parse(json_text(*probe)) : object_of("type", "quit");
          },
      .stray_action = [](Random& random) -> Json {
        const std::array<const char*, 6> words = {"day", "lamp", "zzz", "zzzz", "", "é"};
        if (random.below(25) == 0) return {{"type", "quit"}};
        if (random.below(2) == 0) return {{"type", "probe"}, {"word", words.at(random.below(words.size()))}};
        return {{"type", "notes"}, {"position", random.below(5)}, {"crossed", "qx"}, {"pinned", "e"}};
      },
      .secrets =
          [](const Json& state, const Json& last_state) {
            std::vector<std::string> hidden;
            for (size_t seat = 0; seat < state.at("players").size(); ++seat) {
              const Json& target = last_state.at("players").at(seat).at("target");
              const bool was_probed = to_text(state).find("\"word\":" + to_text(target)) != std::string::npos;
              if (state.at("players").at(seat).at("status") == "playing" && !was_probed) hidden.push_back(target);
            }
            return hidden;
          }}},
    {"bog",
     {.options = [](Random& random) -> Json {
        return {{"seed", random.below(1000)},
                {"seconds", 300},
                {"min_length", 3 + random.below(2)},
                {"bare_q", random.below(2) == 0},
                {"cancel_shared", random.below(2) == 0}};
      },
      .good_action = [](const Json& state, size_t /*seat*/, Random& random) -> Json {
        std::string letters;
        for (const Json& row : state.at("board")) {
          for (const Json& face : row) letters += face.get<std::string>().front();
        }
        const WordTrie& trie = games::Dictionary::built_in().index().trie;
        Solver solver(trie);
        const auto words = solver.solve(Grid(letters), {});
        const std::string word = trie.spelling(words[random.below(words.size())]);
        if (random.below(4) > 0) return {{"type", "word"}, {"word", word}};
        return {{"type", "propose"}, {"word", std::string(word.rbegin(), word.rend())}};
      },
      .stray_action = [](Random& random) -> Json {
        const std::array<const char*, 5> words = {"", "at", "zzzz", "é", "Q U"};
        if (random.below(8) == 0) return {{"type", random.below(3) == 0 ? "quit" : "done"}};
        return {{"type", random.below(2) == 0 ? "word" : "propose"}, {"word", words.at(random.below(words.size()))}};
      },
      .secrets =
          [](const Json& state, const Json& last_state) {
            std::vector<std::string> hidden;
            if (state.contains("solution")) return hidden;
            for (const Json& entry : last_state.at("solution")) {
              if (entry.at("found_by").empty()) hidden.push_back(entry.at("word"));
            }
            return hidden;
          }}},
};

// Every string in the JSON, but for the protocol's own vocabulary.
std::set<std::string> texts_in(const Json& json) {
  static const std::set<std::string> vocabulary = {"type", "op",    "result",  "status",
                                                   "game", "reuse", "letters", "richness"};
  if (json.is_string()) return {json.get<std::string>()};
  std::set<std::string> texts;
  if (!json.is_structured()) return texts;
  for (const auto& item : json.items()) {
    if (!vocabulary.contains(item.key())) texts.merge(texts_in(item.value()));
  }
  return texts;
}

class Contract : public Rig, public testing::WithParamInterface<std::tuple<const games::GameType*, int>> {
 protected:
  void SetUp() override { ASSERT_TRUE(drivers.contains(type_.description().id)) << "add a driver for this game"; }

  void start_with(size_t players) {
    code_ = spectator_
                .ok("room.create",
                    {{"game", type_.description().id}, {"options", driver().options(random_)}, {"watch", true}})
                .at("room");
    for (size_t seat = 0; seat < std::min<size_t>(players, type_.description().max_seats); ++seat) {
      players_.push_back(&player("Player " + std::to_string(seat)));
      players_.back()->ok("room.join", {{"room", code_}});
    }
    everybody_ = players_;
    everybody_.push_back(&spectator_);
    spectator_.ok("room.start");
  }

  const Driver& driver() const { return drivers.at(type_.description().id); }

  void take_a_step() {
    const size_t seat = random_.below(players_.size());
    const size_t choice = random_.below(20);
    if (choice == 0) return expect_replay_gives_the_same_views();
    if (choice == 1) return static_cast<void>(players_[seat]->reconnect());
    if (choice < 5) return wait(Millis(random_.below(45'000)));
    if (choice < 9) return act(seat, driver().stray_action(random_));
    act(seat, driver().good_action(players_[seat]->at("/state"), seat, random_));
  }

  void act(size_t seat, const Json& action) {
    const std::vector<Json> before = views();
    const int64_t writes_before = database().number("SELECT total_changes()");
    if (players_[seat]->outcome("game.act", {{"action", action}}) == "ok") return;
    EXPECT_EQ(views(), before) << "a refusal changed a view";
    EXPECT_EQ(database().number("SELECT total_changes()"), writes_before) << "a refusal wrote something";
  }

  std::vector<Json> views() const {
    std::vector<Json> all;
    all.reserve(everybody_.size());
    for (const Client* client : everybody_) all.push_back(client->view);
    return all;
  }

  // Joining one's own room again brings a fresh view.
  void expect_patches_give_the_fresh_view(Client& client) {
    const Json patched = std::exchange(client.view, nullptr);
    client.ok("room.join", {{"room", code_}, {"watch", &client == &spectator_}});
    EXPECT_EQ(client.view, patched);
  }

  void expect_replay_gives_the_same_views() {
    rooms().save_clocks();
    runtime().run_until_idle();
    const std::vector<Json> before = views();
    crash(1h);
    for (Client* client : everybody_) client->reconnect();
    if (everybody_.size() > rooms::largest_small_room) wait(rooms::standings_interval);
    EXPECT_EQ(views(), before);
  }

  // Notes all that was received in the last step, beside the state that it led to.
  void note_what_was_sent() {
    Json sent = Json::array();
    for (Client* client : everybody_) sent.push_back(std::exchange(client->received, {}));
    history_.emplace_back(spectator_.at("/state"), sent);
    if (spectator_.at("/phase") == "finished") {
      for (const Client* client : everybody_) EXPECT_EQ(client->at("/clock/ms_left"), nullptr);
      return;
    }
    for (const games::OptionDescription& described : type_.description().options) {
      if (described.secret != games::Secret::until_the_end) continue;
      const std::string& option = described.name;
      for (const Client* client : everybody_) EXPECT_FALSE(client->at("/options").contains(option));
      // A state has tiles too.
      if (option != "tiles") {
        EXPECT_THAT(to_text(sent), testing::Not(HasSubstr(to_text(option))));
      }
    }
  }

  void expect_no_secret_was_sent() const {
    if (!driver().secrets) return;
    EXPECT_FALSE(driver().secrets(history_.front().first, spectator_.at("/state")).empty());
    for (const auto& [state, sent] : history_) {
      const std::set<std::string> texts = texts_in(sent);
      for (const std::string& secret : driver().secrets(state, spectator_.at("/state"))) {
        EXPECT_FALSE(texts.contains(secret)) << secret << " in " << to_text(sent);
      }
    }
  }

  void play_to_the_end() {
    note_what_was_sent();
    for (int step = 0; spectator_.at("/phase") == "playing" && !HasFailure(); ++step) {
      ASSERT_LT(step, 2000) << "the game does not end";
      take_a_step();
      expect_patches_give_the_fresh_view(*everybody_[random_.below(everybody_.size())]);
      note_what_was_sent();
    }
  }

  // In a big room the others hear of a finish by a patch, with the next standings.
  void give_up_one_by_one() {
    for (size_t seat = 0; seat < players_.size(); ++seat) {
      act(seat, driver().good_action(players_[seat]->at("/state"), seat, random_));
      act(seat, {{"type", "quit"}});
      wait(rooms::standings_interval);
      for (Client* client : {players_.front(), players_[seat], players_.back(), &spectator_}) {
        expect_patches_give_the_fresh_view(*client);
      }
    }
    EXPECT_EQ(spectator_.at("/phase"), "finished");
  }

  void expect_a_complete_ending() {
    EXPECT_EQ(spectator_.at("/results").size(), players_.size());
    EXPECT_EQ(players_.front()->at("/results").size(), players_.size());
    EXPECT_EQ(database().number("SELECT count(*) FROM journal"), 0);
    const Json transcript = spectator_.ok("game.transcript").at("text");
    EXPECT_THAT(transcript.get<std::string>(), HasSubstr("Player 0"));
    expect_replay_gives_the_same_views();
    EXPECT_EQ(spectator_.ok("game.transcript").at("text"), transcript);
    spectator_.ok("game.review");
  }

 private:
  const games::GameType& type_ = *std::get<const games::GameType*>(GetParam());
  Random random_ = Random::seeded(static_cast<uint64_t>(std::get<int>(GetParam())));
  Client& spectator_ = player("Spectator");
  std::vector<Client*> players_;
  std::vector<Client*> everybody_;
  std::string code_;
  std::vector<std::pair<Json, Json>> history_;
};

TEST_P(Contract, HoldsThroughARandomGame) {
  start_with(1 + std::get<int>(GetParam()) % 3);
  play_to_the_end();
  expect_no_secret_was_sent();
  expect_a_complete_ending();
}

using BigRoomContract = Contract;

TEST_P(BigRoomContract, HoldsWhileEverybodyGivesUp) {
  start_with(rooms::largest_small_room);  // and the spectator
  give_up_one_by_one();
  expect_a_complete_ending();
}

std::string contract_case_name(const testing::TestParamInfo<Contract::ParamType>& info) {
  std::string name = std::get<0>(info.param)->description().id + "_seed_" + std::to_string(std::get<1>(info.param));
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Contract,
                         testing::Combine(testing::ValuesIn(games::catalogue().begin(), games::catalogue().end()),
                                          testing::Range(0, 6)),
                         contract_case_name);
INSTANTIATE_TEST_SUITE_P(EveryGame, BigRoomContract,
                         testing::Combine(testing::ValuesIn(games::catalogue().begin(), games::catalogue().end()),
                                          testing::Range(0, 3)),
                         contract_case_name);

}  // namespace
}  // namespace ludus::test
