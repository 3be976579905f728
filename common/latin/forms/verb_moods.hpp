#pragma once

#include "common/latin/forms/form_list.hpp"

namespace ludus::latin {

// Each adds those of its forms that the verb has.
void add_imperatives(std::vector<Form>& forms, const Word& verb);
void add_infinitives(std::vector<Form>& forms, const Word& verb);
void add_participles(std::vector<Form>& forms, const Word& verb);
void add_gerund_and_gerundive(std::vector<Form>& forms, const Word& verb);
void add_supines(std::vector<Form>& forms, const Word& verb);

// The stem of the active perfect with each ending, in all its spellings: audīvisse, audiisse, audīsse. The endings
// of one slot stand together.
void add_active_perfects(std::vector<Form>& forms, const Word& verb, std::span<const Form> endings);

}  // namespace ludus::latin
