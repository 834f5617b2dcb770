#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>

namespace vt::platform {

class Unavailable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::filesystem::path program_folder();
std::optional<std::filesystem::path> user_data_folder();

}
