#include "protocol/refusal.hpp"
#include "server/rooms/room.hpp"

namespace ludus::rooms {

void Room::start(const PlayerPtr& host, Later later) { prepare_deal(host, Phase::lobby, std::move(later)); }

void Room::rematch(const PlayerPtr& host, Later later) { prepare_deal(host, Phase::finished, std::move(later)); }

void Room::reopen(const Player& host) {
  Roster roster = roster_for_next_game(host);
  roster.game_id = 0;
  set_roster(std::move(roster));
}

Roster Room::roster_for_next_game(const Player& host) const {
  Roster roster = roster_for_host(host, Phase::finished);
  for (Seat seat = 0; seat < roster.seats.size(); ++seat) {
    roster.seats[seat].totals = working_.totals(seat);
    roster.seats[seat].advantage.reset();
  }
  roster.drop_vacated_seats();
  roster.seat_those_who_wait();
  roster.options = roster.options.without_secrets();
  return roster;
}

Roster Room::roster_to_deal_for(const Player& host, Phase phase) const {
  Roster roster = phase == Phase::lobby ? roster_for_host(host, phase) : roster_for_next_game(host);
  if (roster.seats.empty()) throw Refusal("no_players", "Nobody has taken a seat yet.");
  services_.boards_in_play.require_no_copy(roster.options.json());
  return roster;
}

void Room::prepare_deal(const PlayerPtr& host, Phase phase, Later later) {
  Roster roster = roster_to_deal_for(*host, phase);
  std::function<games::Event()> preparation =
      roster.options.type().preparation(roster.options, services_.words.library());
  if (!preparation) return later([&] { deal(std::move(roster), {}); });

  // The room goes on meanwhile. Whoever is seated when the work is done plays.
  auto finish = [room = shared_from_this(), host, phase, options = roster.options,
                 later = std::move(later)](std::future<games::Event> prepared) {
    later([&] {
      if (host->room != room.get()) throw Refusal("no_such_room", "You have left that room.");
      Roster latest = room->roster_to_deal_for(*host, phase);
      if (latest.options != options) throw Refusal("bad_option", "The options have just changed. Start again.");
      room->deal(std::move(latest), prepared.get());
    });
  };
  if (!words::names_a_list(roster.options.json())) {
    return services_.runtime.in_background(std::move(preparation), std::move(finish), pool());
  }
  auto prepare_with_list = [&lists = services_.words.lists(), options = roster.options,
                            library = services_.words.library()](store::Database& db) {
    return options.type().preparation(options, lists.with_servers_lists(db, options.json(), library))();
  };
  services_.store.read(std::move(prepare_with_list), std::move(finish), pool());
}

void Room::deal(Roster roster, const games::Event& prepared) {
  words::ServerTargets& targets = services_.words.targets();
  games::Deal dealt = roster.options.type().deal(roster.options, roster.seats.size(), services_.words.library(),
                                                 targets.used(), prepared);

  targets.mark(dealt.words.used);
  ++roster.round;
  games::Events events;
  events.push_back(std::move(dealt.event));
  roster.paused = false;
  begin_game(std::move(roster), std::move(events));
}

void Room::begin_game(Roster roster, games::Events events) {
  roster.game_id = ++services_.last_ids.game;
  const std::string& board = roster.options.board().id;
  for (Occupant& occupant : roster.seats) {
    occupant.suspended = occupant.player && occupant.player->suspended_boards.contains(board);
  }
  services_.store.write(
      [row = store::GameRow{roster.game_id, roster.options.game().id, key_, to_text(roster.options.json()),
                            services_.runtime.wall_time()}](store::Database& db) { store::insert_game(db, row); });
  commit({.roster = std::make_shared<Roster>(std::move(roster)), .events = std::move(events)});
}

}  // namespace ludus::rooms
