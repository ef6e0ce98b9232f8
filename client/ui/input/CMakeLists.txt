gridfire_library(ui_input SOURCES controls.cpp keys.cpp preferences.cpp USES client_core fmt::fmt)
