#include "bench/load/play/player.hpp"

#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

Json request_of(std::string_view type) { return {{"type", type}}; }

void require_ok(const Json& request, const Json& reply) {
  if (reply.at("type") != "ok") fault("{} got {}", to_text(request), to_text(reply));
}

bool is_lost_race(const Json& reply, const Json& view) {
  const std::string code = reply.value("code", "");
  if (code.empty()) return false;
  if (code == "not_playing") {
    return view.at("phase") == "finished" && (is_at_shared_table(view) || view.at("game") == "bog");
  }
  return is_at_shared_table(view) && (reply.value("reason", "") == "taken" || code == "table_changed");
}

}  // namespace

Player::Player(Stage& stage)
    : stage_(stage),
      connection_(std::make_shared<Connection>(stage.site, fmt::format("Bot {}", ++stage.counts.players))),
      ledger_(stage, connection_->name()) {
  if (stage.skips_rivals) connection_->skip_rivals();
  connection_->open([this](const Json& before) { resumed(before); });
}

Player::~Player() { connection_->close(); }

// A request without a retry key: after a kill, the fresh view tells whether it took effect.
Task<Json> Player::insist(Json request, std::function<bool()> is_done) {
  while (true) {
    co_await connection_->online();
    if (is_done()) co_return request_of("ok");
    Connection::Reply reply = co_await connection_->ask(request);
    if (reply) co_return std::move(*reply);
  }
}

Task<> Player::change_room(Json request, bool into_one) {
  co_await connection_->online();
  is_changing_room_ = true;
  const Json reply = co_await insist(request, [this, into_one] { return view().is_null() != into_one; });
  is_changing_room_ = false;
  require_ok(request, reply);
  ledger_.compare(view());
}

Task<> Player::create_room(std::string game, Json options) {
  return change_room({{"type", "room.create"}, {"game", std::move(game)}, {"options", std::move(options)}}, true);
}

Task<> Player::join(std::string code) { return change_room({{"type", "room.join"}, {"room", std::move(code)}}, true); }

Task<> Player::leave() { return change_room(request_of("room.leave"), false); }

Task<bool> Player::start_round(int64_t round) {
  const Json request = request_of(round == 1 ? "room.start" : "room.again");
  const Json reply = co_await insist(request, [this, round] { return view().at("round") == round; });
  if (reply.value("code", "") == "words_exhausted") co_return false;
  require_ok(request, reply);
  co_return true;
}

Task<> Player::await_round(int64_t round) {
  return connection_->until([this, round] { return view().at("round") == round; });
}

Task<> Player::look_up(std::string type) {
  const Json request = request_of(std::move(type));
  const Json reply = co_await insist(request, [] { return false; });
  require_ok(request, reply);
}

bool Player::is_playing() const {
  return view().at("phase") == "playing" && own_standing(view()).at("status") == "playing";
}

bool Player::has_turn() const { return is_playing() && stage_.bot_for(view()).has_turn(view()); }

Json Player::choose_action() {
  const Bot& bot = stage_.bot_for(view());
  return has_turn() ? bot.choose(view(), stage_.random) : bot.choose_out_of_turn(view(), stage_.random);
}

Task<> Player::act(Json action) {
  Json request = request_of("game.act");
  request["action"] = std::move(action);
  request["key"] = ++last_key_;
  ledger_.note_sent(view());
  Connection::Reply reply;
  while (!reply) {
    co_await connection_->online();
    reply = co_await connection_->ask(request);
  }
  ledger_.note_reply(request, *reply, view());
  if (is_lost_race(*reply, view())) {
    ++stage_.counts.lost_races;
  } else {
    require_ok(request, *reply);
    ++stage_.counts.actions;
  }
}

Task<> Player::play_round(int64_t round, size_t moves_to_giving_up) {
  co_await await_round(round);
  while (true) {
    co_await connection_->until([this] { return view().at("phase") == "finished" || has_turn(); });
    if (!is_playing()) break;
    Json action = one_in(moves_to_giving_up, stage_.random) ? request_of("quit") : choose_action();
    co_await act(std::move(action));
  }
  ledger_.compare(view());
}

void Player::resumed(const Json& before) {
  ledger_.note_return(before, view(), is_changing_room_);
  const auto& remembered = ledger_.remembered();
  if (remembered.empty()) return;
  repeat(remembered.back());
  repeat(any_of(remembered, stage_.random));
}

// If a repeat had an effect, the ledger's next comparison shows it.
void Player::repeat(const Ledger::Entry& entry) {
  Json request = entry.request;
  if (stage_.repeats_under_new_keys) request["key"] = ++last_key_;
  connection_->post(std::move(request), [entry, &counts = stage_.counts](const Connection::Reply& reply) {
    if (!reply) return;
    ++counts.repeats;
    if (*reply == entry.reply) return;
    fault("a key was lost, so an action could be applied twice: {} got {}, and then {}", to_text(entry.request),
          to_text(entry.reply), to_text(*reply));
  });
}

}  // namespace ludus::load
