#pragma once
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace vt {

enum class Day : int {};

inline constexpr Day first_day{2000'01'01};
inline constexpr Day last_day{9999'12'31};

constexpr int number_of(Day day) {
    return static_cast<int>(day);
}

bool is_real(Day day);
Day today_in_utc();
Day day_after(Day day, int days);
std::optional<Day> day_in(std::string_view text);
std::string text_of(Day day);

}
