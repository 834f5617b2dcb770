#pragma once

#include <stdexcept>

namespace vt {

class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}
