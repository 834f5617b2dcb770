#include "voxel_tanks/core/day.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "voxel_tanks/core/numbers.hpp"

namespace vt {
namespace {

constexpr int two_digits = 100;
constexpr int four_digits = 10'000;

std::chrono::year_month_day calendar_date_of(Day day) {
    const int number = number_of(day);
    return std::chrono::year{number / four_digits} / (number / two_digits % two_digits) /
           (number % two_digits);
}

Day day_of(std::chrono::sys_days days) {
    const std::chrono::year_month_day date(days);
    const auto within_year =
        static_cast<unsigned>(date.month()) * two_digits + static_cast<unsigned>(date.day());
    return Day{static_cast<int>(date.year()) * four_digits + static_cast<int>(within_year)};
}

}

bool is_real(Day day) {
    return day >= first_day && day <= last_day && calendar_date_of(day).ok();
}

Day today_in_utc() {
    return day_of(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
}

Day day_after(Day day, int days) {
    return std::clamp(day_of(std::chrono::sys_days(calendar_date_of(day)) + std::chrono::days{days}),
                      first_day, last_day);
}

std::optional<Day> day_in(std::string_view text) {
    std::string digits(text);
    std::erase(digits, '-');
    const Day day{whole_number_in<int>(digits).value_or(0)};
    return is_real(day) && text_of(day) == text ? std::optional{day} : std::nullopt;
}

std::string text_of(Day day) {
    const int number = number_of(day);
    return fmt::format("{:04}-{:02}-{:02}", number / four_digits, number / two_digits % two_digits,
                       number % two_digits);
}

}
