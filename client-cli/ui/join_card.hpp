#pragma once

#include "client-cli/server/join_links.hpp"
#include "client-cli/ui/canvas.hpp"

namespace ludus::client {

// The card is a room's QR code, with its link beneath.

// The columns that the card takes in a space of that size, or 0 if it does not fit.
int join_card_width(const JoinLinks& links, int width, int height);

// Draws it at the top of the area, if it fits.
void draw_join_card(const Area& area, const JoinLinks& links);

}  // namespace ludus::client
