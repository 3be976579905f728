#include "client-cli/session/session.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "client-cli/session/quick_start.hpp"

namespace ludus::client {

Session::Session(Server chosen, Texts playable)
    : server(std::move(chosen)),
      party(dial_websocket(loop.mailbox(), [copy = server] { return copy.locate(); }), playable,
            ProfileStore::of_server(server.name())),
      playable_(std::move(playable)) {}

void Session::ask_for_games() {
  is_asking_for_games_ = true;
  const auto ask = [copy = server, delay = std::chrono::seconds(failures_to_learn_games_)] {
    std::this_thread::sleep_for(delay);
    return fetch_descriptions(copy);
  };
  loop.fetch(ask, [this](Fetched<Descriptions> all) {
    constexpr int most_failures = 3;
    is_asking_for_games_ = false;
    std::erase_if(all.value, [this](const Description& game) { return std::ranges::count(playable_, game.id) == 0; });
    if (!all.value.empty()) return party.learn(std::move(all.value));
    if (all.problem.empty()) throw std::runtime_error("The games of this server need a newer ludus.");
    // A failure during an outage does not count, because the player waits for its end anyway.
    if (party.signed_in() && party.owner().online() && ++failures_to_learn_games_ == most_failures) {
      throw std::runtime_error("The server does not describe its games, and may be older than ludus. " + all.problem);
    }
  });
}

bool Session::awaits_links() const {
  const Room* room = party.room();
  return room != nullptr && room->phase == Phase::lobby && !room->lesson && party.owner().online() &&
         !lobby_links.of(*room);
}

std::string Session::farewell() const {
  if (party.is_visit()) return "You are signed out. Your work is kept: sign in with your card to carry on.";
  const Room* room = party.room();
  if (room != nullptr && room->homework && room->still_playing()) {
    return "Your game is kept. Start ludus again in the same way to carry on.";
  }
  if (room != nullptr && room->lesson) {
    return "Your place in the lesson is kept. Start ludus again in the same way to carry on.";
  }
  if (room == nullptr || !party.has_player_in_game()) return "";
  return fmt::format("Your seat in room {} is kept. Start ludus again in the same way to carry on.", room->code);
}

const Option* Session::word_list_option(std::string_view game) const {
  const Description* description = find_description(games(), game);
  return description != nullptr ? description->option_from(Option::Source::word_lists) : nullptr;
}

void Session::create_room(RoomPlan plan, const OnReply& done) {
  if (has_word_list_for(plan.game)) {
    const Option& option = *word_list_option(plan.game);
    if (applies(option, find_description(games(), plan.game)->options, plan.options)) {
      plan.options[option.name] = word_list;
    }
  }
  party.create(plan, done);
}

void Session::change_options(Json options, const OnReply& done) {
  const Room& room = *party.room();
  if (const Option* option = word_list_option(room.game)) {
    const Json list = word_list.empty() ? room.options.value(option->name, Json()) : Json(word_list);
    const bool can_be_set = applies(*option, find_description(games(), room.game)->options, options);
    if (!list.is_null() && can_be_set) options[option->name] = list;
  }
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
    query.class_id = room->lesson->class_;
    query.token = party.owner().token();
  }
  loop.fetch([copy = server, query] { return fetch_leaderboards(copy, query); }, std::move(done));
}

void Session::request_variant(const Description& game, const Json& options, std::function<void(const Variant&)> done) {
  const size_t seats = std::max<size_t>(1, party.room() != nullptr ? party.room()->seats.size() : 1);
  loop.fetch([copy = server, game, options, seats] { return fetch_variant(copy, game, options, seats); },
             [usual = Variant{.rules = game.rules}, done = std::move(done)](const Fetched<Variant>& variant) {
               done(variant.problem.empty() ? variant.value : usual);
             });
}

void Session::enter_card(std::string_view typed, bool is_own, const OnReply& done) {
  party.enter_card(card_code_in(typed), is_own, [this, done](Reply reply) {
    if (reply.error == "bad_card" && server.is_private()) {
      reply.message =
          "This is your private server, which does not know that card. Start ludus with --server and the address on "
          "the card.";
    }
    done(reply);
  });
}

void Session::leave_unless_playing() {
  if (party.room() == nullptr || party.room()->lesson || party.room()->phase == Phase::playing) return;
  party.leave([](const Reply&) {});
  await_last_answers();
}

void Session::end_visit() {
  // To leave a lesson would give up its game. The token ends with this run, and the card leads back to the seat.
  const Room* room = party.room();
  if (party.is_visit() && (room == nullptr || !room->lesson || !room->still_playing())) party.sign_out();
  if (!party.signed_in()) await_last_answers();
}

void Session::await_last_answers() {
  const auto deadline = Clock::now() + std::chrono::seconds(1);
  for (auto now = Clock::now(); party.busy() && !party.is_cut_off() && now < deadline; now = Clock::now()) {
    loop.wait(-1, std::chrono::ceil<std::chrono::milliseconds>(deadline - now));
    party.update();
  }
}

void Session::update() {
  if (party.signed_in() && (party.owner().forgotten() || party.owner().needs_card())) {
    quick_start.reset();
    starting_game = false;
  }
  party.update();
  server.ask_as(party.has_card() ? party.owner().token() : "");
  if (party.signed_in() && party.owner().dismissed()) throw std::runtime_error(party.owner().trouble());
  const bool is_online = party.signed_in() && party.owner().online();
  if (is_online && !knows_games() && !is_asking_for_games_) ask_for_games();
  if (quick_start && is_online && !busy()) carry_out_quick_start(*this);
  if (party.signed_in() && !starting_game) lobby_links.follow(loop, server, party.room(), party.owner().online());
}

}  // namespace ludus::client
