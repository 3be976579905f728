#include "server/net/turnstile.hpp"

#include <spdlog/spdlog.h>

#include "server/net/http_syntax.hpp"

namespace ludus::net {
namespace {

constexpr size_t most_refused_kept = 16;

}  // namespace

Turnstile::Turnstile(std::shared_ptr<Hub> hub) : hub_(std::move(hub)) { keep_spare_file(); }

void Turnstile::pass(TcpSocket socket) {
  ErrorCode error;
  const auto endpoint = socket.remote_endpoint(error);
  if (error) return;
  Peer sender = peer_at(endpoint.address().to_string());
  const size_t limit = hub_->limits.max_connections;
  if (hub_->crowd.size() >= limit) {
    if (warnings_.allow(hub_->runtime.now())) {
      spdlog::warn("The server has its limit of {} connections, and {} asks for another.", limit, sender.address);
    }
    if (!hub_->crowd.make_room_for(sender.network)) {
      send_refusal(socket, fmt::format("The server has its limit of {} connections. Try again later.", limit));
      refused_.push_back({std::move(socket), hub_->runtime.now()});
      if (refused_.size() > most_refused_kept) refused_.pop_front();
      return;
    }
    hub_->service.note_drop(Drop::hoarded);
  }
  socket.set_option(asio::ip::tcp::no_delay(true), error);
  serve_http(std::move(socket), std::move(sender), hub_);
}

bool Turnstile::refuse_without_files(asio::basic_socket_acceptor<asio::ip::tcp, Executor>& acceptor) {
  if (warnings_.allow(hub_->runtime.now())) spdlog::warn("The server can open no more files, and refuses connections.");
  spare_file_.reset();
  ErrorCode error;
  if (TcpSocket socket = acceptor.accept(error); !error) {
    send_refusal(socket, "The server can take no more connections. Try again later.");
  }
  keep_spare_file();
  return !error || error == asio::error::would_block;
}

// The request is not waited for, and a new socket always has room for this much.
void Turnstile::send_refusal(TcpSocket& socket, std::string_view message) {
  const std::string body = hub_->service.http_error(503, "server_full", message).body;
  const std::string response = fmt::format(
      "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: application/json\r\n"
      "Date: {}\r\nContent-Length: {}\r\n\r\n{}",
      http_date(hub_->runtime.wall_time()), body.size(), body);
  ErrorCode ignored;
  socket.non_blocking(true, ignored);
  socket.write_some(asio::buffer(response), ignored);
  socket.shutdown(asio::socket_base::shutdown_send, ignored);
}

void Turnstile::sweep() {
  while (!refused_.empty() && hub_->runtime.now() - refused_.front().at >= linger_time) refused_.pop_front();
  keep_spare_file();
}

void Turnstile::keep_spare_file() {
  if (!spare_file_) spare_file_.reset(std::fopen("/dev/null", "re"));
}

}  // namespace ludus::net
