gridfire_test(arenas_test SOURCES arenas_test.cpp USES maps_formats test_walks)
