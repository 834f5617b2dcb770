#include "replay_guides.hpp"

#include "../defense/defense_facts.hpp"
#include "../expedition/build_panels.hpp"
#include "../siege/siege_panels.hpp"
#include "../widgets/game_labels.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/game/defense/defense_picking.hpp"

namespace vt::screens {
namespace {

constexpr int replayed_upgrade_side = 24;

bool starts_wave(const defense::Command& command) {
    return std::holds_alternative<defense::StartWave>(command);
}

bool starts_wave(const siege::Command& command) {
    const auto* on_site = std::get_if<defense::Command>(&command);
    return on_site != nullptr && starts_wave(*on_site);
}

std::vector<Chapter> waves_in(const auto& recording, const defense::Rules& rules, int first_wave) {
    std::vector<Chapter> waves;
    for (const auto& [at, command] : recording.timed_commands) {
        if (!starts_wave(command) || (!waves.empty() && waves.back().begins == at)) continue;
        const int wave = first_wave + static_cast<int>(waves.size());
        if (wave > recording.claim.stage) break;
        waves.push_back({at, wave, is_boss_wave(rules, wave)});
    }
    return waves;
}

}

Element tank_match_status(const game::Services& services, const replay::TankMatch& match,
                          const replay::LeaderboardKey& leaderboard, Shape shape) {
    const ui::Texts& texts = services.texts;
    const bool is_mission = leaderboard.mode == Mode::campaign;
    const Elements figures{
        amount(Symbol::heart, theme::danger, std::to_string(match.lives()), TextSize::heading),
        only_if(!is_mission,
                amount(Symbol::star, theme::explosive, abbreviated(match.state.score), TextSize::heading)),
        label(is_mission ? mission_number_text(texts, leaderboard.mission)
                         : texts("hud.level_number", {{"level", match.state.level}}),
              {TextSize::large, theme::text})};
    const Elements builds = each(match.state.loadouts, [&](const battle::Loadout& loadout) {
        return only_if(
            shape == Shape::tall && !loadout.build.empty(),
            build_slots(services.sprites, loadout.build, replayed_upgrade_side, battle::most_upgrades / 2));
    });
    return panel((shape == Shape::tall ? column : row)(Gap::tiny, joined(figures, builds))
                     .padded(Gap::medium, Gap::snug));
}

ReplayGuide<replay::DefenseMatch>::ReplayGuide(const game::Services& services,
                                               const replay::Recording<replay::DefenseMatch>& recording,
                                               const Playback& shown, const game::DefenseView& view)
    : TowerReplayGuide({services.texts, shown.match().state, recording.rules, view.art(), shown.ledger()},
                       waves_in(recording, recording.rules, recording.setup.first_wave)) {}

ReplayGuide<replay::SiegeMatch>::ReplayGuide(const game::Services& services,
                                             const replay::Recording<replay::SiegeMatch>& recording,
                                             const Playback& shown, const game::SiegeView& view)
    : TowerReplayGuide(siege_readout_of(services.texts, shown.match().state, view, shown.ledger()),
                       waves_in(recording, recording.rules.site, 1)) {}

Element TowerReplayGuide::status(Shape shape) const {
    return defense_status(readout_, {.shape = shape, .inspected = inspected<defense::SpawnGroup>()});
}

std::optional<FactSheet> TowerReplayGuide::card() const {
    if (const auto group = inspected<defense::SpawnGroup>()) return attacker_facts(readout_, *group);
    const auto pad = inspected<defense::PadId>();
    if (!pad) return std::nullopt;
    const std::optional<defense::Tower>& tower = readout_.state.build_state.pad(*pad).tower;
    return tower ? std::optional{tower_facts(readout_, *pad, *tower)} : std::nullopt;
}

void TowerReplayGuide::inspect_at(Pixel at, const scene::Camera& camera, const ui::Widgets& widgets) {
    subject_ = previewed_group_at(readout_, widgets, at);
    if (!camera.view.holds(at)) return;
    const scene::Vec3 spot = camera.position_under(at);
    subject_ = game::attacker_near(readout_.state, readout_.rules, spot);
    if (!subject_) subject_ = game::pad_near(readout_.state, spot);
}

void TowerReplayGuide::inspect_next() {
    std::vector<Subject> subjects;
    for (const defense::Pad& pad : readout_.state.build_state.pads)
        if (pad.tower) subjects.emplace_back(pad.id);
    std::ranges::copy(game::groups_in_sight(readout_.state, readout_.rules), std::back_inserter(subjects));
    subject_ = game::item_after(subjects, subject_);
}

}
