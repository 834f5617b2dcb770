#include "../expedition/build_panels.hpp"
#include "../widgets/hearts.hpp"
#include "../widgets/tank_portrait.hpp"
#include "battle_panels.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/core/graphics/easing.hpp"

namespace vt::screens {
namespace {

constexpr int digit_width = 12;
constexpr int reload_segments = 6;
constexpr int blast_note_height = 26;

battle::Paint paint_of(const BattleHudModel& model, const battle::Tank& player) {
    return game::paint_of_seat(model.services.settings(), index_of(player.id));
}

bool has_blast_shells(const battle::Tank& player) {
    return player.alive && player.explosive_shells > 0;
}

Element reload_meter(const BattleHudModel& model, const battle::Tank& player, int segments) {
    const float share = 1 - share_of(player.reload, model.game.rules().reload);
    const Colour loaded = has_blast_shells(player) ? theme::explosive : theme::good;
    return meter({player.alive && shells_left(model.state()) != 0 ? share : 0,
                  share < 1 ? theme::dim_text : loaded, segments});
}

Element crate_picture(const BattleHudModel& model, int side) {
    scene::Sprites& sprites = model.services.sprites;
    return picture(sprites.portrait({sprites.library().model("things/crate")})).square(side);
}

Element digit(int number) {
    return centred(std::to_string(number), TextSize::body, theme::text).width(digit_width);
}

Element gun_line(const BattleHudModel& model, const battle::Tank& player, const TankCardShape& shape) {
    const bool is_roomy = shape.portrait > 0;
    return row(Gap::tiny, {only_if(model.has_two_players(), digit(static_cast<int>(index_of(player.id)) + 1)),
                           reload_meter(model, player, is_roomy ? reload_segments : 1),
                           only_if(has_blast_shells(player) && is_roomy, crate_picture(model, shape.meter)),
                           only_if(has_blast_shells(player), digit(player.explosive_shells))})
        .height(shape.meter);
}

Element build_line(const BattleHudModel& model, const battle::Tank& player, const TankCardShape& shape) {
    const auto& loadouts = model.state().loadouts;
    if (shape.upgrade == 0 || loadouts.empty() || loadouts[index_of(player.id)].build.empty()) return {};
    return build_slots(model.services.sprites, loadouts[index_of(player.id)].build, shape.upgrade,
                       shape.upgrades_in_a_row);
}

Element own_portrait(const BattleHudModel& model, const battle::Tank& player, int side) {
    if (side == 0) return {};
    return tank_portrait(model.services.sprites,
                         {player.kind, paint_of(model, player), player.alive ? white : theme::absent_tint,
                          model.services.settings().hull},
                         side);
}

}

Element tank_card(const BattleHudModel& model, const battle::Tank& player, const TankCardShape& shape,
                  const Element& footer) {
    const Element lives =
        hearts(model.services.sprites, {.left = player.lives, .most = model.game.rules().lives}, shape.heart);
    const Element top = row(Gap::tiny, {own_portrait(model, player, shape.portrait), lives.grow()});
    return panel(
        column(Gap::small, {top, gun_line(model, player, shape), build_line(model, player, shape), footer})
            .padded(shape.padding),
        {.edge = model.has_two_players() ? scene::colour_of(paint_of(model, player)) : theme::edge});
}

Element blast_note(const BattleHudModel& model) {
    const battle::Tank& player = model.players().front();
    if (model.has_two_players() || !has_blast_shells(player)) return {};
    return message_panel(
               {model.texts()("hud.blast_radius", {{"radius", player.blast_radius}}), theme::explosive})
        .height(blast_note_height);
}

}
