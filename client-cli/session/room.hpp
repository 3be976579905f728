#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/server/descriptions.hpp"
#include "client-cli/session/homework.hpp"
#include "client-cli/text/layout.hpp"

namespace ludus::client {

using Clock = std::chrono::steady_clock;

enum class Phase : uint8_t { lobby, playing, finished };
BOOST_DESCRIBE_ENUM(Phase, lobby, playing, finished)

struct Seat {
  std::string name;
  std::optional<std::string> computer;  // its strength
  bool connected = true;
  bool left = false;
  bool struck = false;  // from the standings of a lesson
  Json totals;          // over the room's rounds, in a game that keeps them

  bool is_away() const { return !connected && !computer && !left; }
};
BOOST_DESCRIBE_STRUCT(Seat, (), (name, computer, connected, left, struck, totals))

struct Result {
  size_t seat = 0;
  int64_t score = 0;
  int64_t rank = 0;
  std::string outcome;  // finished, gave_up or ended
  std::chrono::milliseconds play_ms{};
  bool ranked = false;
  std::string board;
  std::optional<int64_t> board_rank;
  std::string overall_board;  // the table across a game's levels, if it has one
  std::optional<int64_t> overall_rank;

  bool entered_top_ten() const { return board_rank || overall_rank; }
};
BOOST_DESCRIBE_STRUCT(Result, (),
                      (seat, score, rank, outcome, play_ms, ranked, board, board_rank, overall_board, overall_rank))

struct Team {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Team, (), (name))

// What a view adds if its room is a lesson. docs/reference/message.md describes the fields.
struct Lesson {
  std::string class_;  // its id
  std::string name;
  std::optional<int64_t> table;
  bool standings = true;
  std::optional<Team> team;  // the viewer's
  bool together = false;     // the class works towards one goal
};
BOOST_DESCRIBE_STRUCT(Lesson, (), (class_, name, table, standings, team, together))

// How the clock treats the viewer.
enum class Pace : uint8_t { usual, extra_time, untimed };

// What a spectator has asked for and can expect.
enum class NextGame : uint8_t { watch, seat, full };
BOOST_DESCRIBE_ENUM(NextGame, seat, full)

// One player's view of a room. docs/reference/message.md describes the fields.
struct Room {
  std::string code;
  std::string game;
  const Description* description = nullptr;  // of the game, once the server has given it
  Phase phase = Phase::lobby;
  int64_t round = 0;
  bool private_ = false;
  Json options;
  Texts options_text;
  std::string board;        // the top ten that the game is played for
  bool fixed_deal = false;  // by an option that the view hides
  bool ranked = false;
  std::string unranked_reason;
  std::optional<size_t> you;
  std::optional<size_t> host;
  std::string host_name;
  bool hosting = false;
  std::string away_host;  // for whom the present host stands in
  std::vector<Seat> seats;
  size_t max_seats = 0;
  Texts spectators;
  Texts waiting;  // those of them who wait for a seat
  NextGame next_game = NextGame::watch;
  std::string shown_as;  // the name that the server shows in place of the viewer's, if any
  bool paused = false;
  std::shared_ptr<const Json> state;  // shared, because it can be a megabyte and rooms are copied often
  std::optional<size_t> turn;         // in a game that has turns
  std::vector<Result> results;        // only the viewer's, if the standings are hidden
  std::optional<Lesson> lesson;
  std::optional<Homework> homework;

  Pace pace = Pace::usual;
  bool clock_running = false;
  std::optional<std::chrono::milliseconds> clock_reading;
  std::chrono::milliseconds played_reading{};
  Clock::time_point clock_read_at;

  std::optional<std::chrono::milliseconds> time_left(Clock::time_point now) const;
  std::chrono::milliseconds time_played(Clock::time_point now) const;
  const Result* result_of(size_t seat) const;

  // Null for a spectator, and until the viewer has finished.
  const Result* own_result() const { return you ? result_of(*you) : nullptr; }

  // The top ten that the viewer's result has entered, or else the game's.
  const std::string& own_board() const;
  // Whether the viewer is the only player.
  bool is_lone() const { return you && seats.size() == 1; }

  // Whether the viewer is in a lesson and has no game. Then `game` and `options` mean nothing.
  bool waits_for_teacher() const { return lesson && phase == Phase::lobby; }

  // Whether the seats here are only a part of a class.
  bool is_one_of_several_tables() const { return lesson && lesson->table; }
  // Whether the teacher wants nobody to see places, or the scores of others.
  bool hides_standings() const { return lesson && (!lesson->standings || lesson->together); }
  bool shows_rivals() const { return !is_lone() && !hides_standings(); }

  // Those that are not struck.
  std::vector<size_t> listed_seats() const;

  // Whether a person besides the viewer has a seat and a connection.
  bool has_others_connected() const;
  // Whether all who are still playing are away.
  bool waits_for_absentees() const;
  // A seat's name in that many columns, cut so that it differs from its namesakes'.
  std::string short_name(size_t seat, size_t columns) const;

  // In a lesson no screen does: "unranked" would tell the neighbours who has extra time.
  bool tells_of_ranking() const { return you && !lesson && !homework; }

  // Whether there are too many players to tell of each.
  bool is_crowded() const { return seats.size() > 8; }

  bool has_free_seat() const { return seats.size() < max_seats; }
  // Whether the viewer has a seat in a running game, and has not finished.
  bool still_playing() const { return phase == Phase::playing && you && result_of(*you) == nullptr; }

  bool still_racing() const { return still_playing() && description != nullptr && !description->in_turns; }
  // Whether the viewer could make a move now.
  bool may_move() const { return still_playing() && !paused && (!turn || turn == you); }

  // "room HRMC", the homework's title, or the name of the class with the viewer's table and team.
  std::string label() const;

  // Equal for two views of one game, from its start to its results.
  std::string sitting() const;

  // Equal for two views of one lobby, one game or one game's results.
  std::string stage() const;
};
BOOST_DESCRIBE_STRUCT(Room, (),
                      (code, game, phase, round, private_, options, options_text, board, fixed_deal, ranked,
                       unranked_reason, you, host, host_name, hosting, away_host, seats, max_seats, spectators, waiting,
                       next_game, shown_as, paused, results, lesson, homework))

// Throws Json::exception if a field has the wrong type. `same_state` spares copying the view's.
Room read_room(const Json& view, Clock::time_point clock_read_at, std::shared_ptr<const Json> same_state = nullptr);

// An entry of the room list.
struct ListedRoom {
  std::string code;
  std::string game;
  Phase phase = Phase::lobby;
  std::string host_name;
  size_t players = 0;
  size_t connected = 0;
  size_t max_seats = 0;
  Texts options_text;
  std::optional<std::string> lesson;  // the name of its class, if it is one

  bool is_unattended() const { return connected == 0; }
  bool has_free_seat() const { return phase == Phase::lobby && players < max_seats; }
  std::string status() const;
};
BOOST_DESCRIBE_STRUCT(ListedRoom, (),
                      (code, game, phase, host_name, players, connected, max_seats, options_text, lesson))

// Those with a free seat come first, and those whose people are all away last.
std::vector<ListedRoom> read_room_list(const Json& reply);

}  // namespace ludus::client
