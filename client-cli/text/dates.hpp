#pragma once

#include <string>

// The server's times have its own offset. These show them in this computer's time zone.
namespace ludus::client {

std::string date_and_time(const std::string& rfc_3339);  // "2027-01-08 16:00"
std::string day_and_time(const std::string& rfc_3339);   // "Fri 8 Jan 16:00"

}  // namespace ludus::client
