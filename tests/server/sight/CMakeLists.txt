gridfire_test(sight_test SOURCES sight_test.cpp USES server_sight maps_formats)
