gridfire_library(shared_math SOURCES angle.cpp vec2.cpp)
