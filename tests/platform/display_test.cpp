#include "voxel_tanks/platform/display.hpp"

#include <limits>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace vt::test::platform_tests {

using namespace platform;

namespace {

constexpr Size least_window{640, 480};

TEST_CASE("a window too large for the screen opens inside it, with room for its title bar") {
    const Display display{
        GENERATE(Rect{0, 0, 1366, 728}, Rect{70, 28, 1850, 1052}, Rect{-1200, 0, 1200, 1920})};
    const Size size =
        display.fitted(GENERATE(Size{2560, 1440}, Size{700, 8192}, Size{8192, 500}), least_window);
    const Pixel corner = display.centred(size);
    const Rect with_title_bar{corner.x, corner.y - GENERATE(0, 32), size.width, size.height + 32};
    CHECK(overlap(with_title_bar, display.usable) == with_title_bar);
}

TEST_CASE("a window that fits keeps its size, as it does on a screen of unknown size") {
    CHECK(Display{{0, 0, 1920, 1080}}.fitted({500, 900}, least_window) == Size{500, 900});
    CHECK(Display{}.fitted({2560, 1440}, least_window) == Size{2560, 1440});
}

TEST_CASE("on a tiny screen the window keeps its least size, and its title bar stays in reach") {
    const Display display{{0, 0, 600, 400}};
    CHECK(display.fitted({480, 900}, least_window) == least_window);
    CHECK(display.centred(least_window).x == 0);
    CHECK(display.centred(least_window).y >= 32);
}

TEST_CASE("a maximised window fills the screen, and neither a fitted nor a half-screen one does") {
    const Display display{{0, 0, 1920, 1040}};
    CHECK(display.is_filled_by({1920, 1003}));
    CHECK_FALSE(display.is_filled_by(display.fitted({2560, 1440}, least_window)));
    CHECK_FALSE(display.is_filled_by({960, 1003}));
}

TEST_CASE("an inch is as long as the display says, if that can be believed") {
    CHECK(Display{.dots_per_inch = 276}.pixels_per_inch(1) == 276);
    CHECK(Display{.dots_per_inch = 276}.pixels_per_inch(2) == 276);
    for (const float made_up : {0.0F, 30.0F, 3048.0F, std::numeric_limits<float>::quiet_NaN()}) {
        CHECK(Display{.dots_per_inch = made_up}.pixels_per_inch(1) == 96);
        CHECK(Display{.dots_per_inch = made_up}.pixels_per_inch(2) == 192);
    }
}

TEST_CASE("where SDL only gives the desktop's scale, an inch comes from the monitor of that resolution") {
    const test::ScratchFolder connectors;
    const auto plug = [&](const std::string& connector, const std::string& edid) {
        std::filesystem::create_directory(connectors / connector);
        connectors.write(connector + "/edid", edid);
    };
    const std::string full_hd_on_294_mm("\x02\x3A\x80\x18\x71\x38\x2D\x40\x58\x2C\x45\x00\x26\xA5\x10", 15);
    plug("card0-eDP-1", std::string(54, '\0') + full_hd_on_294_mm + std::string(59, '\0'));
    plug("card0-DP-1", "");
    plug("card0-DP-2", std::string(128, '\0'));
    const std::vector<Monitor> monitors = monitors_in(connectors.path());
    const auto inch_on = [&](Size points, float scale) {
        return rounded(
            Display{.dots_per_inch = 96 * scale, .points = points}.pixels_per_inch(scale, monitors));
    };
    CHECK(monitors.size() == 1);
    CHECK(inch_on({1920, 1080}, 1) == 166);
    CHECK(inch_on({1080, 1920}, 1) == 166);
    CHECK(inch_on({1536, 864}, 1.25F) == 166);
    CHECK(inch_on({2560, 1440}, 1) == 96);
    CHECK(monitors_in(connectors / "absent").empty());
}

}
}
