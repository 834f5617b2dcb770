#include <fmt/format.h>

#include "../common/tank_portrait.hpp"
#include "battle_panels.hpp"
#include "voxel_tanks/core/graphics/easing.hpp"

namespace vt::screens {
namespace {

constexpr int heart_side = 20;
constexpr int own_portrait_side = 46;
constexpr int reload_meter_height = 14;
constexpr int ammunition_height = 28;
constexpr int shell_count_width = 26;
constexpr int strip_line_height = 24;

Colour paint_of(const BattleHudModel& model, const battle::Tank& player) {
    return scene::colour_of(game::paint_of_seat(model.services.settings(), index_of(player.id)));
}

Element hearts(const BattleHudModel& model, const battle::Tank& player, int side) {
    return row(
        Gap::tiny, times(model.game.session().rules().lives, [&](int heart) {
            return icon(Symbol::heart, heart < player.lives ? theme::danger : theme::edge).square(side);
        }));
}

Element reload_meter(const BattleHudModel& model, const battle::Tank& player) {
    const float share = 1 - share_of(player.reload, model.game.session().rules().reload);
    return meter({player.alive ? share : 0, share < 1 ? theme::dim_text : paint_of(model, player)})
        .height(reload_meter_height);
}

Element ammunition(const BattleHudModel& model, const battle::Tank& player, int height) {
    const bool armed = player.explosive_shells > 0 && player.alive;
    const voxel::Sprite& crate =
        model.services.sprites.of("things/crate", {.finish = scene::SpriteFinish::outlined});
    return row(
        Gap::small,
        {picture(crate.picture, armed ? white : theme::absent_tint).width(height * 4 / 5).height(height),
         label(fmt::format("×{}", armed ? player.explosive_shells : 0),
               {TextSize::body, armed ? theme::explosive : theme::dim_text})});
}

}

Element tank_panel(const BattleHudModel& model, const battle::Tank& player) {
    const ui::Texts& texts = model.texts();
    const Portrait portrait{player.kind, player.facing, model.services.settings().paint,
                            player.alive ? white : theme::absent_tint};
    const std::string blast = player.blast_radius > 0 && player.alive
                                  ? texts("hud.blast_radius", {{"radius", player.blast_radius}})
                                  : texts("hud.blast");
    return panel(
        column(Gap::tiny,
               {row(Gap::large,
                    {column(Gap::tiny, {label(texts("hud.lives")),
                                        row(Gap::none, {hearts(model, player, heart_side), spacer()})}),
                     tank_portrait(model.services.sprites, portrait, own_portrait_side)}),
                label(texts(player.loaded() && player.alive ? "hud.ready" : "hud.reloading")),
                reload_meter(model, player), spacer(), label(blast),
                ammunition(model, player, ammunition_height)})
            .padded(Gap::medium, Gap::snug));
}

Element tank_line(const BattleHudModel& model, const battle::Tank& player, int height) {
    const Element number = label(std::to_string(index_of(player.id) + 1),
                                 {height < strip_line_height ? TextSize::body : TextSize::large,
                                  mixed(paint_of(model, player), white, 0.2F)});
    return row(Gap::none, {only_if(model.has_two_players(), number.width(height * 3 / 4)),
                           hearts(model, player, height * 2 / 3), spacer(),
                           ammunition(model, player, height).width(height + shell_count_width)})
        .height(height);
}

Element tank_strip(const BattleHudModel& model, const battle::Tank& player) {
    return panel(column(Gap::snug, {tank_line(model, player, strip_line_height), reload_meter(model, player)})
                     .padded(Gap::medium, Gap::none),
                 {.edge = model.has_two_players() ? paint_of(model, player) : theme::edge});
}

}
