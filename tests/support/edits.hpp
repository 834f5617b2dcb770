#pragma once

#include <stdexcept>
#include <string>

namespace vt::test {

inline std::string replaced(std::string text, const std::string& old_part, const std::string& new_part) {
    const std::size_t place = text.find(old_part);
    if (place == std::string::npos) throw std::logic_error("the text has no " + old_part);
    return text.replace(place, old_part.size(), new_part);
}

}
