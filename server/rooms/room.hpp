#pragma once

#include <list>
#include <memory>
#include <string>

#include "server/rooms/attention.hpp"
#include "server/rooms/boards_in_play.hpp"
#include "server/rooms/game_clock.hpp"
#include "server/rooms/players.hpp"
#include "server/rooms/retry_log.hpp"
#include "server/rooms/room_state.hpp"
#include "server/rooms/time_off_clock.hpp"
#include "server/rooms/top_tens.hpp"
#include "server/words/word_bank.hpp"

namespace ludus::rooms {

inline constexpr std::chrono::seconds wait_for_absent_host{30};
inline constexpr std::chrono::minutes wait_for_last_players{1};
inline constexpr std::chrono::minutes wait_for_last_pupils{5};  // a teacher may be finding them another device
inline constexpr std::chrono::hours wait_for_anybody{24};
inline constexpr std::chrono::minutes wait_after_restart{10};
inline constexpr std::chrono::hours longest_game{12};
inline constexpr Millis computer_thinking_time{700};

// With more people than this, each is told of the others' progress at intervals, not at every move.
inline constexpr size_t largest_small_room = 8;
inline constexpr Millis standings_interval{1000};

// For a request that ends in a later task. It is given the request's last step, to run at once and then to answer.
using Later = std::function<void(const Task& last_step)>;

// The options that a host outside a lesson has sent, as they are kept. Throws a `bad_option` Refusal.
games::Options checked_options(const games::GameType& type, const Json& options, const Player& host,
                               const games::Library& library);

// Throws an `in_a_game` Refusal while the player is playing.
void require_not_in_a_game(const Player& player);

games::SavedLevels rules_of(const std::map<int64_t, store::SavedLevel>& levels);

// What all rooms share.
struct Services {
  Runtime& runtime;
  store::Store& store;
  Players& players;
  words::WordBank& words;
  TopTens& top_tens;
  BoardsInPlay& boards_in_play;
  store::LastIds last_ids;
};

// One room. Its working state decides requests. Its stored state follows as commits complete, and is all that anybody
// is shown. A request either throws a Refusal and changes nothing, or commits one change; its caller answers when the
// store has settled.
class Room : public std::enable_shared_from_this<Room> {
 public:
  Room(Services& services, std::string key) : services_(services), key_(std::move(key)) {}

  // The rooms of a lesson each have a key of their own, and share its code.
  const std::string& key() const { return key_; }
  const std::string& code() const { return working_.roster->lesson ? working_.roster->lesson->code : key_; }
  const RoomState& working() const { return working_; }
  const RoomState& stored() const { return stored_; }

  // Nobody is in the room, and nothing is waiting to be stored.
  bool is_gone() const { return pending_.empty() && stored_.roster->is_deserted(); }

  // How much the present game's moves take in the database.
  size_t game_bytes() const { return game_bytes_; }

  Pool pool() const { return working_.roster->lesson ? Pool::school : Pool::rooms; }

  // The networks from which somebody has shown that they know the code. They are kept in memory only.
  bool is_known_to(const std::string& network) const { return std::ranges::count(networks_, network) > 0; }
  void make_known_to(const std::string& network);

  // room_requests.cpp
  void open(Roster roster);
  void set_roster(Roster roster);
  void leave(const Player& player);
  void set_options(const Player& host, const Json& options, const games::Library& with_list);
  Seat add_computer(const Player& host, games::Strength strength);
  void remove(const Player& host, Seat seat);
  void set_paused(const Player& host, bool paused);
  void end(const Player& host);
  std::string act(const Player& player, const Json& action,
                  std::optional<std::string_view> key);  // gives a JSON object
  void follow_library();
  std::string transcript(const Player& viewer) const;
  std::function<std::string()> reviewer(const Player& viewer);  // slow, and safe to call on any thread

  // room_deal.cpp
  void start(const PlayerPtr& host, Later later);
  void rematch(const PlayerPtr& host, Later later);
  void reopen(const Player& host);
  void begin_game(Roster roster, games::Events events);  // the first is the deal

  // room_lesson.cpp. Here the lesson has decided, so nothing is refused.
  void direct(std::optional<Roster> roster, games::Events events, Parting parting = Parting::onward);
  void send_out(const Player& player, Parting parting);
  void stop_everybody();
  void close(Parting parting);
  void use_library(std::optional<games::Library> library) { own_library_ = std::move(library); }
  const games::Library& library() const { return own_library_ ? *own_library_ : services_.words.library(); }
  const Attention& attention() const { return attention_; }
  WallTime last_move() const { return last_move_; }  // since the server started

