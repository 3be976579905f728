#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace ludus::test {

// Checks a RapidCheck property, on the same cases in every run unless RC_PARAMS names another seed.
template <class Property>
void expect_property(const Property& property) {
  ::setenv("RC_PARAMS", "seed=7373", 0);
  EXPECT_TRUE(rc::check(property));
}

}  // namespace ludus::test
