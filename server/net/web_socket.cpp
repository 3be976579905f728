#include <array>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/http_syntax.hpp"
#include "server/net/queued_stream.hpp"
#include "server/net/silence.hpp"

namespace ludus::net {
namespace {

namespace websocket = beast::websocket;

constexpr size_t first_read = 256;  // enough for a move; left to itself, Beast gives each connection 1,536 bytes
constexpr size_t kept_read_buffer = 2048;
constexpr size_t most_unflushed_sockets = 128;

void flush_all(ConnectionContext& context) {
  for (SweptSocket* socket : std::exchange(context.to_flush, {})) socket->flush();
}

std::optional<Refusal> fault_behind(uint16_t close_code, const Limits& limits) {
  switch (close_code) {
    case websocket::close_code::too_big:
      return Refusal("bad_request", "The message is too large: the limit is {most} bytes.",
                     {{"most", limits.message_bytes}});
    case websocket::close_code::bad_payload:
      return Refusal("bad_request", "The message is not valid UTF-8.");
    case websocket::close_code::protocol_error:
      return Refusal("bad_request", "The frame breaks the WebSocket protocol.");
    default:
      return std::nullopt;
  }
}

// Beast does the handshake and reads frames. An ending connection sends what is queued, then discards input until the
// peer closes: closing with unread input would reset the connection, and the peer might lose the reason.
class WebSocket final : public SweptSocket,
                        QueuedStream::Owner,
                        OpenConnections::Member,
                        public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(TcpSocket socket, std::shared_ptr<ConnectionContext> context)
      : context_(std::move(context)),
        socket_(std::move(socket)),
        queue_(context_->send_queues),
        stream_(static_cast<QueuedStream::Owner&>(*this), socket_.get_executor()) {}

  void accept(const Peer& client, const http::request<http::string_body>& upgrade) {
    place_.emplace(context_->connections, static_cast<OpenConnections::Member&>(*this), client.network);
    if (client.is_outsider) context_->outsiders.seat(*this, outside_place_);
    ErrorCode ignored;
    socket_.non_blocking(true, ignored);
    stream_.read_message_max(context_->limits.message_bytes);
    stream_.set_option(
        websocket::stream_base::decorator([&runtime = context_->runtime](websocket::response_type& response) {
          response.set(http::field::date, http_date(runtime.wall_time()));
        }));
    reading_ = true;
    stream_.async_accept(upgrade, [self = shared_from_this(), client](ErrorCode error) {
      self->reading_ = false;
      if (error || self->ended_) return self->end_and_drain();
      self->handler_ = self->context_->service.open(*self, client);
      self->read_next();
    });
  }

  void send(std::string_view text) override { queue_frame(Opcode::text, text); }

  void read_next() override {
    if (ended_ || std::exchange(reading_, true)) return;
    // The handler may still be looking at the last message, so the buffer is cleared only after it returns.
    if (!handling_) read();
  }

  void close(uint16_t code, std::string_view reason) override {
    queue_frame(Opcode::close, std::string{static_cast<char>(code >> 8), static_cast<char>(code)}.append(reason));
    if (ended_) return;
    reading_ ? end() : end_and_drain();
  }

  void sweep() override {
    const Silence::Step step = silence_.sweep(ended_ ? linger_time : context_->limits.silence_time());
    if (step == Silence::Step::drop) drop_for(Drop::silent);
    if (step == Silence::Step::ping) queue_frame(Opcode::ping, "");
  }

  void check_after_sleep() override {
    // While a request is being answered, the client's answer to a ping would not be read.
    if (ended_ || !handler_ || !reading_) return;
    silence_.doubt(context_->limits.silence_time());
    queue_frame(Opcode::ping, "");
  }

 private:
  bool is_in_use() const override { return was_in_use_ || (handler_ && handler_->is_in_use()); }
  void turn_out() override { drop(); }

  // A pupil between two rooms must not be the first to give way on a full server. However they come or go, they are
  // sent word of it, so this is called with all output.
  void note_use() {
    const bool is_used = handler_ && handler_->is_in_use();
    if (!std::exchange(was_in_use_, is_used) || is_used) return;
    if (place_) place_->renew();
    if (outside_place_) outside_place_->renew();
  }

  TcpSocket& socket_to_read() override {
    if (!ended_) silence_.reset();
    return socket_;
  }

  // Beast closes on a bad frame with a bare code. A sentence that names the fault goes ahead of it.
  void queue_from_beast(std::string_view bytes) override {
    const bool closes = bytes.starts_with('\x88');
    const bool echoes_client = stream_.reason().code != websocket::close_code::none;
    if (closes && !echoes_client && bytes.size() >= 4) {
      const auto code = static_cast<uint16_t>(static_cast<uint8_t>(bytes[2]) << 8 | static_cast<uint8_t>(bytes[3]));
      if (const auto fault = fault_behind(code, context_->limits)) send(context_->service.socket_error(*fault));
    }
    if (ended_) return;
    queue_.append(bytes);
    flush_soon();
    if (closes) end();
  }

