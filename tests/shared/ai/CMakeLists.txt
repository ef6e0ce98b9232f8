gridfire_library(test_walks SOURCES walks.cpp USES shared_ai)
gridfire_test(ai_test SOURCES mind_test.cpp navigation_test.cpp USES test_walks)
