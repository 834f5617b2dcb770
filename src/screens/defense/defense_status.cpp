#include "defense_status.hpp"

#include "defense_facts.hpp"
#include "defense_portraits.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/game/defense/defense_picking.hpp"
#include "voxel_tanks/screens/common/screen.hpp"
#include "voxel_tanks/ui/contrast.hpp"

namespace vt::screens {
namespace {

constexpr int amount_icon_side = 16;
constexpr int big_amount_icon_side = 22;
constexpr int big_amount_height = 26;
constexpr int wave_meter_height = 7;
constexpr int attacker_portrait_side = 24;
constexpr int group_height = 34;
constexpr int group_line_height = 15;
constexpr int bar_vitals_width = 108;
constexpr int bar_wave_width = 64;
constexpr int next_arrow_side = 10;
constexpr int banner_portrait_side = 38;
constexpr int boss_banner_height = 52;
constexpr Colour banner_face = rgb(0x8c1f2b);

float wave_progress(const defense::State& state) {
    if (state.phase == defense::Phase::preparation) return 0;
    defense::Health whole = 0;
    defense::Health left = 0;
    for (std::size_t index = 0; index < state.spawns.size(); ++index) {
        whole += state.spawns[index].health;
        left += index >= state.entered ? state.spawns[index].health : 0;
    }
    for (const defense::Attacker& attacker : state.attackers) left += attacker.health;
    return 1 - static_cast<float>(std::min(left, whole)) / static_cast<float>(whole);
}

Elements lives_and_gold(const defense::State& state, TextSize size) {
    return {amount(Symbol::heart, theme::danger, std::to_string(state.lives), size),
            amount(Symbol::coin, theme::explosive, abbreviated(state.build_state.gold), size)};
}

std::string defense_score(const DefenseReadout& readout) {
    return readout.texts("defense.score", {{"score", abbreviated(readout.state.score)}});
}

defense::SpawnGroup main_group_of(const DefenseReadout& readout) {
    return spawn_groups_of(readout.rules, readout.state.wave).front();
}

Element wave_title(const DefenseReadout& readout, TextSize size) {
    return label(readout.texts(readout.last_wave ? "siege.wave_number" : "defense.wave_number",
                               {{"wave", readout.state.wave}, {"last", readout.last_wave.value_or(0)}}),
                 {size, is_boss_wave(readout.rules, readout.state.wave) ? theme::danger : theme::text});
}

Element wave_meter(const DefenseReadout& readout) {
    return meter({wave_progress(readout.state), scene::colour_of(scene::era_of(main_group_of(readout).tier))})
        .height(wave_meter_height);
}

int wave_previewed_in(const DefenseReadout& readout) {
    return readout.last_wave ? readout.state.wave : game::previewed_wave(readout.state);
}

std::vector<defense::SpawnGroup> previewed_groups(const DefenseReadout& readout) {
    return game::groups_in_wave(readout.rules, wave_previewed_in(readout));
}

Element group_preview(const DefenseReadout& readout, const defense::SpawnGroup& group, bool inspected) {
    const Colour face = inspected ? theme::selected : theme::well;
    const bool is_boss = group.attacker_kind == defense::AttackerKind::boss;
    const std::string crowd =
        readout.texts("defense.crowd", {{"count", group.count}, {"health", abbreviated(group.health)}});
    const Element words = column(
        Gap::none,
        {label(attacker_name(readout.texts, group),
               {.colour = is_boss && !inspected ? theme::danger : ui::ink_on(face)})
             .height(group_height / 2),
         label(crowd, {.colour = inspected ? theme::chalk : theme::dim_text}).height(group_height / 2)});
    return well(row(Gap::tiny, {attacker_portrait(readout.art, group).square(attacker_portrait_side), words})
                    .padded(Gap::tiny, Gap::none),
                face);
}

Elements group_previews(const DefenseReadout& readout, const WavePanelLook& look) {
    const std::vector<defense::SpawnGroup> groups = previewed_groups(readout);
    return times(static_cast<int>(groups.size()), [&](int index) {
        return ActionSet<InspectGroup>::hotspot(
                   InspectGroup{index},
                   group_preview(readout, groups[index], groups[index] == look.inspected))
            .height(group_height);
    });
}

Element boss_banner(const DefenseReadout& readout) {
    const defense::SpawnGroup bosses = main_group_of(readout);
    const Element words = column(
        Gap::snug,
        {centred(readout.texts.counted("defense.bosses", bosses.count), TextSize::small, theme::chalk)
             .height(tight_line),
         centred(attacker_name(readout.texts, bosses), TextSize::large, theme::chalk).height(roomy_line)});
    return panel(row(Gap::tiny, {attacker_portrait(readout.art, bosses).square(banner_portrait_side), words})
                     .padded(Gap::snug, Gap::none),
                 {.face = banner_face, .edge = theme::danger});
}

Element wave_panel(const DefenseReadout& readout, const WavePanelLook& look) {
    const bool bosses_next = is_boss_wave(readout.rules, wave_previewed_in(readout));
    const std::string era = readout.texts("era", name_of(scene::era_of(main_group_of(readout).tier)));
    const bool is_running = readout.last_wave && readout.state.phase == defense::Phase::wave;
    const std::string_view coming = bosses_next ? "defense.bosses_next" : "defense.next";
    const Element next = label(readout.texts(is_running ? "siege.this_wave" : coming),
                               {.colour = bosses_next ? theme::danger : theme::dim_text});
    return panel(
        column(Gap::tiny,
               {row(Gap::none, {wave_title(readout, TextSize::large), label(era, {.align = Align::right})}),
                wave_meter(readout), next,
                with_key_cap(column(Gap::tiny, group_previews(readout, look)).padded(Gap::none, Gap::tiny),
                             look.key_cap)})
            .padded(Gap::medium, Gap::snug));
}

Element status_stack(const DefenseReadout& readout, const WavePanelLook& look) {
    const Element vitals = column(
        Gap::tiny, joined(lives_and_gold(readout.state, TextSize::heading), {label(defense_score(readout))}));
    return column(Gap::snug,
                  {panel(vitals.padded(Gap::medium, Gap::snug)), wave_panel(readout, look),
                   look.announces_boss ? boss_banner(readout).height(boss_banner_height) : Element{}});
}

Element status_strip(const DefenseReadout& readout, const WavePanelLook& look) {
    const Element progress =
        column(Gap::none, {wave_title(readout, TextSize::body).height(group_line_height), wave_meter(readout),
                           label(defense_score(readout)).height(tight_line)});
    const Element wave = panel(row(Gap::tiny, {progress.width(bar_wave_width),
                                               icon(Symbol::right, theme::dim_text).square(next_arrow_side),
                                               row(Gap::tiny, group_previews(readout, look)).grow()})
                                   .padded(Gap::small, Gap::none));
    return row(
        Gap::small,
        {panel(
             column(Gap::tiny, lives_and_gold(readout.state, TextSize::large)).padded(Gap::small, Gap::none))
             .width(bar_vitals_width),
         look.announces_boss ? boss_banner(readout) : wave});
}

}

Element amount(Symbol symbol, Colour colour, std::string value, TextSize size) {
    const bool big = size > TextSize::large;
    return row(Gap::small, {icon(symbol, colour).square(big ? big_amount_icon_side : amount_icon_side),
                            numerals(std::move(value), size, theme::text, Align::left)})
        .height(big ? big_amount_height : amount_icon_side);
}

Element defense_status(const DefenseReadout& readout, const WavePanelLook& look) {
    return look.shape == Shape::tall ? status_stack(readout, look) : status_strip(readout, look);
}

std::optional<defense::SpawnGroup> previewed_group_at(const DefenseReadout& readout,
                                                      const ui::Widgets& widgets, Pixel at) {
    const auto action = hotspot_at(widgets, at);
    const auto group = action ? action->as<InspectGroup>() : std::nullopt;
    return group ? std::optional{previewed_groups(readout).at(group->index)} : std::nullopt;
}

}