  void read() {
    input_.clear();
    if (input_.capacity() > kept_read_buffer) input_.shrink_to_fit();
    read_more();
  }

  void read_more() {
    const size_t most = std::max(first_read, input_.size());
    stream_.async_read_some(input_, most, [self = shared_from_this()](ErrorCode error, size_t) {
      error || self->stream_.is_message_done() ? self->take_turn(error) : self->read_more();
    });
  }

  void take_turn(ErrorCode error) {
    const bool may_go_first = input_.size() <= kept_read_buffer && (!outside_place_ || is_in_use());
    if (error || (may_go_first && pace_.allow(context_->runtime.now()))) return on_read(error);
    context_->flood_queue.join([self = shared_from_this()] { self->on_read({}); });
  }

  void on_read(ErrorCode error) {
    reading_ = false;
    if (error || ended_) return end_and_drain();
    handling_ = true;
    if (stream_.got_text()) {
      handler_->on_message({static_cast<const char*>(input_.data().data()), input_.size()});
    } else {
      send(context_->service.socket_error({"bad_request", "Send each request as a text frame, not a binary one."}));
      read_next();
    }
    handling_ = false;
    if (reading_) read();
  }

  void queue_frame(Opcode opcode, std::string_view payload) {
    if (ended_) return;
    queue_.append_frame(opcode, payload);
    flush_soon();
  }

  void flush_soon() {
    // Outsiders give way long before the school's own clients would.
    const size_t most_in_all = max_queued_bytes_in_all / (outside_place_ ? 4 : 1);
    if (queue_.is_too_long(context_->limits.send_queue_bytes, most_in_all)) return drop_for(Drop::not_reading);
    if (std::exchange(flushing_, true)) return;
    // Or a commit of a thousand rooms would hold all its output in memory before any of it went.
    if (context_->to_flush.size() == most_unflushed_sockets) flush_all(*context_);
    context_->to_flush.push_back(this);
    if (context_->to_flush.size() > 1) return;
    // The context owns each of them until a task that `drop` posts, which is later than this one.
    asio::post(socket_.get_executor(), [context = context_] { flush_all(*context); });
  }

  void flush() override {
    note_use();
    ErrorCode error;
    if (!queue_.waiting().empty()) queue_.consume(socket_.write_some(asio::buffer(queue_.waiting()), error));
    if (error && error != asio::error::would_block) return drop();
    if (!queue_.waiting().empty()) {
      return socket_.async_wait(asio::socket_base::wait_write,
                                [self = shared_from_this()](ErrorCode) { self->flush(); });
    }
    flushing_ = false;
    if (ended_) socket_.shutdown(asio::socket_base::shutdown_send, error);
  }

  // Nothing more is queued or handled. The handler hears of it from a task of its own, as Socket promises.
  void end() {
    if (std::exchange(ended_, true)) return;
    silence_.reset();
    asio::post(socket_.get_executor(), [self = shared_from_this()] {
      if (const auto handler = std::exchange(self->handler_, nullptr)) handler->on_close();
      if (!self->flushing_) self->flush();
    });
  }

  void end_and_drain() {
    static std::array<char, 16384> discarded;
    end();
    socket_.async_read_some(asio::buffer(discarded), [self = shared_from_this()](ErrorCode error, size_t) {
      error ? self->drop() : self->end_and_drain();
    });
  }

  void drop_for(Drop why) {
    if (!ended_) context_->service.note_drop(why);
    drop();
  }

  void drop() {
    end();
    place_.reset();
    outside_place_.reset();
    queue_.consume(queue_.waiting().size());
    ErrorCode ignored;
    socket_.close(ignored);
    asio::post(socket_.get_executor(), [self = shared_from_this()] { self->context_->web_sockets.erase(self.get()); });
  }

  std::shared_ptr<ConnectionContext> context_;
  std::optional<OpenConnections::Place> place_;
  std::optional<OpenConnections::Place> outside_place_;
  TcpSocket socket_;
  SendQueue queue_;
  websocket::stream<QueuedStream, false> stream_;
  beast::flat_buffer input_;
  std::shared_ptr<SocketHandler> handler_;
  RateLimit pace_ = FloodQueue::human_pace();
  Silence silence_;
  bool was_in_use_ = false;
  bool reading_ = false;  // Beast is reading or is about to, or a message waits for its turn
  bool handling_ = false;
  bool flushing_ = false;
  bool ended_ = false;
};

}  // namespace

void serve_web_socket(TcpSocket socket, const Peer& client, std::shared_ptr<ConnectionContext> context,
                      const http::request<http::string_body>& upgrade) {
  auto& all = context->web_sockets;
  const auto web_socket = std::make_shared<WebSocket>(std::move(socket), std::move(context));
  all.emplace(web_socket.get(), web_socket);
  web_socket->accept(client, upgrade);
}

}  // namespace ludus::net
