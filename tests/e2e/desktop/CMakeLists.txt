gridfire_test(desktop_e2e_test SOURCES desktop_test.cpp USES client_link client_render PROGRAMS gridfire gridfire-server)
