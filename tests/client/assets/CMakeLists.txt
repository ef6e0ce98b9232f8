gridfire_test(assets_test SOURCES art_test.cpp USES client_assets)
