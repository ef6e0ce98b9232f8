gridfire_library(test_support SOURCES files.cpp long_simulation.cpp process.cpp worlds.cpp
  USES shared_game GTest::gmock Boost::headers)
target_compile_definitions(test_support PRIVATE
  GRIDFIRE_BIN_DIR="${PROJECT_BINARY_DIR}/bin" GRIDFIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
