#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vt {

template <class Number>
std::optional<Number> whole_number_in(std::string_view digits) {
    Number number{};
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

inline std::string with_commas(std::int64_t number) {
    constexpr std::size_t group = 3;
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > group; end -= group) digits.insert(end - group, 1, ',');
    return digits;
}

inline std::string abbreviated(std::int64_t number) {
    if (number < 10'000) return std::to_string(number);
    std::string_view suffixes = "KMBTQE";
    std::int64_t tenths = number / 100;
    for (; tenths >= 10'000; tenths /= 1'000) suffixes.remove_prefix(1);
    std::string text = std::to_string(tenths / 10);
    if (tenths < 1'000) text.append(".").append(std::to_string(tenths % 10));
    return text += suffixes.front();
}

}
