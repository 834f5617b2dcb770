#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace vt::ui {

struct Placeholder {
    Placeholder(std::string_view placeholder, std::string text) : name(placeholder), value(std::move(text)) {}
    Placeholder(std::string_view placeholder, long long number)
        : name(placeholder), value(std::to_string(number)) {}

    std::string_view name;
    std::string value;
};

class Texts {
public:
    using Strings = std::map<std::string, std::string, std::less<>>;

    explicit Texts(Strings strings) : strings_(std::move(strings)) {}

    std::string operator()(std::string_view key, std::initializer_list<Placeholder> placeholders = {}) const;
    std::string operator()(std::string_view group, std::string_view member) const;
    std::string counted(std::string_view key, int count) const;

private:
    Strings strings_;
};

}
