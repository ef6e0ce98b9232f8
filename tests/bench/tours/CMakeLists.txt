gridfire_program(make-tour SOURCES make_tour.cpp USES maps_formats)
