#pragma once

namespace ludus::bench {

// Prints how long it takes to work out what is due for a pupil with one year of attempts, and with ten.
void time_replays();

}  // namespace ludus::bench
