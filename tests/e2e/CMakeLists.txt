gridfire_test(bots_e2e_test
  SOURCES bots_test.cpp USES nlohmann_json::nlohmann_json PROGRAMS gridfire-bots gridfire-server example-bot)
target_compile_definitions(bots_e2e_test PRIVATE
  GRIDFIRE_BOTS="$<TARGET_FILE:gridfire-bots>" EXAMPLE_BOT="$<TARGET_FILE:example-bot>")
add_subdirectory(server)

if(GRIDFIRE_DESKTOP)
  add_subdirectory(desktop)
endif()
