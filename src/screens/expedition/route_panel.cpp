#include "route_panel.hpp"

#include "voxel_tanks/battle/expedition/picks.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {
namespace {

constexpr auto landscape_colours =
    one_for_each<Biome>(rgb(0xa5d66f), rgb(0xf3cf8a), rgb(0xd7e9f7), rgb(0x9aa2d6));
constexpr int stop_mark_side = 10;

Element stop_picture(scene::Sprites& sprites, const battle::LevelPlan& plan) {
    using battle::ThingKind;
    constexpr auto things =
        one_for_each<battle::Objective>(ThingKind::wreck, ThingKind::base, ThingKind::depot, ThingKind::exit);
    const voxel::Library& library = sprites.library();
    if (plan.objective == battle::Objective::destroy)
        return picture(sprites.thumbnail(
            scene::tank_pose(library,
                             plan.boss.value_or(plan.groups.empty() ? battle::TankKind::aggressive
                                                                    : plan.groups.front().kinds.front()),
                             {})));
    return picture(sprites.thumbnail(scene::thing_pose(library, things[index_of(plan.objective)], {})));
}

Element stop_mark(const replay::LevelReport& report, bool was_won) {
    if (!was_won) return icon(Symbol::cross, theme::heart);
    return icon(report.lives_lost == 0 ? Symbol::star : Symbol::tick, theme::text);
}

}

Element route_panel(scene::Sprites& sprites, const replay::ExpeditionSession& session) {
    const std::vector<replay::LevelReport> route = session.match().route();
    const auto stop = [&](int index) {
        const battle::LevelPlan plan = plan_of_level(session.setup(), session.rules(), index + 1);
        const bool is_played = index < std::ssize(route);
        const bool was_won = index + 1 < std::ssize(route) || is_won(session.state().outcome);
        const bool gives_a_life = lives_regained_after(session.setup(), session.rules(), index + 1) > 0;
        const Element promise = gives_a_life ? icon(Symbol::heart, theme::heart) : spacer();
        const Element mark = is_played ? stop_mark(route[index], was_won) : promise;
        const bool is_next = index == std::ssize(route) && awaits_picks(session.state());
        const Colour ahead = is_next ? theme::accent : theme::well;
        const Element content =
            column(Gap::none, {stop_picture(sprites, plan).grow(), mark.square(stop_mark_side)});
        return well(content.padded(Gap::none, Gap::tiny),
                    is_played ? landscape_colours[index_of(plan.biome)] : ahead)
            .grow(plan.boss ? 3 : 2);
    };
    return row(Gap::tiny, times(battle::expedition_levels, stop));
}

}
