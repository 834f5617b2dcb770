#pragma once

#include <algorithm>
#include <cmath>
#include <compare>

namespace vt {

struct Pixel {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Pixel, Pixel) = default;
    friend constexpr Pixel operator+(Pixel one, Pixel other) { return {one.x + other.x, one.y + other.y}; }
    friend constexpr Pixel operator-(Pixel one, Pixel other) { return {one.x - other.x, one.y - other.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr auto operator<=>(Size, Size) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool has_area() const { return width > 0 && height > 0; }
    constexpr Size size() const { return {width, height}; }
    constexpr Pixel corner() const { return {x, y}; }
    constexpr Pixel centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool holds(Pixel pixel) const {
        return pixel.x >= x && pixel.y >= y && pixel.x < right() && pixel.y < bottom();
    }
    constexpr bool meets(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr Rect inset(int sideways, int upright) const {
        return {x + sideways, y + upright, width - 2 * sideways, height - 2 * upright};
    }
    constexpr Rect inset(int margin) const { return inset(margin, margin); }
    constexpr Rect shifted(Pixel by) const { return {x + by.x, y + by.y, width, height}; }

    friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr Rect overlap(Rect one, Rect other) {
    const Pixel corner{std::max(one.x, other.x), std::max(one.y, other.y)};
    return {corner.x, corner.y, std::min(one.right(), other.right()) - corner.x,
            std::min(one.bottom(), other.bottom()) - corner.y};
}

constexpr Rect enclosing(Rect one, Rect other) {
    if (!one.has_area() || !other.has_area()) return one.has_area() ? one : other;
    const Pixel corner{std::min(one.x, other.x), std::min(one.y, other.y)};
    return {corner.x, corner.y, std::max(one.right(), other.right()) - corner.x,
            std::max(one.bottom(), other.bottom()) - corner.y};
}

constexpr int floor_divided(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr Rect centred_on(Pixel centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

constexpr float real(int value) {
    return static_cast<float>(value);
}

constexpr int floored(float value) {
    const int truncated = static_cast<int>(value);
    return real(truncated) > value ? truncated - 1 : truncated;
}

constexpr int rounded(float value) {
    return floored(value + 0.5F);
}

}
