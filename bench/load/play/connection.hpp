#pragma once

#include <list>
#include <memory>
#include <optional>

#include "bench/load/net/web_socket.hpp"
#include "bench/load/play/followed_view.hpp"
#include "bench/load/play/site.hpp"

namespace ludus::load {

// One player's link to the server. It says hello, comes back by its token after a kill, and keeps the view by patches.
// It is a fault if the server refuses or drops it at any other time.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  using Reply = std::optional<Json>;  // nothing if the connection ended first

  Connection(const Site& site, std::string name) : site_(site), name_(std::move(name)) {}

  // `resumed` is called on each return, with the view from before, ahead of any other request.
  void open(std::function<void(const Json& before)> resumed);
  void reconnect();
  void close();
  void skip_rivals() { view_.skip_rivals(); }

  const std::string& name() const { return name_; }
  const Json& view() const { return view_.get(); }  // null outside a room
  bool is_online() const { return is_greeted_ && kills_at_open_ == site_.kills; }
  Clock::duration time_since_last_data() const { return socket_.time_since_last_data(); }

  // Waits until the connection is online and that holds.
  Task<> until(std::function<bool()> holds);
  Task<> online();

  // These two need it online.
  void post(Json request, std::function<void(Reply)> done);
  Task<Reply> ask(Json request);

 private:
  struct Awaited {
    uint64_t id = 0;
    std::function<void(Reply)> done;
  };

  static Task<> stay_connected(std::shared_ptr<Connection> self);
  Task<> connect_once();
  void greeted(const Json& reply);
  void receive(Json message);

  const Site& site_;
  std::string name_;
  std::string token_;
  std::function<void(const Json&)> resumed_;
  WebSocket socket_;
  Signal changed_;
  std::list<Awaited> awaited_;
  FollowedView view_;
  Json view_before_;
  uint64_t last_id_ = 0;
  size_t kills_at_open_ = 0;
  bool is_greeted_ = false;
  bool is_hanging_up_ = false;
  bool is_closed_ = false;
};

}  // namespace ludus::load
