gridfire_test(world_test SOURCES cast_test.cpp doors_test.cpp map_test.cpp)
