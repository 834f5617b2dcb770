#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace vt::platform {

class Unavailable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::filesystem::path assets_folder();
std::optional<std::filesystem::path> user_data_folder();
std::vector<std::string> preferred_languages();
void show_error_box(const std::string& text);

}
