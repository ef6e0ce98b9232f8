gridfire_test(text_test SOURCES nearest_name_test.cpp plain_text_test.cpp)
