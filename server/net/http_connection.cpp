#include <spdlog/spdlog.h>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <istream>

#include "server/net/connections.hpp"
#include "server/net/deadline.hpp"
#include "server/net/http_syntax.hpp"

namespace ludus::net {
namespace {

constexpr uint32_t max_header_bytes = 16 * 1024;
constexpr size_t file_piece_bytes = size_t{64} * 1024;

// One client's HTTP requests, in turn: head, body, response. It lives as long as one of its operations does.
class HttpConnection final : OpenConnections::Member, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, Peer sender, std::shared_ptr<ConnectionContext> context)
      : context_(std::move(context)),
        sender_(std::move(sender)),
        socket_(std::move(socket)),
        deadline_(std::make_shared<Deadline>(context_->runtime, socket_.get_executor(), [this] { close(); })),
        rate_(context_->limits.requests_per_second) {
    place_.emplace(context_->connections, static_cast<OpenConnections::Member&>(*this), sender_.network);
  }

  void start() { read_head_within(context_->limits.handshake_time()); }

 private:
  using Step = void (HttpConnection::*)();
  Service& service() const { return context_->service; }
  void start_timeout() { deadline_->set(context_->limits.http_time()); }

  // Outsiders cannot hold their places by sending bodies slowly.
  bool is_in_use() const override { return is_answering_ && (!outside_place_ || parser_->is_done()); }

  void turn_out() override {
    give_up_places();
    close();
  }

