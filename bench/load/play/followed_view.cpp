#include "bench/load/play/followed_view.hpp"

#include <charconv>
#include <unordered_map>
#include <utility>

#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

constexpr size_t most_operations_remembered = 1024;

struct NumberedPush {
  uint64_t seq = 0;
  std::string_view content;
};

// The server puts the number and then the content at the end of a push.
NumberedPush split_push(std::string_view message, std::string_view before_content) {
  constexpr std::string_view before_seq = R"("seq":)";
  NumberedPush push;
  std::string_view rest = message.substr(std::min(message.find(before_seq), message.size()));
  if (!rest.empty()) {
    rest.remove_prefix(before_seq.size());
    rest.remove_prefix(static_cast<size_t>(std::from_chars(rest.begin(), rest.end(), push.seq).ptr - rest.begin()));
  }
  if (!rest.starts_with(before_content) || !rest.ends_with('}')) fault("a push has another form: {}", message);
  push.content = rest.substr(before_content.size(), rest.size() - before_content.size() - 1);
  return push;
}

bool replaces_a_rivals_standing(std::string_view operation, size_t own_seat) {
  constexpr std::string_view before_seat = R"({"op":"replace","path":"/state/players/)";
  if (!operation.starts_with(before_seat)) return operation.starts_with(R"({"op":"replace","path":"/results")");
  size_t seat = own_seat;
  std::from_chars(operation.begin() + before_seat.size(), operation.end(), seat);
  return seat != own_seat;
}

}  // namespace

class FollowedView::Operation {
 public:
  explicit Operation(std::string_view text) : text_(text) {
    Json operation = Json::parse(text);
    if (operation.at("op") == "replace") {
      replaced_.emplace(operation.at("path"));
      content_ = std::move(operation.at("value"));
    } else {
      content_.push_back(std::move(operation));
    }
  }

  static std::shared_ptr<const Operation> shared(std::string_view text) {
    thread_local std::unordered_map<std::string_view, std::shared_ptr<const Operation>> recent;
    if (const auto found = recent.find(text); found != recent.end()) return found->second;
    if (recent.size() == most_operations_remembered) recent.clear();
    auto operation = std::make_shared<const Operation>(text);
    recent.emplace(operation->text_, operation);
    return operation;
  }

  void apply_to(Json& view) const {
    if (!replaced_) return view.patch_inplace(content_);
    view.at(*replaced_) = content_;
  }

 private:
  std::string text_;
  std::optional<Json::json_pointer> replaced_;  // the usual case, which is quicker without the library's patching
  Json content_;                                // its new value, or else a patch of the one operation
};

bool FollowedView::take(std::string_view message) {
  if (message.starts_with(R"({"type":"view")")) {
    const NumberedPush push = split_push(message, R"(,"view":)");
    seq_ = push.seq;
    own_seat_.reset();
    waiting_.emplace_back(std::string(push.content));
    return true;
  }
  if (!message.starts_with(R"({"type":"patch")")) return false;
  const NumberedPush push = split_push(message, R"(,"ops":)");
  if (push.seq != ++seq_) fault("the patch {} was due, but this came: {}", seq_, message);
  std::string_view operations = push.content.substr(1, push.content.size() - 2);
  while (!operations.empty()) {
    // Inside a string, these quotes would be escaped.
    const std::string_view first = operations.substr(0, operations.find(R"(,{"op":")"));
    if (!own_seat_ || !replaces_a_rivals_standing(first, *own_seat_)) waiting_.emplace_back(Operation::shared(first));
    operations.remove_prefix(std::min(first.size() + 1, operations.size()));
  }
  return true;
}

Json FollowedView::release() {
  get();
  return std::exchange(view_, nullptr);
}

const Json& FollowedView::get() const {
  for (const auto& push : waiting_) {
    if (const auto* text = std::get_if<std::string>(&push)) {
      view_ = Json::parse(*text);
      if (skips_rivals_ && view_.at("you").is_number()) own_seat_ = view_.at("you");
    } else {
      std::get<std::shared_ptr<const Operation>>(push)->apply_to(view_);
    }
  }
  waiting_.clear();
  return view_;
}

}  // namespace ludus::load
