// `gridfire-server health` and `gridfire-server admin`, which find a running server by the settings that it reads.
#pragma once

#include "program/option.h"

namespace gridfire::server {

/// Each prints the server's reply. They throw BadInput if the arguments are at fault, and else std::runtime_error.
void run_health(const program::Texts& arguments);
void run_admin(program::Texts arguments);

}  // namespace gridfire::server
