#pragma once

#include <string>
#include <string_view>

namespace vt::online {

inline constexpr std::size_t longest_address = 120;

class Address {
public:
    explicit Address(std::string_view typed);

    const std::string& url() const { return url_; }
    bool is_encrypted() const { return url_.starts_with("https:"); }

private:
    std::string url_;
};

bool is_address(std::string_view typed);

}
