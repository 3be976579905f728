#include "bench/load/play/crowd.hpp"

namespace ludus::load {
namespace {

size_t draw_room_size(const std::string& game, size_t largest, Random& random) {
  if (game == "target-word") return 1 + random.below(3);
  if (one_in(200, random)) return largest;
  if (one_in(50, random)) return std::min<size_t>(largest, 10);
  return one_in(2, random) ? 1 : 1 + random.below(4);
}

Json draw_options(const std::string& game, Random& random) {
  if (game == "target-word") return {{"turn_seconds", 0}};
  if (game == "bog") return {{"size", 4 + random.below(2)}};
  if (game == "dracones") return {{"layout", any_of(std::array{"standard", "medium", "small"}, random)}};
  if (game == "verba") {
    if (one_in(4, random)) return {{"kinds", {"meaning", "latin", "parse", "form"}}};
    return {{"answering", one_in(3, random) ? "type" : "choose"}};
  }
  return {{"level", 1 + random.below(7)}, {"table", one_in(4, random) ? "shared" : "own"}};
}

}  // namespace

Task<> Crowd::play() {
  std::vector<Task<>> tasks;
  tasks.reserve(settings_.parties);
  for (size_t party = 0; party < settings_.parties; ++party) {
    const bool stays = party < game_ids.size() && settings_.parties > game_ids.size();
    tasks.push_back(run_party(parties_.emplace_back(), game_ids.at(party % game_ids.size()), stays));
  }
  return all_of(std::move(tasks));
}

Task<> Crowd::audit() {
  co_await targets_.audit();
  co_await results_.audit(stage_.site);
}

size_t Crowd::players_present() const {
  size_t players = 0;
  for (const Party& party : parties_) players += party.size();
  return players;
}

Task<> Crowd::run_party(Party& party, std::string game, bool stays) {
  Random& random = stage_.random;
  while (games_begun_ < settings_.games) {
    regroup(party, stays ? 2 : draw_room_size(game, settings_.largest_room, random));
    const int64_t rounds = stays ? INT64_MAX : 1 + static_cast<int64_t>(random.below(5));
    Json options = draw_options(game, random);
    if (game == "target-word") {
      const size_t length = co_await targets_.open_room();
      options["length"] = length;
      options["reuse_words"] = false;  // the book learns from the refusal that a list has run out
      const bool had_targets = co_await use_room(party, game, options, rounds);
      co_await targets_.close_room(length, !had_targets);
    } else {
      co_await use_room(party, game, options, rounds);
    }
    if (!stays) game = any_of(game_ids, random);
  }
  party.clear();
}

void Crowd::regroup(Party& party, size_t size) {
  party.remove_if([this](const Player&) { return settings_.abandons_rooms || one_in(2, stage_.random); });
  while (party.size() > size) party.pop_back();
  while (party.size() < size) party.emplace_back(stage_);
}

// False if the targets ran out.
Task<bool> Crowd::use_room(Party& party, std::string game, Json options, int64_t rounds) {
  Player& host = party.front();
  co_await host.create_room(std::move(game), std::move(options));
  ++stage_.counts.rooms;
  std::vector<Task<>> joining;
  for (Player& player : party) joining.push_back(player.join(host.view().at("code")));
  co_await all_of(std::move(joining));

  bool has_started = true;
  for (int64_t round = 1; has_started && round <= rounds && games_begun_ < settings_.games; ++round) {
    ++games_begun_;
    has_started = co_await host.start_round(round);
    if (has_started) {
      co_await play_round(party, round);
    } else {
      --games_begun_;
    }
  }

  std::vector<Task<>> leaving;
  for (Player& player : party) leaving.push_back(player.leave());
  if (!settings_.abandons_rooms) co_await all_of(std::move(leaving));
  co_return has_started;
}

Task<> Crowd::play_round(Party& party, int64_t round) {
  std::vector<Task<>> playing;
  for (Player& player : party) playing.push_back(player.play_round(round));
  co_await all_of(std::move(playing));

  Player& host = party.front();
  const std::string game = host.view().at("game");
  if (game == "target-word") targets_.note_game(host.view());
  results_.note_game(host.view());
  ++stage_.counts.games;
  ++stage_.counts.games_by_id[game];

  if (one_in(50, stage_.random)) co_await host.look_up("game.review");
  if (one_in(50, stage_.random)) co_await host.look_up("game.transcript");
  if (one_in(50, stage_.random)) co_await host.look_up("room.list");
  if (one_in(20, stage_.random)) party.back().connection().reconnect();
}

}  // namespace ludus::load
