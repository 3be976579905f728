#include "client-cli/session/room_news.hpp"

#include <fmt/format.h>

#include "client-cli/text/phrases.hpp"

namespace ludus::client {
namespace {

std::string change_of_host(const Room& before, const Room& after, const std::string& viewers_name) {
  // A host who comes back is first shown the room as the stand-in has it.
  const std::string& own_name = after.you ? after.seats.at(*after.you).name : viewers_name;
  if (after.host_name == before.host_name || after.away_host == own_name) return "";
  const std::string subject = after.hosting ? "You are" : after.host_name + " is";
  if (!after.away_host.empty()) return fmt::format("{} the host until {} is back.", subject, after.away_host);
  return subject + (before.away_host == after.host_name ? " the host again." : " the host now.");
}

Texts homework_news(const Room& before, const Room& after) {
  const std::optional<Mark>& was = before.homework->mark;
  const std::optional<Mark>& is = after.homework->mark;
  if (!was || !is || was->is_done() || !is->is_done() || !after.still_playing()) return {};
  return {"You have reached the goal, so this homework is done. You can leave, or play on."};
}

}  // namespace

Texts room_news(const Room& before, const Room& after, const std::string& viewers_name) {
  if (after.lesson || before.code != after.code) return {};
  if (before.homework && after.homework) return homework_news(before, after);
  Texts sentences{change_of_host(before, after, viewers_name)};
  if (seating_sentence(before) != seating_sentence(after)) sentences.push_back(seating_sentence(after));
  // At a shared keyboard the two views can be different players'.
  const bool is_same_game = before.stage() == after.stage() && before.you == after.you && after.still_playing();
  if (is_same_game && before.ranked && !after.ranked)
    sentences.push_back("The game is unranked now. " + after.unranked_reason);
  std::erase(sentences, "");
  return sentences;
}

std::string seating_sentence(const Room& room) {
  if (room.next_game == NextGame::seat) return "You will have a seat in the next game.";
  if (room.next_game == NextGame::full) return "All seats are taken. You get one when somebody leaves.";
  if (!room.hosting || room.waiting.empty()) return "";
  return fmt::format("{} {} waiting for a seat in the next game.", short_list_of(room.waiting, 3),
                     room.waiting.size() == 1 ? "is" : "are");
}

std::string watching_sentence(const Room& room) {
  return room.next_game == NextGame::watch ? "You are watching." : "You are watching. " + seating_sentence(room);
}

std::string stand_in_name_sentence(const Room& room) {
  if (room.shown_as.empty() || room.homework) return "";
  return fmt::format("Outside lessons you are shown as {}. To use your own name, add your surname.", room.shown_as);
}

}  // namespace ludus::client
