#include "bench/load/play/connection.hpp"

#include "bench/load/fault.hpp"

namespace ludus::load {

void Connection::open(std::function<void(const Json&)> resumed) {
  resumed_ = std::move(resumed);
  spawn(stay_connected(shared_from_this()));
}

void Connection::reconnect() {
  if (!is_online()) return;
  view_before_ = view();
  is_greeted_ = false;
  is_hanging_up_ = true;
  socket_.close();
}

void Connection::close() {
  is_closed_ = true;
  socket_.close();
}

Task<> Connection::stay_connected(std::shared_ptr<Connection> self) {
  while (!self->is_closed_) {
    if (self->site_.port == 0) {
      co_await sleep_for(retry_delay);
    } else {
      co_await self->connect_once();
    }
  }
}

Task<> Connection::connect_once() {
  socket_ = WebSocket();
  kills_at_open_ = site_.kills;
  is_hanging_up_ = false;
  const bool is_open = co_await socket_.open(site_.port);
  if (is_open) {
    Json hello{{"type", "hello"}, {"protocol", 1}, {"name", name_}};
    if (!token_.empty()) hello["token"] = token_;
    post(std::move(hello), [this](const Reply& reply) {
      if (reply) greeted(*reply);
    });
    co_await socket_.read_all([this](std::string_view text) {
      if (is_closed_ || is_hanging_up_) return;
      if (!view_.take(text)) receive(Json::parse(text));
      changed_.notify();
    });
  }
  if (is_closed_) co_return;
  if (!is_hanging_up_ && kills_at_open_ == site_.kills) fault("{} was {}", name_, is_open ? "dropped" : "not let in");
  if (std::exchange(is_greeted_, false)) view_before_ = view();
  for (const Awaited& request : std::exchange(awaited_, {})) request.done(std::nullopt);
  changed_.notify();
}

void Connection::greeted(const Json& reply) {
  if (reply.value("code", "") == "bad_token") fault("the server has lost the player {}", name_);
  if (reply.at("type") != "ok") fault("the hello of {} got {}", name_, to_text(reply));
  const bool is_back = !token_.empty();
  token_ = reply.at("token");
  if (!reply.contains("room")) view_.release();
  is_greeted_ = true;
  if (is_back) resumed_(std::exchange(view_before_, nullptr));
}

void Connection::receive(Json message) {
  const std::string type = message.at("type");
  if (type == "view" || type == "patch") fault("a push has another form: {}", to_text(message));
  if (type == "left") {
    view_.release();
  } else if (type == "ok" || type == "error") {
    if (awaited_.empty() || message.at("id") != awaited_.front().id) {
      fault("{} got a reply out of turn: {}", name_, to_text(message));
    }
    const Awaited request = std::move(awaited_.front());
    awaited_.pop_front();
    message.erase("id");
    request.done(std::move(message));
  }
}

Task<> Connection::until(std::function<bool()> holds) {
  while (!is_online() || !holds()) co_await changed_.wait();
}

Task<> Connection::online() {
  while (!is_online()) co_await changed_.wait();
}

void Connection::post(Json request, std::function<void(Reply)> done) {
  request["id"] = ++last_id_;
  awaited_.push_back({last_id_, std::move(done)});
  socket_.send(to_text(request));
}

Task<Connection::Reply> Connection::ask(Json request) {
  Reply reply;
  bool is_settled = false;
  post(std::move(request), [&](Reply given) {
    reply = std::move(given);
    is_settled = true;
  });
  while (!is_settled) co_await changed_.wait();
  co_return reply;
}

}  // namespace ludus::load
