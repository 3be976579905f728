#include "client-cli/games/pause.hpp"

#include "client-cli/games/game.hpp"

namespace ludus::client {

bool has_pause_key(const Room& room) { return room.hosting && (room.is_lone() || !room.still_playing()); }

std::string pausing_question(const Room& room) {
  if (room.paused || !room.ranked || room.lesson || !game_of(room).is_race) return "";
  return room.still_playing() ? "A pause makes your game unranked. Pause it?"
                              : "A pause of over 20 seconds makes the game unranked. Pause it?";
}

void draw_pause(const Area& area, const Room& room) {
  const Area notice = area.box("Paused").centred(area.width(), 3);
  const char* for_host = has_pause_key(room) ? "Press = to go on." : "Resume from the menu.";
  notice.write_centred(0, "The board is hidden.");
  const char* for_others = room.lesson ? "Wait for the teacher." : "Wait for the host.";
  notice.write_centred(2, room.hosting ? for_host : for_others, Style::strong);
}

}  // namespace ludus::client