  void give_up_places() {
    place_.reset();
    outside_place_.reset();
  }

  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
  }

  void read_next_head() { read_head_within(context_->limits.http_time()); }

  void read_head_within(std::chrono::seconds time) {
    is_answering_ = false;
    response_ = {};
    parser_.emplace();
    parser_->header_limit(max_header_bytes);
    parser_->body_limit(context_->limits.upload_bytes);
    deadline_->set(time);
    http::async_read_header(socket_, buffer_, *parser_, then(&HttpConnection::take_turn));
  }

  void take_turn() {
    deadline_->clear();
    client_ = context_->school.client_behind(context_->proxies, sender_, header("X-Forwarded-For").value_or(""));
    if (!take_outside_place()) return;
    if (!client_.is_outsider && pace_.allow(context_->runtime.now())) return on_head();
    context_->flood_queue.join([self = shared_from_this()] { self->on_head(); });
  }

  std::function<void(ErrorCode, size_t)> then(Step step) {
    return [self = shared_from_this(), step](ErrorCode error, size_t) { error ? self->fail(error) : (*self.*step)(); };
  }

  void fail(const ErrorCode& error) {
    const bool is_bad_http = error.category() == http::make_error_code(http::error::bad_method).category();
    if (!is_bad_http || error == http::error::end_of_stream) return;
    if (error == http::error::body_limit) {
      refuse(
          413,
          {"too_large", "A request's body can have at most {most} bytes.", {{"most", context_->limits.upload_bytes}}});
    } else if (error == http::error::header_limit) {
      refuse(431, {"too_large", "A request's headers can have at most {most} bytes.", {{"most", max_header_bytes}}});
    } else {
      refuse_as_invalid(error.message());
    }
  }

  void refuse_as_invalid(std::string_view reason) {
    refuse(400, {"bad_request", "The request is not valid HTTP: {cause}.", {{"cause", reason}}});
  }

  void refuse(int status, const Refusal& refusal) { respond(service().http_error(status, refusal), false); }

  template <class Name>
  std::optional<std::string> header(Name name) const {
    std::optional<std::string> joined;
    for (auto [line, end] = parser_->get().equal_range(name); line != end; ++line) {
      joined = (joined ? std::move(*joined) + ", " : "") + std::string(line->value());
    }
    return joined;
  }

  // Returns false if it has refused the request. Behind a proxy, only a request's head tells who an outsider is.
  bool take_outside_place() {
    if (outside_place_ || !client_.is_outsider) return true;
    OutsideConnections& outsiders = context_->outsiders;
    if (outsiders.make_room()) {
      outsiders.seat(*this, outside_place_);
    } else {
      refuse(503, {"server_full",
                   "The server has its limit of {most} connections from outside the school. Try again later.",
                   {{"most", outsiders.limit()}}});
    }
    return outside_place_.has_value();
  }

  // Only players are told of, since health checks and the admin's commands rightly come by no proxy.
  void warn_if_not_vouched_for() const {
    const bool is_from_proxy = context_->proxies.includes(sender_);
    if (!client_.is_outsider || (is_from_proxy && !context_->proxies.includes(client_))) return;
    if (!context_->proxy_warnings.allow(context_->runtime.now())) return;
    spdlog::warn("A player at {} counts as outside the school, since {}.", client_.address,
                 is_from_proxy ? "that is a proxy, and X-Forwarded-For names nobody behind it"
                               : "they did not come through a --trusted-proxy");
  }

  HttpRequest head() const {
    const auto& request = parser_->get();
    const bool is_https = context_->proxies.includes(sender_) && beast::iequals(request["X-Forwarded-Proto"], "https");
    return {.method = request.method() == http::verb::head ? "GET" : std::string(request.method_string()),
            .target = target_.path,
            .authorization = std::string(request[http::field::authorization]),
            .headers = {.host = target_.host,
                        .origin = header(http::field::origin),
                        .accept = header(http::field::accept).value_or(""),
                        .accept_encoding = header(http::field::accept_encoding).value_or(""),
                        .if_none_match = header(http::field::if_none_match).value_or(""),
                        .cookie = std::string(request[http::field::cookie]),
                        .content_type = std::string(request[http::field::content_type]),
                        .body_bytes =
                            parser_->chunked() ? std::nullopt : std::optional(parser_->content_length().value_or(0)),
                        .is_https = is_https},
            .client = client_};
  }

  void on_head() {
    if (!place_) return;
    const auto& request = parser_->get();
    if (!rate_.allow(context_->runtime.now())) {
      return refuse(429, {"rate_limited",
                          "Too many requests: the limit is {most} a second on one connection. Wait a moment.",
                          {{"most", context_->limits.requests_per_second}}});
    }
    try {
      target_ = read_target(request.target(), header(http::field::host), request.version() >= 11);
    } catch (const std::invalid_argument& fault) {
      return refuse_as_invalid(fault.what());
    }
    if (target_.path == "/ws" || target_.path.starts_with("/ws?")) return upgrade();
    if (auto response = service().screen(head())) return respond(std::move(*response), parser_->is_done());
    // The service has screened those who may send a body, so nobody else can make the server hold one.
    if (head().method == "GET" && !parser_->is_done())
      return refuse(400, {"bad_request", "A GET request takes no body."});

    is_answering_ = true;
    if (!beast::iequals(request[http::field::expect], "100-continue")) return read_body();
    start_timeout();
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on), then(&HttpConnection::read_body));
  }

  void upgrade() {
    const auto& request = parser_->get();
    if (!beast::websocket::is_upgrade(request)) return refuse(400, {"bad_request", "Connect to /ws with a WebSocket."});
    if (auto refusal = service().screen_upgrade(head())) return respond(std::move(*refusal), false);
    warn_if_not_vouched_for();
    give_up_places();
    serve_web_socket(std::move(socket_), client_, context_, request);
  }

  void read_body() {
    start_timeout();
    http::async_read(socket_, buffer_, *parser_, then(&HttpConnection::on_request));
  }

  void on_request() {
    deadline_->clear();
    HttpRequest request = head();
    request.body = std::move(parser_->get().body());
    service().handle(std::move(request),
                     [self = shared_from_this()](HttpResponse response) { self->respond(std::move(response), true); });
  }

  void respond(HttpResponse response, bool may_go_on) {
    const auto& request = parser_->get();
    is_answering_ = response.file != nullptr;
    response_.version(request.version());
    response_.result(static_cast<unsigned>(response.status));
    response_.keep_alive(may_go_on && request.keep_alive());
    if (!response.content_type.empty()) response_.set(http::field::content_type, response.content_type);
    response_.set(http::field::date, http_date(context_->runtime.wall_time()));
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.body() = std::move(response.body);
    // A cache would take the length of a 304 for that of the file which it has.
    if (response_.result() != http::status::not_modified) response_.prepare_payload();
    file_ = std::move(response.file);
    if (file_) {
      response_.content_length(static_cast<uint64_t>(file_->seekg(0, std::ios::end).tellg()));
      file_->seekg(0);
    }
    if (request.method() == http::verb::head) {
      response_.body().clear();
      file_.reset();
    }
    start_timeout();
    http::async_write(socket_, response_, then(&HttpConnection::write_rest));
  }

  void write_rest() {
    if (!file_) return response_.keep_alive() ? read_next_head() : finish();
    std::string& piece = response_.body();
    piece.resize(file_piece_bytes);
    piece.resize(static_cast<size_t>(file_->read(piece.data(), std::ssize(piece)).gcount()));
    if (file_->bad()) return;  // the client sees a body that is too short
    if (file_->eof()) file_.reset();
    start_timeout();
    asio::async_write(socket_, asio::buffer(piece), then(&HttpConnection::write_rest));
  }

  // Closing with unread input would reset the connection, and the client might lose the response.
  void finish() {
    ErrorCode ignored;
    socket_.shutdown(asio::socket_base::shutdown_send, ignored);
    deadline_->set(linger_time);
    discard_input();
  }

  void discard_input() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(max_header_bytes), then(&HttpConnection::discard_input));
  }

  std::shared_ptr<ConnectionContext> context_;
  std::optional<OpenConnections::Place> place_;
  std::optional<OpenConnections::Place> outside_place_;
  Peer sender_;
  Peer client_;  // of the latest request
  TcpSocket socket_;
  std::shared_ptr<Deadline> deadline_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Target target_;
  http::response<http::string_body> response_;
  std::shared_ptr<std::istream> file_;
  RateLimit rate_;
  RateLimit pace_ = FloodQueue::human_pace();
  bool is_answering_ = false;
};

}  // namespace

void serve_http(TcpSocket socket, Peer sender, std::shared_ptr<ConnectionContext> context) {
  std::make_shared<HttpConnection>(std::move(socket), std::move(sender), std::move(context))->start();
}

}  // namespace ludus::net
