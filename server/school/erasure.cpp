#include "server/school/erasure.hpp"

#include <algorithm>
#include <array>

#include "common/names/matching.hpp"
#include "server/school/school.hpp"
#include "server/store/erasure.hpp"
#include "server/store/pupil_data.hpp"

namespace ludus::school {
namespace {

bool is_erased_name(const std::list<store::ErasedPlayers>& erasures, const std::string& player,
                    const std::string& name) {
  return std::ranges::any_of(erasures, [&](const store::ErasedPlayers& players) {
    const auto found = players.find(player);
    return found != players.end() && found->second.covers(name);
  });
}

// Nobody, if the name fits several pupils equally.
std::string likeliest_pupil(const Knock& knock, const SchoolClass& school_class) {
  if (knock.fits.empty()) return knock.pupil;
  const std::array runner_up{knock.fits.size() > 1 ? school_class.name_of(knock.fits[1]) : ""};
  return names_that_fit(knock.player->name, runner_up).empty() ? knock.fits.front() : "";
}

void send_out_the_erased(rooms::Room& room) {
  const std::shared_ptr<const rooms::Roster> roster = room.working().roster;
  roster->for_each_member([&](const rooms::Occupant& member, auto) {
    const bool is_erased = member.player->is_erased() || (member.is_struck && !roster->lesson);
    if (is_erased) room.send_out(*member.player, rooms::Parting::left);
  });
  // Scrubbing a copy can empty a seat, but cannot take it out of its game.
  games::Events events;
  for (const games::Seat seat : room.working().playing) {
    const rooms::Occupant& occupant = room.working().roster->seats[seat];
    if (occupant.left && occupant.is_struck) {
      events.push_back(room.working().game->withdraw(seat, games::Outcome::ended));
    }
  }
  if (!events.empty()) room.direct(std::nullopt, std::move(events));
}

}  // namespace

// The pupil leaves the lesson first, since that may write one more result.
void Erasure::erase_pupil(const std::string& class_id, const std::string& pupil) {
  school_.classes().named(class_id)->pupil(pupil);
  school_.drop_from_lesson(class_id, pupil);
  carry_out(store::ErasedIds::pupils, pupil);
  school_.classes().erase_pupil(class_id, pupil);
  school_.class_changed(class_id);
}

void Erasure::erase_class(const std::string& class_id) {
  if (const LessonPtr lesson = school_.lesson_of(class_id)) school_.end_lesson(*lesson);
  carry_out(store::ErasedIds::classes, class_id);
  school_.classes().erase(class_id);
}

void Erasure::note_refusal(std::string_view code, const rooms::Player& player) {
  const LessonPtr lesson = school_.find_lesson(code);
  if (!lesson || !store_.is_healthy()) return;
  std::string pupil;
  for (const Knock& knock : school_.knocks(*lesson)) {
    if (knock.player.get() == &player) pupil = likeliest_pupil(knock, *school_.classes().named(lesson->class_id));
  }
  store_.write([class_id = lesson->class_id, id = player.id, pupil](store::Database& db) {
    store::note_visitor(db, class_id, id, pupil);
  });
}

void Erasure::tick() {
  if (needs_clearing_) clear_memory();
}

void Erasure::carry_out(const char* kind, const std::string& id) {
  store::ErasedIds erased_ids;
  erased_ids.add(kind, id);
  const auto players = std::make_shared<store::ErasedPlayers>();  // filled on the writer thread
  store_.erase([erased_ids, players](store::Database& db) { *players = store::carry_out(db, erased_ids); });
  store_.when_settled([this, players](bool stored) {
    if (!stored) return;
    unfinished_.push_back(std::move(*players));
    clear_memory();
  });
}

void Erasure::clear_memory() {
  needs_clearing_ = false;
  for (const store::ErasedPlayers& players : unfinished_) {
    for (const rooms::PlayerPtr& player : rooms_.players().erase(players)) school_.stop_knocking(*player);
  }
  for (const auto& [key, room] : rooms_.all()) {
    if (room->working().roster->is_deserted()) continue;
    if (!room->working().roster->lesson) strike_seats(*room);
    send_out_the_erased(*room);
  }
  if (!unfinished_.empty()) {
    forget_typed_names();
    store_.erase([erasures = unfinished_](store::Database& db) {
      for (const store::ErasedPlayers& players : erasures) store::erase_players(db, players);
    });
    rooms_.top_tens().follow_change();
  }
  store_.when_settled([this, erasures = std::exchange(unfinished_, {})](bool stored) {
    if (stored && !erasures.empty()) rooms_.players().push_to_all(R"({"type":"stale"})");
    if (stored) return;
    unfinished_.insert(unfinished_.end(), erasures.begin(), erasures.end());
    needs_clearing_ = true;
  });
}

// A classmate who has joined under an erased name keeps the device, under their own.
void Erasure::forget_typed_names() {
  std::vector<std::pair<std::string, Pupil>> changed;
  for (const auto& [class_id, school_class] : school_.classes().all()) {
    for (const Pupil& pupil : school_class->pupils) {
      const auto is_erased = [this](const store::DeviceRow& device) {
        return is_erased_name(unfinished_, device.player, device.typed);
      };
      if (std::ranges::none_of(pupil.devices, is_erased)) continue;
      for (store::DeviceRow& device : changed.emplace_back(class_id, pupil).second.devices) {
        if (is_erased(device)) device.typed = pupil.name;
      }
    }
  }
  for (const auto& [class_id, pupil] : changed) school_.classes().save_pupil(class_id, pupil);
}

void Erasure::strike_seats(rooms::Room& room) const {
  const auto is_erased = [this](const rooms::Occupant& occupant) {
    return occupant.player && is_erased_name(unfinished_, occupant.player->id, occupant.name);
  };
  const rooms::Roster& before = *room.working().roster;
  if (std::ranges::none_of(before.seats, is_erased) && std::ranges::none_of(before.spectators, is_erased)) return;
  rooms::Roster roster = before;
  for (auto* group : {&roster.seats, &roster.spectators}) {
    for (rooms::Occupant& occupant : *group) {
      if (!is_erased(occupant)) continue;
      occupant.name = store::erased_name;
      occupant.is_struck = true;
    }
  }
  room.direct(std::move(roster), {});
}

}  // namespace ludus::school
