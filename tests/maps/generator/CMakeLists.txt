gridfire_test(generator_test SOURCES furnish_test.cpp generate_test.cpp USES maps_generator test_walks)
