#pragma once

#include "voxel_tanks/defense/damage_ledger.hpp"
#include "voxel_tanks/game/battle/player_inputs.hpp"
#include "voxel_tanks/game/defense/defense_controls.hpp"
#include "voxel_tanks/game/defense/defense_feedback.hpp"
#include "voxel_tanks/game/game_options.hpp"
#include "voxel_tanks/game/siege/siege_tutorial.hpp"
#include "voxel_tanks/game/siege/siege_view.hpp"
#include "voxel_tanks/replay/game_session.hpp"

namespace vt::game {

class SiegeGame {
public:
    SiegeGame(Services& services, const ui::InputState& devices, Outputs& outputs,
              replay::SiegeSession session);
    SiegeGame(const SiegeGame&) = delete;
    SiegeGame& operator=(const SiegeGame&) = delete;

    replay::SiegeSession& session() { return session_; }
    const replay::SiegeSession& session() const { return session_; }
    const siege::State& state() const { return session_.state(); }
    const siege::Rules& rules() const { return session_.rules(); }
    const SiegeView& view() const { return view_; }
    DefenseControls& controls() { return controls_; }
    const DefenseControls& controls() const { return controls_; }
    const defense::DamageLedger& ledger() const { return ledger_; }
    std::optional<ui::Stick> stick() const { return driving_.stick(); }
    ui::Device device() const { return session_.driven_by_bot() ? ui::Device::mouse : devices_.device; }
    bool announces_boss() const { return feedback_.announces_boss(); }
    int speed() const { return pace_.speed; }
    bool is_building() const;
    scene::PlacementState placement() const;
    std::optional<Lesson> lesson() const;
    std::optional<Message> message() const;

    void next_speed() { pace_.speed = speed_after(speed()); }
    void drive(const ui::Input& input);
    void issue(const siege::Command& command);
    void release_all();
    siege::Events tick();
    void draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks);

private:
    siege::Commands take_commands();
    siege::Events step_at_speed();
    void follow(const siege::Event& event);

    Services& services_;
    const ui::InputState& devices_;
    Outputs& outputs_;
    replay::SiegeSession session_;
    SiegeView view_;
    DefenseControls controls_{state().site, rules().site, defense::PadId{}};
    PlayerInputs driving_{services_.settings(), devices_, 1};
    DefenseFeedback feedback_{services_.texts, outputs_, state().site};
    replay::SpeedSettings& pace_ = session_.metadata().pace;
    defense::DamageLedger ledger_;
    siege::Commands issued_;
    Ticks until_building_{};
    Ticks next_shot_expected_within_{};
    Ticks hit_stop_{};
    Ticks time_driven_{};
    int charged_hits_ = 0;
    bool fired_after_wave_ = false;
};

replay::SiegeSession new_siege(const GameOptions& options, Services& services);

}
