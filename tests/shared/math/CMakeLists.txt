gridfire_test(math_test SOURCES math_test.cpp)
