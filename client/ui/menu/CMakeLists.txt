gridfire_library(ui_menu SOURCES menu.cpp page_drawing.cpp settings_pages.cpp text_entry.cpp USES ui_match)
