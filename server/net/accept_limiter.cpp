#include "server/net/accept_limiter.hpp"

#include <spdlog/spdlog.h>

#include "server/net/http_syntax.hpp"

namespace ludus::net {
namespace {

constexpr size_t most_refused_kept = 16;

}  // namespace

AcceptLimiter::AcceptLimiter(std::shared_ptr<ConnectionContext> context) : context_(std::move(context)) {
  keep_spare_file();
}

void AcceptLimiter::pass(TcpSocket socket) {
  ErrorCode error;
  const auto endpoint = socket.remote_endpoint(error);
  if (error) return;
  Peer sender = peer_at(endpoint.address().to_string());
  const size_t limit = context_->limits.max_connections;
  if (context_->connections.size() >= limit) {
    if (warnings_.allow(context_->runtime.now())) {
      spdlog::warn("The server has its limit of {} connections, and {} asks for another.", limit, sender.address);
    }
    if (!context_->connections.make_room_for(sender.network)) {
      send_refusal(
          socket,
          {"server_full", "The server has its limit of {most} connections. Try again later.", {{"most", limit}}});
      refused_.push_back({std::move(socket), context_->runtime.now()});
      if (refused_.size() > most_refused_kept) refused_.pop_front();
      return;
    }
    context_->service.note_drop(Drop::hoarded);
  }
  socket.set_option(asio::ip::tcp::no_delay(true), error);
  serve_http(std::move(socket), std::move(sender), context_);
}

bool AcceptLimiter::refuse_without_files(asio::basic_socket_acceptor<asio::ip::tcp, Executor>& acceptor) {
  if (warnings_.allow(context_->runtime.now()))
    spdlog::warn("The server can open no more files, and refuses connections.");
  spare_file_.reset();
  ErrorCode error;
  if (TcpSocket socket = acceptor.accept(error); !error) {
    send_refusal(socket, {"server_full", "The server can take no more connections. Try again later."});
  }
  keep_spare_file();
  return !error || error == asio::error::would_block;
}

// The request is not waited for, and a new socket always has room for this much.
void AcceptLimiter::send_refusal(TcpSocket& socket, const Refusal& refusal) {
  const std::string body = context_->service.http_error(503, refusal).body;
  const std::string response = fmt::format(
      "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: application/json\r\n"
      "Date: {}\r\nContent-Length: {}\r\n\r\n{}",
      http_date(context_->runtime.wall_time()), body.size(), body);
  ErrorCode ignored;
  socket.non_blocking(true, ignored);
  socket.write_some(asio::buffer(response), ignored);
  socket.shutdown(asio::socket_base::shutdown_send, ignored);
}

void AcceptLimiter::sweep() {
  while (!refused_.empty() && context_->runtime.now() - refused_.front().at >= linger_time) refused_.pop_front();
  keep_spare_file();
}

void AcceptLimiter::keep_spare_file() {
  if (!spare_file_) spare_file_.reset(std::fopen("/dev/null", "re"));
}

}  // namespace ludus::net
