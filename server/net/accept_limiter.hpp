#pragma once

#include <deque>

#include "server/net/connections.hpp"

namespace ludus::net {

// Decides whether a new connection is served, and tells it at once if not.
class AcceptLimiter {
 public:
  explicit AcceptLimiter(std::shared_ptr<ConnectionContext> context);

  void pass(TcpSocket socket);

  // Call it when the process has run out of open files. It refuses one waiting connection by means of a file that it
  // has kept for that, and returns whether it could.
  bool refuse_without_files(asio::basic_socket_acceptor<asio::ip::tcp, Executor>& acceptor);

  // Call it every sweep_interval.
  void sweep();

 private:
  struct Refused {
    TcpSocket socket;
    Instant at;
  };

  void send_refusal(TcpSocket& socket, const Refusal& refusal);
  void keep_spare_file();

  std::shared_ptr<ConnectionContext> context_;
  std::deque<Refused> refused_;  // closing at once could reset a connection before its client has read why
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> spare_file_{nullptr, std::fclose};
  RateLimit warnings_ = RateLimit::per_minute(1);
};

}  // namespace ludus::net
