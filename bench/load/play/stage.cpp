#include "bench/load/play/stage.hpp"

#include "bench/load/fault.hpp"
#include "common/text/ascii.hpp"

namespace ludus::load {

Task<> fetch_words(const Site& site, std::string route, std::vector<std::string>& words) {
  const std::string text = co_await site.text("GET", std::move(route));
  for (const std::string_view word : split_terminated(text, '\n')) words.emplace_back(word);
}

Task<> Stage::make_bots(size_t mean_bog_words) {
  std::vector<std::string> targets;
  std::vector<std::string> dictionary;
  for (const size_t length : target_lengths) {
    co_await fetch_words(site, fmt::format("/admin/targets/{}/words", length), targets);
  }
  co_await fetch_words(site, "/admin/dictionary/words", dictionary);
  bots["target-word"] = target_word_bot(targets);
  bots["bog"] = bog_bot(dictionary, mean_bog_words);
  bots["dracones"] = dracones_bot();
  bots["parimpar"] = parimpar_bot();
  bots["verba"] = verba_bot();
}

Task<> Stage::watch_progress() const {
  const auto progress = [this] { return counts.rooms + counts.actions + site.kills; };
  while (true) {
    const size_t before = progress();
    co_await sleep_for(std::chrono::minutes(1));
    if (progress() == before) fault("no room was made and no action was acknowledged for a minute");
  }
}

}  // namespace ludus::load
