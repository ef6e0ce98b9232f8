gridfire_test(game_test SOURCES movement_test.cpp)
