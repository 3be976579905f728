#include "server/school/erasure.hpp"

#include <algorithm>
#include <array>

#include "common/names/matching.hpp"
#include "server/hosting/host_director.hpp"
#include "server/store/erasure.hpp"

namespace ludus::school {
namespace {

bool is_erased_name(const std::list<store::ErasedPlayers>& erasures, const std::string& player,
                    const std::string& name) {
  return std::ranges::any_of(erasures, [&](const store::ErasedPlayers& players) {
    const auto found = players.find(player);
    return found != players.end() && found->second.covers(name);
  });
}

// It is nobody if the name fits several pupils equally.
std::string likeliest_pupil(const Knock& knock, const SchoolClass& school_class) {
  if (knock.fits.empty()) return knock.pupil;
  const std::array runner_up{knock.fits.size() > 1 ? school_class.name_of(knock.fits[1]) : ""};
  return names_that_fit(knock.player->name, runner_up).empty() ? knock.fits.front() : "";
}

void send_out_the_erased(rooms::Room& room) {
  const bool is_hosted = hosting::HostDirector::directs(room);
  const std::shared_ptr<const rooms::Seating> seating = room.working().seating;
  seating->for_each_member([&](const rooms::Occupant& member, auto) {
    if (member.player->is_erased() || (member.is_struck && is_hosted))
      room.send_out(*member.player, rooms::LeaveReason::left);
  });
  // Scrubbing a copy can empty a seat, but cannot take it out of its game.
  std::vector<games::Seat> emptied = room.working().playing;
  std::erase_if(emptied,
                [&seats = room.seating().seats](auto seat) { return !seats[seat].left || !seats[seat].is_struck; });
  room.apply(room.working().withdrawals(emptied));
}

}  // namespace

// The pupil leaves the lesson first, since that may write one more result.
void Erasure::erase_pupil(const std::string& class_id, const std::string& pupil) {
  classes_.named(class_id)->pupil(pupil);
  attendance_.strike_off(class_id, pupil);
  homework_.close_games_of_pupil(pupil);
  sign_ins_.withdraw_card(pupil);
  carry_out(store::ErasedIds::pupils, pupil);
  classes_.erase_pupil(class_id, pupil);
  usher_.class_changed(class_id);
}

void Erasure::erase_class(const std::string& class_id) {
  if (const LessonPtr lesson = lessons_.of_class(class_id)) timetable_.end(*lesson);
  homework_.close_games_of_class(class_id);
  sign_ins_.end_all_of(class_id);
  const ClassPtr school_class = classes_.named(class_id);
  for (const Pupil& pupil : school_class->pupils) sign_ins_.withdraw_card(pupil.id);
  carry_out(store::ErasedIds::classes, class_id);
  classes_.erase(class_id);
}

void Erasure::note_refusal(std::string_view code, const rooms::Player& player) {
  const LessonPtr lesson = lessons_.find(code);
  if (!lesson || !store_.is_healthy()) return;
  std::string pupil;
  for (const Knock& knock : knocks_.at(*lesson)) {
    if (knock.player.get() == &player) pupil = likeliest_pupil(knock, *classes_.named(lesson->class_id));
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
    for (const rooms::PlayerPtr& player : rooms_.players().erase(players)) knocks_.drop(*player);
    sign_out_the_erased(players);
  }
  for (const auto& [key, room] : rooms_.all()) {
    if (!room->seating().is_open) continue;
    if (HomeworkDirector::directs(*room)) put_aside_unless_signed_in(HomeworkDirector::of(*room));
    if (hosting::HostDirector::directs(*room)) strike_seats(*room);
    send_out_the_erased(*room);
  }
  if (!unfinished_.empty()) {
    forget_typed_names();
    store_.erase([erasures = unfinished_](store::Database& db) {
      for (const store::ErasedPlayers& players : erasures) store::erase_players(db, players);
    });
    lessons_.top_tens().follow_change();
  }
  store_.when_settled([this, erasures = std::exchange(unfinished_, {})](bool stored) {
    if (stored && !erasures.empty()) rooms_.players().push_to_all(R"({"type":"stale"})");
    if (stored) return;
    unfinished_.insert(unfinished_.end(), erasures.begin(), erasures.end());
    needs_clearing_ = true;
  });
}

// A player with an erased name may be signed in as a classmate.
void Erasure::sign_out_the_erased(const store::ErasedPlayers& players) {
  std::set<std::string> signed_in;
  for (const auto& [id, erased] : players) {
    if (erased.loses_token && cards_.of_player(id)) signed_in.insert(id);
  }
  sign_ins_.sign_out(signed_in, "Sign in with your card again.");
}

// A restored database may have a player at the homework of a pupil whose card has since been replaced.
void Erasure::put_aside_unless_signed_in(const HomeworkDirector& game) const {
  if (!game.occupant().is_member()) return;
  const rooms::PlayerPtr player = game.occupant().player;
  const CardPtr card = cards_.of_player(player->id);
  if (!card || card->pupil != game.pupil()) game.room().leave(*player);
}

// A classmate who has joined under an erased name keeps the device, under their own.
void Erasure::forget_typed_names() {
  std::vector<std::pair<std::string, Pupil>> changed;
  for (const auto& [class_id, school_class] : classes_.all()) {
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
  for (const auto& [class_id, pupil] : changed) classes_.save_pupil(class_id, pupil);
}

void Erasure::strike_seats(rooms::Room& room) const {
  const auto is_erased = [this](const rooms::Occupant& occupant) {
    return occupant.player && is_erased_name(unfinished_, occupant.player->id, occupant.name);
  };
  const rooms::Seating& before = room.seating();
  if (std::ranges::none_of(before.seats, is_erased) && std::ranges::none_of(before.spectators, is_erased)) return;
  rooms::Seating seating = before;
  for (auto* group : {&seating.seats, &seating.spectators}) {
    for (rooms::Occupant& occupant : *group) {
      if (!is_erased(occupant)) continue;
      occupant.name = store::erased_name;
      occupant.is_struck = true;
    }
  }
  room.reseat(std::move(seating));
}

}  // namespace ludus::school
