#pragma once

#include <filesystem>
#include <string>

namespace vt::platform {

std::string url_of(const std::filesystem::path& folder);
bool show_folder(const std::filesystem::path& folder);

}