  // room_commit.cpp
  void presence_changed(Player& player);
  void resend_view(Player& player) const;
  bool may_show_places_of(int64_t game) const;
  void show_places(int64_t game, const store::BoardRanks& ranks);

  // room_time.cpp
  bool needs_tick(Instant now) const { return now >= next_tick_; }
  void tick();
  void save_clock();
  void resend_clock() const;
  GameTime game_time() const;
  Json clock_for_class() const;  // by the working state

  // room_absence.cpp. The playing time that closing the room would throw away, if everybody has long been away.
  std::optional<GameTime> play_at_stake_if_abandoned() const;

  // room_restore.cpp
  void restore(const store::RoomRow& row, const std::map<int64_t, std::vector<store::JournalRow>>& journal);

 private:
  // room_requests.cpp
  Roster roster_for_host(const Player& player, Phase phase) const;
  void require_host(const Player& player) const;
  const games::Game& finished_game(const Player& viewer) const;
  void depart(Roster roster, std::optional<Seat> seat, games::Outcome outcome, Parting parting);
  games::Events withdraw_all(std::optional<Seat> giving_up) const;
  std::optional<std::string> remembered_reply(const Player& player, std::string_view key) const;

  // room_deal.cpp
  Roster roster_for_next_game(const Player& host) const;
  Roster roster_to_deal_for(const Player& host, Phase phase) const;
  void prepare_deal(const PlayerPtr& host, Phase phase, Later later);
  void deal(Roster roster, const games::Event& prepared);

  // room_fair_play.cpp
  bool can_gain_advantage(Seat seat) const;
  void note_advantage(std::vector<Seat> seats, Advantage advantage);
  void note_time_off_clock();
  void note_help(const Player& helped, std::vector<Seat> others);

  // room_absence.cpp
  bool has_somebody_returned() const;
  void welcome_back();
  void replace_missing_host();
  bool is_stalled() const;  // somebody who has finished waits only for people who are away
  void end_stalled_game();

  // room_lesson.cpp
  void write_attempts(const Change& change);
  std::vector<Seat> follow_seating(const Change& change);
  void add_lesson_to(store::ResultRow& row, Seat seat) const;

  // room_commit.cpp
  int64_t take_journal_id();
  void commit(Change change);
  void write_results(Change& change, const std::vector<Seat>& settled, bool has_just_ended);
  store::ResultRow result_row(Seat seat) const;
  void update_suspension(Seat seat);
  void write_record();
  void publish_oldest();
  void undo_newest();
  void move_players(const Roster& from, const Roster& to, Room* Player::* place);
  void broadcast(const games::Changes& changes, const Player* except = nullptr) const;

  // room_time.cpp
  bool is_time_passing() const;
  bool update_clock();
  void note_absences();
  std::string clock_view(std::optional<Seat> seat) const;
  void describe_clock(games::Changes& changes) const;

  void pass_time();
  void plan_next_tick();
  void plan_standings();
  void send_standings_if_due();
  bool expire_if_due();
  void prompt_computer();
  void play_computer(Seat seat, std::future<Json> action);

  Instant next_tick_{};
  Services& services_;
  std::string key_;
  std::optional<games::Library> own_library_;

  RoomState working_;
  RoomState stored_;
  std::list<Change> pending_;  // in the working state, and not yet in the stored one
  int64_t last_journal_id_ = 0;
  int64_t last_reserved_journal_id_ = 0;
  size_t game_bytes_ = 0;

  // These belong to the stored state.
  RetryLog retries_;
  store::BoardRanks board_ranks_;
  GameClock clock_;
  TimeOffClock time_off_clock_;
  std::vector<std::optional<GameTime>> absences_;
  std::map<const games::Game*, std::shared_future<std::string>> reviews_;
  games::HeldPatches unsent_standings_;
  Instant standings_sent_{};

  std::vector<std::string> networks_;
  Attention attention_;
  WallTime last_move_{};
  std::optional<GameTime> computer_due_;
  bool computer_is_thinking_ = false;
  std::optional<Instant> host_missed_since_;
  std::optional<Instant> stalled_since_;
  WallTime attended_{};
  store::ClockRow saved_clock_;
};

}  // namespace ludus::rooms
