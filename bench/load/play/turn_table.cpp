#include "bench/load/play/turn_table.hpp"

#include "bench/load/figures.hpp"

namespace ludus::load {
namespace {

constexpr size_t moves_per_game = 30;

std::string right_answer(const std::string& word, const std::string& target) {
  size_t same = 0;
  for (size_t place = 0; place < word.size(); ++place) same += word[place] == target.at(place) ? 1 : 0;
  if (same == word.size()) return "found";
  return same % 2 == 1 ? "odd" : "even";
}

const Json& hunter_in(const Json& view, size_t seat) { return view.at("state").at("players").at(seat); }

}  // namespace

TurnTable::TurnTable(const Site& site, Run& run, size_t first_word) : run_(run), next_word_(first_word) {
  for (size_t seat = 0; seat < seats; ++seat) {
    players_.at(seat) = std::make_shared<Connection>(site, fmt::format("p{}", seat));
    players_.at(seat)->open([](const Json&) { fault("a player had to come back"); });
  }
}

TurnTable::~TurnTable() {
  for (const auto& player : players_) player->close();
}

Task<Json> TurnTable::ask(size_t seat, Json request) {
  Connection::Reply reply = co_await players_.at(seat)->ask(std::move(request));
  if (!reply || reply->at("type") != "ok") fault("a request got {}", to_text(reply.value_or("no reply")));
  co_return std::move(*reply);
}

Task<> TurnTable::command(const char* type, const char* phase_after) {
  Json request;
  request["type"] = type;
  if (view().at("phase") != phase_after) co_await ask(0, std::move(request));
  for (const auto& player : players_) co_await player->until([&] { return player->view().at("phase") == phase_after; });
}

Task<> TurnTable::open() {
  for (const auto& player : players_) co_await player->online();
  const Json create{
      {"type", "room.create"}, {"game", "target-word"}, {"options", {{"length", 3}, {"reuse_words", true}}}};
  const Json made = co_await ask(0, create);
  const Json join{{"type", "room.join"}, {"room", made.at("room")}};
  for (size_t seat = 1; seat < seats; ++seat) co_await ask(seat, join);
  co_await command("room.start", "playing");
}

Task<> TurnTable::play() {
  while (true) {
    replies_.fill(Json::array());
    for (size_t moves = 0; moves < moves_per_game && view().at("phase") == "playing" && !run_.is_over; ++moves) {
      co_await move();
    }
    co_await command("room.end", "finished");
    check_finished_game();
    ++run_.games;
    if (run_.is_over) break;
    co_await command("room.again", "playing");
  }
}

Task<> TurnTable::move() {
  const size_t seat = view().at("state").at("turn");
  const std::string& word = run_.words[next_word_++ % run_.words.size()];
  Json request;
  request["type"] = "game.act";
  request["action"]["type"] = "probe";
  request["action"]["word"] = word;
  request["key"] = fmt::format("{:032}", next_word_);  // as long as the browser client's

  const Clock::time_point sent = Clock::now();
  const Json reply = co_await ask(seat, std::move(request));
  Json& probe = replies_.at(seat).emplace_back();
  probe["word"] = word;
  probe["result"] = reply.at("result");
  for (const auto& player : players_) {
    const auto probes = [&]() -> const Json& { return hunter_in(player->view(), seat).at("probes"); };
    co_await player->until([&] { return probes().size() >= replies_.at(seat).size(); });
    if (probes().back() != probe) fault("the reply was {}, but the view has {}", to_text(probe), to_text(probes()));
  }
  run_.move_ms.push_back(ms_since(sent));
}

// Only now are the targets known.
void TurnTable::check_finished_game() const {
  for (size_t seat = 0; seat < seats; ++seat) {
    for (const auto& player : players_) {
      const Json& shown = hunter_in(player->view(), seat).at("probes");
      if (shown == replies_.at(seat)) continue;
      fault("the replies were {}, but the view has {}", to_text(replies_.at(seat)), to_text(shown));
    }
    const std::string target = hunter_in(view(), seat).at("target");
    for (const Json& probe : replies_.at(seat)) {
      if (probe.at("result") == right_answer(probe.at("word"), target)) continue;
      fault("{} is wrong for the target {}", to_text(probe), target);
    }
  }
}

}  // namespace ludus::load
