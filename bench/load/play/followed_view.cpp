#include "bench/load/play/followed_view.hpp"

#include <charconv>
#include <unordered_map>

#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

constexpr size_t most_patches_remembered = 1024;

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

}  // namespace

class FollowedView::Patch {
 public:
  explicit Patch(std::string_view text) : text_(text) {
    for (Json& operation : Json::parse(text)) {
      if (operation.at("op") == "replace") {
        steps_.push_back({Json::json_pointer(operation.at("path")), std::move(operation.at("value"))});
      } else {
        steps_.push_back({std::nullopt, Json::array({std::move(operation)})});
      }
    }
  }

  static std::shared_ptr<const Patch> shared(std::string_view text) {
    thread_local std::unordered_map<std::string_view, std::shared_ptr<const Patch>> recent;
    if (const auto found = recent.find(text); found != recent.end()) return found->second;
    if (recent.size() == most_patches_remembered) recent.clear();
    auto patch = std::make_shared<const Patch>(text);
    recent.emplace(patch->text_, patch);
    return patch;
  }

  void apply_to(Json& view) const {
    for (const Step& step : steps_) {
      if (step.replaced) {
        view.at(*step.replaced) = step.content;
      } else {
        view.patch_inplace(step.content);
      }
    }
  }

 private:
  // A path and its new value, which is the usual case and the quick one, or else a patch of one operation.
  struct Step {
    std::optional<Json::json_pointer> replaced;
    Json content;
  };

  std::string text_;
  std::vector<Step> steps_;
};

bool FollowedView::take(std::string_view message) {
  if (message.starts_with(R"({"type":"view")")) {
    const NumberedPush push = split_push(message, R"(,"view":)");
    seq_ = push.seq;
    waiting_.emplace_back(std::string(push.content));
    return true;
  }
  if (!message.starts_with(R"({"type":"patch")")) return false;
  const NumberedPush push = split_push(message, R"(,"ops":)");
  if (push.seq != ++seq_) fault("the patch {} was due, but this came: {}", seq_, message);
  waiting_.emplace_back(Patch::shared(push.content));
  return true;
}

void FollowedView::clear() {
  get();
  view_ = nullptr;
}

const Json& FollowedView::get() const {
  for (const auto& push : waiting_) {
    if (const auto* text = std::get_if<std::string>(&push)) {
      view_ = Json::parse(*text);
    } else {
      std::get<std::shared_ptr<const Patch>>(push)->apply_to(view_);
    }
  }
  waiting_.clear();
  return view_;
}

}  // namespace ludus::load
