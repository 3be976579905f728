#pragma once

// Cards, assignments and the gradebook, as lines to print.

#include "client-cli/text/layout.hpp"
#include "protocol/json.hpp"

namespace ludus::client::teaching {

// New cards, with their codes.
Texts describe_new_cards(const Json& answer);

// Who has a card, of the pupils as a class lists them.
Texts describe_card_holders(const Json& pupils);

// `Homework 3 is "Nouns": 20 right answers, due 2027-01-08 23:59.`
std::string assignment_sentence(const Json& assignment);

Texts describe_assignments(const Json& assignments);
Texts describe_gradebook(const Json& gradebook);
Texts describe_marked_work(const Json& work);

}  // namespace ludus::client::teaching
