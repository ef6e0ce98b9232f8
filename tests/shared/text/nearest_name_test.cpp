#include "shared/text/nearest_name.h"

#include <array>

#include <gtest/gtest.h>

namespace gridfire {
namespace {

constexpr auto kNames = std::to_array<std::string_view>({"port", "ops-port", "password", "at"});

TEST(NearestName, ForgivesSlipsAndLetterCase) {
  EXPECT_EQ(nearest_name("prot", kNames), "port");
  EXPECT_EQ(nearest_name("OPS_PORT", kNames), "ops-port");
  EXPECT_EQ(nearest_name("pasword", kNames), "password");
}

TEST(NearestName, ListsTheNamesIfNoneIsNear) {
  EXPECT_EQ(nearest_name("x", kNames), std::nullopt);
  EXPECT_EQ(unknown_name("key", "zebra\n", kNames), "unknown key 'zebra'; use one of port, ops-port, password, at");
}

}  // namespace
}  // namespace gridfire
