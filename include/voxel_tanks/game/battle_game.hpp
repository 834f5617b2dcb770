#pragma once

#include "voxel_tanks/game/battle_tutorial.hpp"
#include "voxel_tanks/game/battle_view.hpp"
#include "voxel_tanks/game/game_options.hpp"
#include "voxel_tanks/game/player_inputs.hpp"
#include "voxel_tanks/replay/game_session.hpp"

namespace vt::game {

class BattleGame {
public:
    BattleGame(Services& services, const ui::InputState& devices, Outputs& outputs,
               replay::BattleSession session);
    BattleGame(const BattleGame&) = delete;
    BattleGame& operator=(const BattleGame&) = delete;

    replay::BattleSession& session() { return session_; }
    const replay::BattleSession& session() const { return session_; }
    const battle::State& state() const { return session_.state(); }
    PlayerInputs& inputs() { return inputs_; }
    const PlayerInputs& inputs() const { return inputs_; }
    bool is_decided() const { return state().outcome != battle::Outcome::undecided; }
    bool is_live() const { return !is_decided() && !running(state().countdown) && !awaits_first_move_; }
    bool awaits_first_move() const { return awaits_first_move_ && !running(state().countdown); }
    std::optional<Message> message() const;

    void wait_for_first_move() {
        awaits_first_move_ = state().level == session_.setup().first_level && !running(state().elapsed);
    }
    void stand_still();
    void tick();
    void next_level();
    void draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks);
    void adjust_mix(sound::MixState& mix) const;

private:
    void open_level();
    void present(const battle::Events& events);

    Services& services_;
    const ui::InputState& devices_;
    Outputs& outputs_;
    replay::BattleSession session_;
    BattleView view_;
    PlayerInputs inputs_;
    BattleTutorial tutorial_;
    Ticks hit_stop_{};
    bool awaits_first_move_ = false;
};

replay::BattleSession new_battle(const GameOptions& options, Services& services, Outputs& outputs);

}
