gridfire_library(test_simulation SOURCES simulation.cpp USES server_net client_link maps_formats)
gridfire_test(match_test SOURCES combat_test.cpp liar_test.cpp link_test.cpp lobby_test.cpp round_test.cpp soak_test.cpp USES test_simulation)
gridfire_test(scale_test SOURCES crowd_test.cpp visibility_test.cpp USES test_simulation)
