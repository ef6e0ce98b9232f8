gridfire_test(formats_test
  SOURCES drawing_test.cpp grids_test.cpp load_test.cpp tiled_test.cpp toml_test.cpp
  USES maps_formats)
