#pragma once

#include "voxel_tanks/defense/damage_ledger.hpp"
#include "voxel_tanks/game/defense/defense_controls.hpp"
#include "voxel_tanks/game/defense/defense_feedback.hpp"
#include "voxel_tanks/game/defense/defense_view.hpp"
#include "voxel_tanks/game/game_options.hpp"
#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/ui/input/input_state.hpp"

namespace vt::game {

class DefenseGame {
public:
    DefenseGame(Services& services, const ui::InputState& devices, Outputs& outputs,
                replay::DefenseSession session);
    DefenseGame(const DefenseGame&) = delete;
    DefenseGame& operator=(const DefenseGame&) = delete;

    replay::DefenseSession& session() { return session_; }
    const replay::DefenseSession& session() const { return session_; }
    const defense::State& state() const { return session_.state(); }
    DefenseControls& controls() { return controls_; }
    const DefenseControls& controls() const { return controls_; }
    bool is_night() const { return view_.is_night(); }
    const scene::DefenseArt& art() const { return view_.art(); }
    ui::Device device() const { return session_.driven_by_bot() ? ui::Device::mouse : devices_.device; }
    scene::PlacementState placement() const { return controls_.placement(device()); }
    const defense::DamageLedger& ledger() const { return ledger_; }
    bool is_frozen() const { return frozen_; }
    bool announces_boss() const { return feedback_.announces_boss(); }
    int speed() const { return pace_.speed; }
    bool starts_by_itself() const { return pace_.auto_start; }
    bool is_decided() const { return state().phase == defense::Phase::lost; }
    std::optional<Message> message() const;

    void next_speed() { pace_.speed = speed_after(speed()); }
    void toggle_auto_start() { pace_.auto_start = !starts_by_itself(); }
    void start_wave();
    void toggle_freeze();
    defense::Events tick();
    void draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks);

private:
    defense::Events step_at_speed();
    void follow(const defense::Event& event);
    int steps_due() const;

    Services& services_;
    const ui::InputState& devices_;
    Outputs& outputs_;
    replay::DefenseSession session_;
    DefenseView view_;
    DefenseControls controls_;
    replay::SpeedSettings& pace_ = session_.metadata().pace;
    defense::DamageLedger ledger_;
    DefenseFeedback feedback_{services_.texts, outputs_, state()};
    bool frozen_ = false;
    Ticks calm_for_{};
};

replay::DefenseSession new_defense(const GameOptions& options, Services& services);

}
