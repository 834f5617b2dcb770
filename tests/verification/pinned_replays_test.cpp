#include <set>

#include "forgeries.hpp"
#include "support/fixtures.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/replay/playback.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::test::verification_tests {
namespace {

struct Reached {
    std::set<battle::TankKind> shooters;
    std::set<battle::Alert> alerts;
    std::set<battle::Surface> surfaces;
    std::set<defense::TowerKind> towers;
    std::set<defense::AttackerKind> attacker_specs;
    std::set<defense::CommandEffect> effects;
    bool blast = false;
    bool mud = false;
    bool shell_over_water = false;

    void note(const battle::State& state, const battle::Events& events) {
        for (const battle::Tank& tank : state.tanks) {
            mud = mud || (tank.moving() && in_mud(state.field, tank.position));
            alerts.insert(tank.alert);
        }
        for (const battle::Shell& shell : state.shells)
            shell_over_water = shell_over_water ||
                               terrain_at(state.field.terrain, tile_at(shell.position)) == Terrain::water;
        for (const battle::Event& event : events)
            std::visit(Overloaded{[&](const battle::ShellFired& fired) {
                                      shooters.insert(state.tank(fired.tank).kind);
                                  },
                                  [&](const battle::ShellStopped& stopped) { surfaces.insert(stopped.by); },
                                  [&](const battle::Blasted&) { blast = true; }, [](const auto&) {}},
                       event);
    }

    void note(const siege::State& state, const siege::Events& events) {
        note(state.site, siege::events_of<defense::Event>(events));
    }

    void note(const defense::State&, const defense::Events& events) {
        for (const defense::Event& event : events)
            std::visit(Overloaded{[&](const defense::TowerFired& fired) { towers.insert(fired.kind); },
                                  [&](const defense::AttackerKilled& killed) {
                                      attacker_specs.insert(killed.spawn.attacker_kind);
                                  },
                                  [&](const defense::CommandDone& done) { effects.insert(done.effect); },
                                  [&](const defense::WaveStarted&) {
                                      effects.insert(defense::CommandEffect::started);
                                  },
                                  [](const auto&) {}},
                       event);
    }
};

std::vector<std::filesystem::path> pinned_replays() {
    return files_in(project_path("tests/fixtures/pinned"));
}

}

TEST_CASE("a pinned replay verifies, and is older only if its mode has a later edition") {
    const std::filesystem::path file = GENERATE(from_range(pinned_replays()));
    const replay::AnyRecording recording = formats::parse_replay(contents_of(file));
    const replay::LeaderboardKey leaderboard = summary_of(recording).leaderboard;
    const verification::Verification found = verification::verify(recording);
    CAPTURE(file, found.explanation);
    CHECK_FALSE(found.fault);
    CHECK(found.older == (leaderboard.edition != replay::current_edition_of(leaderboard.mode)));
}

TEST_CASE("a pinned replay with any of its maps edited fails for the map") {
    const std::filesystem::path file = GENERATE(from_range(pinned_replays()));
    const auto forge_each_map = [&](const auto& honest) {
        for (std::size_t map = 0; map < honest.maps.size(); ++map) {
            auto forged = honest;
            forge_map(forged.maps[map]);
            const verification::Verification found = verification::verify(forged);
            CAPTURE(file, map, found.explanation);
            CHECK((found.fault == verification::Fault::map && !found.older));
        }
    };
    std::visit(forge_each_map, formats::parse_replay(contents_of(file)));
}

TEST_CASE("a pinned battle with an enemy's command edited fails for the enemy") {
    int battles = 0;
    for (const std::filesystem::path& file : pinned_replays()) {
        replay::AnyRecording recording = formats::parse_replay(contents_of(file));
        auto* battle = std::get_if<replay::Recording<replay::BattleMatch>>(&recording);
        if (battle == nullptr) continue;
        forge_last_enemy_command(*battle);
        const verification::Verification found = verification::verify(recording);
        CAPTURE(file, found.explanation);
        CHECK((found.fault == verification::Fault::enemy && !found.older));
        ++battles;
    }
    CHECK(battles >= 4);
}

TEST_CASE("the pinned replays reach every behaviour, terrain, tower and attacker") {
    Reached reached;
    const auto watch = [&]<class M>(const replay::Recording<M>& recording) {
        for (replay::Playback<M> playback(recording); !playback.is_over();) {
            const typename M::Events events = playback.advance();
            reached.note(playback.match().state, events);
        }
    };
    for (const std::filesystem::path& file : pinned_replays())
        std::visit(watch, formats::parse_replay(contents_of(file)));
    CHECK(reached.shooters.size() == 1 + battle::classic_enemies.size());
    CHECK(reached.alerts.size() == every<battle::Alert>().size());
    CHECK(reached.surfaces.size() == index_of(battle::Surface::shell) + 1);
    CHECK(reached.towers.size() == every<defense::TowerKind>().size());
    CHECK(reached.attacker_specs.size() == every<defense::AttackerKind>().size());
    CHECK(reached.effects.size() == index_of(defense::CommandEffect::started) + 1);
    CHECK(reached.blast);
    CHECK(reached.mud);
    CHECK(reached.shell_over_water);
}

}
