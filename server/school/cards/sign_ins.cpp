#include "server/school/cards/sign_ins.hpp"

#include <algorithm>

#include "server/school/cards/card_code.hpp"
#include "server/school/homework/homework_director.hpp"
#include "server/store/erasure.hpp"

namespace ludus::school {
namespace {

// The time at which a player was last seen is stored only when it has grown this old.
Millis precision_of(const store::SignInRow& sign_in) {
  return sign_in.is_own ? Millis(std::chrono::days(1)) : Millis(std::chrono::minutes(5));
}

bool has_lapsed(const store::SignInRow& sign_in, WallTime now) {
  const Millis life = sign_in.is_own ? Millis(time_until_an_own_device_is_forgotten) : time_until_a_visit_ends;
  return now - sign_in.seen >= life + precision_of(sign_in);
}

void add_players_of(const CardPtr& card, std::set<std::string>& players) {
  if (!card) return;
  for (const store::SignInRow& sign_in : card->sign_ins) players.insert(sign_in.player);
}

// It is empty unless the player is in that class's lesson.
std::string pupil_in_lesson(const Lessons& lessons, const std::string& class_id, const rooms::Player& player) {
  const LessonPtr lesson = player.room ? lessons.find(player.room->code()) : nullptr;
  return lesson && lesson->class_id == class_id ? pupil_of(*player.room->seating().find(player)) : "";
}

}  // namespace

void SignIns::enter(const rooms::PlayerPtr& player, const CardPtr& card, bool is_own) {
  const ClassPtr school_class = classes_.named(card->class_id);
  if (school_class->is_archived) {
    throw Refusal("archived", "That card is for a class that has ended. Ask your teacher for a new one.");
  }
  const std::string seated_as = pupil_in_lesson(lessons_, card->class_id, *player);
  if (!seated_as.empty() && seated_as != card->pupil) {
    rooms::require_not_in_a_game(*player);
    player->room->leave(*player);
  }
  if (const CardPtr other = cards_.of_player(player->id); other && other != card) {
    if (!pupil_in_lesson(lessons_, other->class_id, *player).empty()) rooms::require_not_in_a_game(*player);
    leave(player);
  }
  if (!card->find_sign_in(player->id) && card->sign_ins.size() >= max_sign_ins_of_a_card) {
    const auto worth = [](const store::SignInRow& one) { return std::pair(one.is_own, one.seen); };
    sign_out({std::ranges::min(card->sign_ins, {}, worth).player},
             "Your card has been used on too many other devices.");
  }

  Card changed = *cards_.of_pupil(card->pupil);
  std::erase_if(changed.sign_ins, [&player](const store::SignInRow& one) { return one.player == player->id; });
  changed.used = lessons_.now();
  changed.sign_ins.push_back({player->id, is_own, lessons_.now()});
  cards_.save(changed);
  lessons_.services().store.write(
      [card, id = player->id](store::Database& db) { store::note_use_of_card(db, card->class_id, id, card->pupil); });
  if (seated_as == card->pupil && !school_class->pupil(card->pupil).trusts(player->id)) {
    classes_.add_device(card->class_id, card->pupil,
                        {.player = player->id, .typed = school_class->name_of(card->pupil), .is_confirmed = true});
    usher_.class_changed(card->class_id);
  }
}

void SignIns::leave(const rooms::PlayerPtr& player) {
  const CardPtr card = cards_.of_player(player->id);
  if (!card) return;
  unseat(*player, *card, games::Outcome::gave_up);
  end_sign_in(player->id);
}

std::vector<std::string> SignIns::issue_cards(const std::string& class_id, const std::vector<std::string>& pupils) {
  const ClassPtr school_class = classes_.named(class_id);
  require_not_archived(*school_class);
  const auto is_unlisted = [&](const std::string& id) { return !school_class->pupil(id).is_enrolled; };
  school_class->require_room_for(static_cast<size_t>(std::ranges::count_if(pupils, is_unlisted)));

  std::set<std::string> players;
  for (const std::string& id : pupils) add_players_of(cards_.of_pupil(id), players);
  sign_out(players, "Your teacher has replaced your card. Sign in with the new one.");
  std::vector<std::string> codes;
  for (const std::string& id : pupils) {
    cards_.revoke(id);
    cards_.save({id, class_id, hash_of_card_code(codes.emplace_back(new_card_code())), lessons_.now()});
    if (!is_unlisted(id)) continue;
    // A name that has a card is no longer a passer-by's, to be forgotten.
    Pupil enrolled = classes_.named(class_id)->pupil(id);
    enrolled.is_enrolled = true;
    classes_.save_pupil(class_id, enrolled);
  }
  return codes;
}

void SignIns::withdraw_card(const std::string& pupil) {
  std::set<std::string> players;
  add_players_of(cards_.of_pupil(pupil), players);
  sign_out(players, "Your teacher has withdrawn your card.");
  cards_.revoke(pupil);
}

void SignIns::end_all_of(const std::string& class_id) {
  std::set<std::string> players;
  for (const Pupil& pupil : classes_.named(class_id)->pupils) add_players_of(cards_.of_pupil(pupil.id), players);
  sign_out(players, "Your class has ended.");
}

void SignIns::merge_cards(const std::string& pupil, const std::string& into) {
  const CardPtr card = cards_.of_pupil(pupil);
  if (!card) return;
  if (cards_.of_pupil(into)) return withdraw_card(pupil);
  Card moved = *card;
  moved.pupil = into;
  cards_.erase(pupil);
  cards_.save(moved);
}

void SignIns::sign_out(const std::set<std::string>& players, const char* message) {
  if (players.empty()) return;
  rooms::Services& services = lessons_.services();
  std::vector<rooms::PlayerPtr> in_memory;
  for (const auto& [hash, player] : services.players.all()) {
    if (!players.contains(player->id)) continue;
    unseat(*player, *cards_.of_player(player->id), games::Outcome::ended);
    in_memory.push_back(player);
  }
  for (const std::string& player : players) end_sign_in(player);
  services.store.when_settled([told = std::move(in_memory), message](bool stored) {
    for (const rooms::PlayerPtr& player : told) {
      if (stored && player->link) player->link->push(to_text({{"type", "signed_out"}, {"message", message}}));
    }
  });
}

void SignIns::unseat(const rooms::Player& player, const Card& card, games::Outcome outcome) const {
  knocks_.drop(player);
  if (player.room && HomeworkDirector::directs(*player.room)) {
    player.room->leave(player);
  } else if (pupil_in_lesson(lessons_, card.class_id, player) == card.pupil) {
    player.room->send_out(player, rooms::LeaveReason::left, outcome);
  }
}

// The card had vouched for the device in lessons, and does so no longer.
void SignIns::end_sign_in(const std::string& player) {
  Card card = *cards_.of_player(player);
  std::erase_if(card.sign_ins, [&player](const store::SignInRow& one) { return one.player == player; });
  cards_.save(card);
  Pupil pupil = classes_.named(card.class_id)->pupil(card.pupil);
  if (std::erase_if(pupil.devices, [&player](const store::DeviceRow& one) { return one.player == player; }) > 0) {
    classes_.save_pupil(card.class_id, pupil);
  }
}

void SignIns::note_present(const rooms::Player& player) {
  const CardPtr card = cards_.of_player(player.id);
  const store::SignInRow* sign_in = card ? card->find_sign_in(player.id) : nullptr;
  if (!sign_in || lessons_.now() - sign_in->seen < precision_of(*sign_in)) return;
  Card changed = *card;
  std::ranges::find(changed.sign_ins, player.id, &store::SignInRow::player)->seen = lessons_.now();
  cards_.save(changed);
}

// After a start or a sleep, a visit that has lapsed may not have been ended yet.
void SignIns::welcome(const rooms::Player& player) {
  if (!cards_.of_player(player.id) || !lessons_.services().store.is_healthy()) return;
  tick();
  note_present(player);
}

void SignIns::tick() {
  const WallTime now = lessons_.now();
  if (cards_.all().empty() || std::chrono::abs(now - last_checked_) < std::chrono::minutes(1)) return;
  last_checked_ = now;
  for (const auto& [hash, player] : lessons_.services().players.all()) {
    // A phone that sleeps while the teacher talks is still in the lesson.
    const LessonPtr lesson = player->room ? lessons_.find(player->room->code()) : nullptr;
    if (player->link || (lesson && now - lesson->attended < time_until_rest)) note_present(*player);
  }
  std::set<std::string> lapsed;
  for (const auto& [pupil, card] : cards_.all()) {
    for (const store::SignInRow& sign_in : card->sign_ins) {
      if (has_lapsed(sign_in, now)) lapsed.insert(sign_in.player);
    }
  }
  sign_out(lapsed, "You were away for a while. Sign in with your card again.");
}

}  // namespace ludus::school
