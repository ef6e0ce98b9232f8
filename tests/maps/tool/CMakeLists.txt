gridfire_test(map_commands_test SOURCES commands_test.cpp viewing_test.cpp USES maps_formats PROGRAMS gridfire-map)
