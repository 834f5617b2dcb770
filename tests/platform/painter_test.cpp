#include "voxel_tanks/platform/painter.hpp"

#include <bit>

#include <SDL.h>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::test::platform_tests {

using namespace platform;

namespace {

constexpr Rect whole{0, 0, 640, 480};

struct PainterFixture {
    Window window{{.size = whole.size(), .least_size = whole.size()}};
    Painter painter{window, test::project_path("assets")};

    Bitmap paint(ui::DrawList list) {
        list.insert(list.begin(), ui::Fill{whole, black});
        painter.paint(list);
        return painter.snapshot();
    }
};

long pixels_of(const Bitmap& bitmap, Colour colour) {
    return std::ranges::count(bitmap.cells(), colour);
}

ui::Drawing random_drawing(Random& random, const Picture& picture) {
    const Rect box{random.between(-40, 640), random.between(-40, 480), random.between(1, 150),
                   random.between(1, 150)};
    const Colour colour = faded(rgb(static_cast<std::uint32_t>(random.next())), random.chance(50) ? 1 : 0.5F);
    switch (random.below(5)) {
        case 0: return ui::Image{picture, box};
        case 1: return ui::Text{"TANK", box, 16, colour};
        case 2: return ui::Clip{box.inset(-100)};
        default: return ui::Fill{box, colour};
    }
}

}

TEST_CASE("repainting only what changed gives the same picture as painting everything") {
    PainterFixture fixture;
    Random random(5);
    const Picture picture = picture_of(Bitmap({4, 4}, faded(white, 0.4F)));
    ui::DrawList list;
    list.reserve(40);
    for (int drawing = 0; drawing < 40; ++drawing) list.push_back(random_drawing(random, picture));
    for (int frame = 0; frame < 60; ++frame) {
        const int replaced = random.below(40);
        list[replaced] = random_drawing(random, picture);
        std::swap(list[frame % 39], list[frame % 39 + 1]);
        const Bitmap repainted = fixture.paint(list);
        fixture.painter.forget_textures();
        REQUIRE((repainted == fixture.paint(list)));
    }
}

TEST_CASE("pictures and fills are blended to within a shade or two, at any width and opacity") {
    PainterFixture fixture;
    Random random(9);
    const auto any_colour = [&] { return std::bit_cast<Colour>(static_cast<std::uint32_t>(random.next())); };
    for (int trial = 0; trial < 60; ++trial) {
        const Rect box{random.between(0, 40), 3, random.between(1, 37), 1};
        const Colour ground = rgb(static_cast<std::uint32_t>(random.next()));
        const bool is_fill = trial % 3 == 0;
        const ui::Blend blend = trial % 3 == 1 ? ui::Blend::add : ui::Blend::over;
        const float opacity = is_fill ? 1 : random.pick(std::array{1.0F, 0.6F});
        Bitmap row(box.size(), any_colour());
        if (!is_fill) std::ranges::generate(row.cells(), any_colour);
        const Bitmap painted =
            fixture.paint({ui::Fill{whole, ground},
                           is_fill ? ui::Drawing(ui::Fill{box, row.at(0, 0)})
                                   : ui::Image{picture_of(Bitmap(row)), box, white, opacity, blend}});
        CHECK(painted.at(box.right(), box.y) == ground);
        for (int x = 0; x < box.width; ++x) {
            const float cover = opacity * intensity(row.at(x, 0).alpha) / opaque;
            for (const auto component : {&Colour::red, &Colour::green, &Colour::blue}) {
                const float kept = intensity(ground.*component) * (blend == ui::Blend::add ? 1 : 1 - cover);
                const int expected = channel(kept + intensity(row.at(x, 0).*component) * cover);
                REQUIRE(std::abs(painted.at(box.x + x, box.y).*component - expected) <= 3);
            }
        }
    }
}

TEST_CASE("added light takes its tint") {
    PainterFixture fixture;
    const Bitmap painted = fixture.paint(
        {ui::Fill{whole, black},
         ui::Image{picture_of(Bitmap({2, 2}, white)), {0, 0, 8, 8}, rgb(0xff8000), 1, ui::Blend::add}});
    CHECK(painted.at(4, 4) == rgb(0xff8000));
}

TEST_CASE("a new picture in the place of a freed one is painted") {
    PainterFixture fixture;
    for (const Colour colour : {white, rgb(0xff0000), white, rgb(0x00ff00)})
        CHECK(fixture.paint({ui::Image{picture_of(Bitmap({2, 2}, colour)), {0, 0, 2, 2}}}).at(1, 1) ==
              colour);
}

TEST_CASE("every icon is drawn from its SVG in the colour asked for") {
    PainterFixture fixture;
    for (const ui::Symbol symbol : every<ui::Symbol>()) {
        CAPTURE(name_of(symbol));
        const long inked =
            pixels_of(fixture.paint({ui::Icon{symbol, {10, 10, 48, 48}, rgb(0xff0000)}}), rgb(0xff0000));
        CHECK(inked > 200);
        CHECK(inked < 48 * 48);
    }
}

TEST_CASE("pictures that are no longer drawn are released") {
    PainterFixture fixture;
    fixture.paint({ui::Text{"ONCE", whole, 16}, ui::Image{picture_of(Bitmap({2, 2}, white)), whole}});
    CHECK(fixture.painter.pictures_kept() == 2);
    for (int frame = 0; frame < 200; ++frame) fixture.painter.paint({});
    CHECK(fixture.painter.pictures_kept() == 0);
}

TEST_CASE("a finger lands on the pixel under it in the corners of any window") {
    const Size size = GENERATE(Size{641, 483}, Size{800, 1280}, Size{2560, 700});
    Window window({.size = size, .least_size = whole.size()});
    Gamepads gamepads;
    window.poll({}, gamepads);
    for (const float share : {0.0F, 0.9999F}) {
        SDL_Event event{.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .x = share, .y = share}};
        SDL_PushEvent(&event);
        CHECK(std::get<ui::Pointer>(window.poll({}, gamepads).inputs.at(0)).at ==
              (share == 0 ? Pixel{} : Pixel{size.width - 1, size.height - 1}));
    }
}

}
