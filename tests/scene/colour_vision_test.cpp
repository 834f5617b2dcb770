#include "support/colour_vision.hpp"

#include "scene_fixtures.hpp"
#include "support/catch.hpp"
#include "voxel_tanks/ui/theme.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::test::scene_tests {

using namespace scene;

namespace {

constexpr double least_difference = 20;

void check_all_differ(const std::vector<Colour>& colours) {
    for (const Vision vision : every<Vision>()) {
        for (std::size_t one = 0; one < colours.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                CAPTURE(name_of(vision), one, other);
                CHECK(difference_between(colours[one], colours[other], vision) >= least_difference);
            }
        }
    }
}

template <class Kind>
std::vector<Colour> colours_of_every() {
    std::vector<Colour> colours;
    for (const Kind kind : every<Kind>()) colours.push_back(colour_of(kind));
    return colours;
}

double share_standing_out(const voxel::Model& model, Colour behind, Vision vision) {
    const Picture picture = voxel::bake(model, {}).picture;
    const auto stands_out = [&](Colour colour) {
        return colour.alpha == opaque && difference_between(colour, behind, vision) >= least_difference;
    };
    return static_cast<double>(std::ranges::count_if(picture->cells(), stands_out)) /
           static_cast<double>(std::ranges::count(picture->cells(), opaque, &Colour::alpha));
}

}

TEST_CASE("the simulation confuses the colours that each kind of colour blindness confuses") {
    const auto [vision, one, other] =
        GENERATE(table<Vision, Colour, Colour>({{Vision::protanopia, rgb(0xd9713f), rgb(0x62a04b)},
                                                {Vision::deuteranopia, rgb(0x3d8bff), rgb(0xa070ff)},
                                                {Vision::tritanopia, rgb(0x2ee6d6), rgb(0x7cc4ff)}}));
    CHECK(difference_between(one, other, Vision::typical) > 1.5 * least_difference);
    CHECK(difference_between(one, other, vision) < least_difference);
}

TEST_CASE("with any colour vision, the eight paints and the three enemies all differ") {
    std::vector<Colour> colours = colours_of_every<Paint>();
    for (const TankKind kind : classic_enemies) colours.push_back(colour_of(kind, {}));
    CHECK(colours.size() == 11);
    check_all_differ(colours);
}

TEST_CASE("with any colour vision, the campaign's enemies differ from each other and from the first paint") {
    using enum TankKind;
    std::vector<Colour> colours;
    for (const TankKind kind :
         {player, aggressive, defensive, patrol, bulwark, ram, howitzer, mason, sapper, ghost})
        colours.push_back(colour_of(kind, Paint::cyan));
    check_all_differ(colours);
}

TEST_CASE("with any colour vision, towers, eras and the theme's signals differ") {
    check_all_differ(colours_of_every<defense::TowerKind>());
    check_all_differ(colours_of_every<Era>());
    check_all_differ({ui::theme::good, ui::theme::danger, ui::theme::accent, ui::theme::button});
}

TEST_CASE("with any colour vision, the terrains of every landscape differ") {
    for (const Biome biome : every<Biome>()) {
        CAPTURE(name_of(biome));
        const Landscape landscape(art(), biome);
        check_all_differ({landscape.ground, landscape.mud, landscape.water, landscape.road});
        check_all_differ({landscape.brick, landscape.stone});
        for (const Vision vision : every<Vision>()) {
            CAPTURE(name_of(vision));
            CHECK(share_standing_out(*landscape.bricks_by_damage[0][0], landscape.ground, vision) > 1.0 / 3);
            CHECK(share_standing_out(*landscape.stones[0], landscape.ground, vision) > 1.0 / 3);
        }
    }
}

}
