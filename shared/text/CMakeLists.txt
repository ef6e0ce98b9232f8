gridfire_library(shared_text SOURCES nearest_name.cpp plain_text.cpp words.cpp USES Boost::headers)
