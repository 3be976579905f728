#include <fmt/format.h>

#include <algorithm>

#include "client-cli/screens/screens.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {
namespace {

// The server does not push this list, so the screen asks again while it is open.
constexpr std::chrono::seconds room_list_lifetime{2};

class RoomList : public Screen {
 public:
  explicit RoomList(App& app) : app_(app) {}

  std::string title() const override { return "Rooms"; }
  Hints hints() const override { return {{"↑↓", "choose"}, {"Enter", "join"}, {"W", "watch"}, {"Esc", "back"}}; }
  std::optional<std::chrono::milliseconds> update_interval() const override { return room_list_lifetime; }

  void update() override {
    if (Clock::now() < stale_at_ || app_.party().busy()) return;
    stale_at_ = Clock::now() + room_list_lifetime;
    app_.party().request("room.list", {}, while_open([this](const Reply& reply) {
                           reply.ok() ? show(read_room_list(reply.fields)) : app_.messages().complain(reply.message);
                         }));
  }

  void draw(const Area& area) override {
    if (rooms_.empty()) {
      area.write_centred(area.height() / 2, loaded_ ? "No room is open. Go back to make one." : "Looking for rooms…");
      return;
    }
    std::vector<Texts> rows{{"Code", "Host", "Seats", "Status", "Game"}};
    for (const ListedRoom& room : rooms_) {
      rows.push_back({room.code, shorten(room.host_name, 16), fmt::format("{}/{}", room.players, room.max_seats),
                      room.status(), describe_listed(app_.session().games(), room)});
    }
    const Texts lines = tabulate(rows, "llrll");
    area.write(2, 1, lines.front(), Style::title);
    selection_.draw(area.below(2), {lines.begin() + 1, lines.end()});
  }

  bool press(Key key) override {
    if (rooms_.empty() || (key.code != Key::enter && key.shortcut() != 'w'))
      return selection_.press(key, rooms_.size());
    const ListedRoom& room = rooms_[selection_.index(rooms_.size())];
    // Somebody who watches because there is no seat gets one in the next game.
    const bool watches = key.code != Key::enter;
    const bool waits = watches && !room.has_free_seat() && !room.lesson;
    app_.join({.code = room.code, .watch = watches && !waits, .wait = waits});
    return true;
  }

 private:
  void show(std::vector<ListedRoom> rooms) {
    if (!rooms_.empty()) {
      const auto same = std::ranges::find(rooms, rooms_[selection_.index(rooms_.size())].code, &ListedRoom::code);
      if (same != rooms.end()) selection_.select(same - rooms.begin());
    }
    rooms_ = std::move(rooms);
    loaded_ = true;
  }

  App& app_;
  std::vector<ListedRoom> rooms_;
  bool loaded_ = false;
  Clock::time_point stale_at_;
  Selection selection_;
};

}  // namespace

void open_room_list(App& app) { app.open(std::make_unique<RoomList>(app)); }

}  // namespace ludus::client
