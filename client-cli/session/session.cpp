#include "client-cli/session/session.hpp"

#include <fmt/format.h>

#include "client-cli/session/quick_start.hpp"

namespace ludus::client {

namespace {

constexpr const char* word_list_option = "word_list";

}  // namespace

Session::Session(Server chosen, Texts games)
    : server(std::move(chosen)),
      party(dial_websocket(loop.mailbox(), [copy = server] { return copy.locate(); }), std::move(games),
            ProfileStore::of_server(server.name())) {}

bool Session::awaits_links() const {
  const Room* room = party.room();
  return room != nullptr && room->phase == Phase::lobby && !room->lesson && party.owner().online() &&
         !lobby_links.of(*room);
}

std::string Session::farewell() const {
  const Room* room = party.room();
  if (room != nullptr && room->lesson) {
    return "Your place in the lesson is kept. Start ludus again in the same way to carry on.";
  }
  if (room == nullptr || !party.has_player_in_game()) return "";
  return fmt::format("Your seat in room {} is kept. Start ludus again in the same way to carry on.", room->code);
}

bool Session::has_word_list_for(std::string_view game) const { return !word_list.empty() && game == "bog"; }

void Session::create_room(RoomPlan plan, const OnReply& done) {
  if (has_word_list_for(plan.game)) plan.options[word_list_option] = word_list;
  party.create(plan, done);
}

void Session::change_options(Json options, const OnReply& done) {
  const Room& room = *party.room();
  const auto list =
      has_word_list_for(room.game) ? word_list : optional_field<std::string>(room.options, word_list_option);
  if (list) options[word_list_option] = *list;
  party.change_options(options, done);
}

void Session::play_at_once(const std::string& game, const Json& options, const std::string& computer,
                           const OnReply& done) {
  if (std::exchange(starting_game, true)) return;
  const OnReply finish = [this, done](const Reply& reply) {
    starting_game = false;
    done(reply);
  };
  const OnReply start = [this, finish](const Reply& reply) {
    reply.ok() ? party.request("room.start", {}, finish) : finish(reply);
  };
  create_room({.game = game, .options = options, .is_private = true}, [this, computer, start](const Reply& reply) {
    reply.ok() && !computer.empty() ? party.request("room.add_computer", {{"strength", computer}}, start)
                                    : start(reply);
  });
}

void Session::request_top_tens(TopQuery query, std::function<void(const FetchedBoards&)> done) {
  if (const Room* room = party.room(); room != nullptr && room->lesson) {
    query.class_id = room->lesson->class_id;
    query.token = party.owner().token();
  }
  request_leaderboards(loop, server, query, std::move(done));
}

void Session::leave_unless_playing() {
  if (party.room() == nullptr || party.room()->lesson || party.room()->phase == Phase::playing) return;
  party.leave([](const Reply&) {});
  const auto deadline = Clock::now() + std::chrono::seconds(1);
  for (auto now = Clock::now(); party.busy() && party.owner().online() && now < deadline; now = Clock::now()) {
    loop.wait(-1, std::chrono::ceil<std::chrono::milliseconds>(deadline - now));
    party.update();
  }
}

void Session::update() {
  if (party.signed_in() && party.owner().erased()) {
    quick_start.reset();
    starting_game = false;
  }
  party.update();
  if (party.signed_in() && party.owner().dismissed()) throw std::runtime_error(party.owner().trouble());
  if (quick_start && party.signed_in() && party.owner().online() && !party.busy()) carry_out_quick_start(*this);
  if (party.signed_in() && !starting_game) lobby_links.follow(loop, server, party.room(), party.owner().online());
}

}  // namespace ludus::client
