gridfire_test(desktop_test SOURCES files_test.cpp platform_test.cpp USES client_desktop)
