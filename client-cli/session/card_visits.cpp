#include "client-cli/session/card_visits.hpp"

#include <utility>

namespace ludus::client {

void CardVisits::arrive(std::unique_ptr<Player> newcomer, const std::string& code, bool is_own, OnReply done) {
  arrival_ = Arrival{.player = std::move(newcomer), .done = std::move(done)};
  arrival_->player->request("class.enter", {{"code", code}, {"own", is_own}},
                            [this](const Reply& reply) { arrival_->reply = reply; });
}

void CardVisits::depart(std::unique_ptr<Player> pupil) {
  pupil->sign_out();
  leavers_.push_back(std::move(pupil));
}

std::optional<CardVisits::Arrival> CardVisits::update() {
  constexpr std::chrono::seconds patience{30};
  std::erase_if(leavers_, [](const auto& leaver) { return !leaver->busy() || !leaver->trouble().empty(); });
  if (!arrival_) return std::nullopt;
  if (const Player& newcomer = *arrival_->player; newcomer.busy()) {
    // A connection that drops is given time to come back, and the request is then sent again.
    const bool has_hope = newcomer.ever_online() && !newcomer.dismissed() && Clock::now() < arrival_->began + patience;
    if (newcomer.trouble().empty() || has_hope) return std::nullopt;
    arrival_->reply = {.error = "connection_lost", .message = newcomer.trouble()};
  }
  if (!arrival_->reply.ok()) arrival_->player.reset();
  return std::exchange(arrival_, std::nullopt);
}

}  // namespace ludus::client
