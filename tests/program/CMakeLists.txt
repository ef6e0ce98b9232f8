gridfire_test(program_test SOURCES program_test.cpp USES program client_link)
