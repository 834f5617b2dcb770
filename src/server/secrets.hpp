#pragma once

#include <string>
#include <string_view>

namespace vt::server {

void start_secrets();
std::string new_token();
std::string new_link_code();
std::string digest_of(std::string_view text, std::string_view salt = {});

}
