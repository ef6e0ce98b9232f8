gridfire_library(maps_generator
  SOURCES caves.cpp field.cpp furnish.cpp generate.cpp maze.cpp plots.cpp rooms.cpp
  USES shared_ai)
