// The error for a flag, file or address that the user must correct.
#pragma once

#include <stdexcept>

namespace gridfire {

/// Its message is one line that names the cause. Programs print it and exit with status 2.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gridfire
