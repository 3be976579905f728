#include "client-cli/ui/late_keys.hpp"

namespace ludus::client {

bool LateKeys::take(Key key, Time now) {
  const bool is_deliberate = key.code == Key::up || key.code == Key::down || key.code == Key::page_up ||
                             key.code == Key::page_down || key.shortcut() == '?';
  if (is_deliberate || !are_expected(now)) {
    end();
    return false;
  }
  note(key);
  begin(now);
  return true;
}

}  // namespace ludus::client
