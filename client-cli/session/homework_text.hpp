#pragma once

// What both modes say to a pupil about their card, their page and their homework.

#include <string>

#include "client-cli/server/descriptions.hpp"
#include "client-cli/session/homework.hpp"

namespace ludus::client {

inline constexpr const char* card_is_needed =
    "Away from school, this server needs the card that your teacher gave you.";
inline constexpr const char* own_account_question =
    "Is this computer account your own? If so, you stay signed in. If other people use it, say no, and quitting "
    "signs you out.";
inline constexpr const char* no_homework_is_set = "No homework has been set.";
inline constexpr const char* no_chapters_are_set = "Your teacher has not chosen the class's chapters yet.";

// "Ada Lovelace, 7B, with Magistra".
std::string describe_pupil(const PupilPage::Pupil& pupil);

// "12 of 20 right answers", "Goal reached", or nothing in practice.
std::string brief_progress(const Homework& homework);

// The same as sentences, with the share that was right.
std::string progress_sentence(const Homework& homework);

// "not started", "12 of 20 right answers", "done" or "done late".
std::string describe_status(const Assignment& assignment);

// All about an assignment but its title.
std::string assignment_sentences(const Assignment& assignment, const Descriptions& games);

std::string practice_sentences(const PupilPage::Practice& practice);

// "Chapter 3", or the name as it is if that is no number.
std::string chapter_title(const PupilPage::Chapter& chapter);

}  // namespace ludus::client
