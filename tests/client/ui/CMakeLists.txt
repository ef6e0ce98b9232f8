gridfire_library(test_rig SOURCES rig.cpp USES client_ui test_simulation)
gridfire_test(ui_test SOURCES draw_test.cpp menu_test.cpp play_test.cpp sight_test.cpp USES test_rig)
