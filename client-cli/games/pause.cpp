#include "client-cli/games/pause.hpp"

namespace ludus::client {

bool has_pause_key(const Room& room) { return room.hosting && (room.is_lone() || !room.still_playing()); }

void draw_pause(const Area& area, const Room& room, std::string_view hidden) {
  const Area notice = area.box("Paused").centred(area.width(), 3);
  const char* for_host = has_pause_key(room) ? "Press = to go on." : "Resume from the menu.";
  notice.write_centred(0, hidden);
  const char* for_others = room.lesson ? "Wait for the teacher." : "Wait for the host.";
  notice.write_centred(2, room.hosting ? for_host : for_others, Style::strong);
}

}  // namespace ludus::client
