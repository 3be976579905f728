#pragma once

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// Which of its possible forms a verb has, and what they are made from.

bool has_personal_passive(const Word& verb);

// Whether it has only the passive that names no one: ītur, ventum est.
bool has_only_impersonal_passive(const Word& verb);

// Whether its perfect is a participle with sum, as a deponent's and a semi-deponent's is.
bool has_deponent_perfect(const Word& verb);

// Whether fīō is its passive: faciō and calefaciō, but not cōnficiō.
bool is_like_facio(const Word& verb);

// That verb, with the same prefix.
Word fio_for(const Word& verb);

// The use of its passive infinitives and participles, which may be common where "I am given" is not.
Use use_without_person(const Word& verb);

// What stands before the -us of the perfect participle, and the -ūrus of the future one. It is empty if there is none.
std::string perfect_participle_stem(const Word& verb);
std::string future_participle_stem(const Word& verb);

}  // namespace ludus::latin
