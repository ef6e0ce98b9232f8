gridfire_test(render_test
  SOURCES kernels_test.cpp light_test.cpp picture_test.cpp stage.cpp
  USES client_render)

# It replaces operator new, as ThreadSanitizer does.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES thread)
  target_sources(render_test PRIVATE allocation_test.cpp)
endif()
