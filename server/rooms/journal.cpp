#include "server/rooms/journal.hpp"

#include <algorithm>

namespace ludus::rooms {
namespace {

// A change's events for the class are stored as one last event.
struct EventsForClass {
  static constexpr std::string_view type = "for_class";
  JsonText events;
};
BOOST_DESCRIBE_STRUCT(EventsForClass, (), (type, events))

bool is_seat_of(const std::string& player, const Occupant& seat) { return seat.player && seat.player->id == player; }

std::string stored_events_of(const Change& change) {
  if (change.events_for_class.empty()) return games::journal_text(change.events);
  const std::string for_class = games::journal_text(change.events_for_class);
  games::Events all = change.events;
  all.push_back(games::Event::of(EventsForClass{JsonText{for_class}}));
  return games::journal_text(all);
}

Change change_with(Json stored_events, const games::GameType& type) {
  Change change;
  if (!stored_events.empty() && stored_events.back().value("type", "") == EventsForClass::type) {
    change.events_for_class = Timing::read_events(stored_events.back().at("events"), type);
    stored_events.erase(stored_events.size() - 1);
  }
  change.events = Timing::read_events(stored_events, type);
  return change;
}

}  // namespace

std::optional<std::string> Journal::remembered_reply(const Player& player, std::string_view key) const {
  for (const Change& change : pending_) {
    if (change.retry && change.retry->key == key && change.retry->player == player.id) return change.retry->reply;
  }
  return retries_.reply_to(player.id, key);
}

// Rows are stored in the order of their ids. Those of small rooms go at the end, where a commit writes one page for
// all. A big room keeps its rows together, or the commit that ends its game would write thousands of pages to delete
// them.
int64_t Journal::take_id() {
  constexpr int64_t ids_in_a_block = 1024;
  if (last_id_ == last_reserved_id_) {
    last_id_ = services_.last_ids.journal;
    services_.last_ids.journal += working_.seating->is_big() ? ids_in_a_block : 1;
    last_reserved_id_ = services_.last_ids.journal;
  }
  return ++last_id_;
}

const Change& Journal::begin(Change new_change, GameTime now) {
  Change& change = pending_.emplace_back(std::move(new_change));
  change.seating_before = working_.seating;
  if (change.replaces_game()) game_bytes_ = 0;
  if (!change.events.empty()) {
    change.at = change.replaces_game() ? GameTime() : now;
    change.journal_id = take_id();
    store::JournalRow row{change.journal_id, (change.seating ? change.seating : working_.seating)->game_id, change.at,
                          stored_events_of(change), change.retry};
    game_bytes_ += row.bytes();
    services_.store.write([row = std::move(row)](store::Database& db) { store::append_journal(db, row); });
  }
  const bool was_playing = working_.seen_by({}).phase() == Phase::playing;
  change.finished = working_.apply(change);
  change.ends_game = was_playing && working_.seen_by({}).phase() == Phase::finished;
  return change;
}

void Journal::complete(const Change& change) {
  if (!change.events.empty() && working_.phase() == Phase::finished) write_record();
  if (!change.seating) return;
  store::Store& store = services_.store;
  const int64_t game = change.seating_before->game_id;
  if (game != 0 && (change.replaces_game() || !change.seating->is_open)) {
    store.write([game](store::Database& db) { store::delete_game(db, game); });
  }
  if (!change.seating->is_open) return store.write([key = key_](store::Database& db) { store::delete_room(db, key); });
  store.write(
      [key = key_, text = change.seating->to_text()](store::Database& db) { store::save_seating(db, key, text); });
}

// The game's rows are dropped, so their retry keys move to the room: the winning move may be retried too.
void Journal::write_record() {
  RetryLog retries = retries_;
  for (const Change& change : pending_) {
    if (change.retry) retries.remember(*change.retry);
  }
  // A reply may quote what its player typed, and that player may have been erased since.
  retries.keep_only([&seats = working_.seating->seats](const std::string& id) {
    return std::ranges::any_of(seats, [&id](const Occupant& one) { return !one.is_struck && is_seat_of(id, one); });
  });
  services_.store.write([key = key_, retries = std::move(retries), game = working_.seating->game_id,
                         ids = working_.journal_ids, now = services_.runtime.wall_time()](store::Database& db) {
    store::finish_game(db, game, ids, now);
    store::save_retries(db, key, retries.to_text());
  });
}

Change Journal::publish_oldest(games::Changes& changes) {
  Change change = std::move(pending_.front());
  pending_.pop_front();
  stored_.apply(change, &changes);
  if (change.replaces_game()) {
    retries_.keep_only([&seats = change.seating->seats](const std::string& id) {
      return std::ranges::any_of(seats, [&id](const Occupant& one) { return is_seat_of(id, one); });
    });
  }
  if (change.retry) retries_.remember(*change.retry);
  return change;
}

Change Journal::undo_newest() {
  Change change = std::move(pending_.back());
  pending_.pop_back();
  if (pending_.empty()) working_ = stored_.copy();
  return change;
}

GameTime Journal::restore(Seating seating, const std::string& retries, const std::vector<store::JournalRow>& rows) {
  stored_.seating = std::make_shared<Seating>(std::move(seating));
  retries_ = RetryLog::parse(retries);
  GameTime time{};
  const auto replay = [&](Json events, GameTime at, int64_t id) {
    Change change = change_with(std::move(events), stored_.seating->options.type());
    change.at = at;
    change.journal_id = id;
    stored_.apply(change);
    time = std::max(time, at);
  };
  for (const store::JournalRow& row : rows) {
    replay(Json::parse(row.events), row.game_time, row.id);
    if (row.retry) retries_.remember(*row.retry);
    game_bytes_ += row.bytes();
  }
  if (const int64_t game = stored_.seating->game_id; game != 0 && rows.empty()) {
    const std::string record = store::load_record(services_.store.database(), game);
    game_bytes_ = record.size();
    for (Json& entry : Json::parse(record)) replay(std::move(entry.at(1)), GameTime(entry.at(0).get<int64_t>()), 0);
  }
  working_ = stored_.copy();
  return time;
}

}  // namespace ludus::rooms
