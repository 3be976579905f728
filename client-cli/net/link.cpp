#include "client-cli/net/link.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <thread>

#include "client-cli/net/socket.hpp"

namespace ludus::client {
namespace {

namespace websocket = boost::beast::websocket;

constexpr std::chrono::seconds connect_limit{4};
constexpr std::chrono::seconds silence_limit{8};  // a ping goes out after half of this

// The half of a link that lives on the link's thread. Only `send` and `stop` are called from the main one.
class WebSocketWorker {
 public:
  WebSocketWorker(std::shared_ptr<Mailbox> mailbox, std::weak_ptr<LinkEvents> events)
      : mailbox_(std::move(mailbox)), events_(std::move(events)) {}

  void run(std::chrono::milliseconds delay, const std::function<Address()>& locate) {
    steps_.io().run_for(delay);
    if (steps_.io().stopped()) return;
    std::string cause;
    try {
      const Address address = locate();
      cause = describe_failure(address, converse(address));
    } catch (const std::exception& error) {
      cause = error.what();
    }
    report([cause, code = stream_.reason().code](const LinkEvents& events) { events.lost(cause, code); });
  }

  void send(std::string message) {
    boost::asio::post(steps_.io(), [this, message = std::move(message)]() mutable {
      outbox_.push_back(std::move(message));
      if (outbox_.size() == 1) write_next();
    });
  }

  void stop() { steps_.io().stop(); }

 private:
  // Returns what ended the connection.
  ErrorCode converse(const Address& address) {
    if (const ErrorCode error = open(address)) return error;
    report([](const LinkEvents& events) { events.opened(); });
    read_next();
    while (!failure_ && steps_.io().run_one() > 0) {
    }
    return failure_;
  }

  ErrorCode open(const Address& address) {
    steps_.connect(stream_.next_layer(), address, connect_limit);
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = connect_limit, .idle_timeout = silence_limit, .keep_alive_pings = true});
    const ErrorCode error = steps_.run(connect_limit, [&](const Steps::Done& done) {
      stream_.async_handshake(answer_, address.without_interface().authority(), "/ws", done);
    });
    check_for_proxy(address, answer_);
    return error;
  }

  void read_next() {
    stream_.async_read(inbox_, [this](ErrorCode error, size_t) {
      failure_ = error;
      if (error) return;
      report([message = boost::beast::buffers_to_string(inbox_.data())](const LinkEvents& events) {
        events.received(message);
      });
      inbox_.clear();
      read_next();
    });
  }

  // A failed write needs no report of its own, because the read fails too.
  void write_next() {
    stream_.async_write(boost::asio::buffer(outbox_.front()), [this](ErrorCode error, size_t) {
      outbox_.pop_front();
      if (!error && !outbox_.empty()) write_next();
    });
  }

  void report(std::function<void(const LinkEvents&)> event) {
    mailbox_->post([listener = events_, event = std::move(event)] {
      if (const auto events = listener.lock()) event(*events);
    });
  }

  std::shared_ptr<Mailbox> mailbox_;
  std::weak_ptr<LinkEvents> events_;
  Steps steps_;
  websocket::response_type answer_;
  websocket::stream<Stream, false> stream_{steps_.io()};
  boost::beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;
  ErrorCode failure_;
};

class WebSocketLink : public Link {
 public:
  WebSocketLink(const std::shared_ptr<Mailbox>& mailbox, const std::function<Address()>& locate,
                std::chrono::milliseconds delay, LinkEvents events)
      : events_(std::make_shared<LinkEvents>(std::move(events))),
        worker_(std::make_shared<WebSocketWorker>(mailbox, events_)) {
    // Detached, because a name look-up cannot be interrupted and must not hold up the main thread.
    std::thread([worker = worker_, delay, locate] { worker->run(delay, locate); }).detach();
  }
  ~WebSocketLink() override { worker_->stop(); }

  void send(std::string message) override { worker_->send(std::move(message)); }

 private:
  std::shared_ptr<LinkEvents> events_;
  std::shared_ptr<WebSocketWorker> worker_;
};

}  // namespace

Dial dial_websocket(std::shared_ptr<Mailbox> mailbox, std::function<Address()> locate) {
  return
      [mailbox = std::move(mailbox), locate = std::move(locate)](std::chrono::milliseconds delay, LinkEvents events) {
        return std::make_unique<WebSocketLink>(mailbox, locate, delay, std::move(events));
      };
}

}  // namespace ludus::client
