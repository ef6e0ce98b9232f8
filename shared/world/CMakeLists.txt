gridfire_library(shared_world
  SOURCES cast.cpp collision.cpp doors.cpp layout.cpp map.cpp
  USES shared_math shared_text fmt::fmt)
