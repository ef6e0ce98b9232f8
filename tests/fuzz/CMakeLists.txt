# Every build compiles the targets, so that they stay current. Only the `fuzz` preset links them with libFuzzer.
gridfire_library(fuzz_targets
  SOURCES entry.cpp files.cpp network.cpp
  USES server_net client_link client_replay protocol_query maps_formats)
target_compile_definitions(fuzz_targets PRIVATE GRIDFIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(CMAKE_CXX_FLAGS_DEBUG MATCHES fuzzer)
  file(TOUCH "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
  gridfire_program(fuzzer SOURCES "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp" USES fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
