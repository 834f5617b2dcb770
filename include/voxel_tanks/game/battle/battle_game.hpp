#pragma once

#include "voxel_tanks/game/battle/battle_tutorial.hpp"
#include "voxel_tanks/game/battle/battle_view.hpp"
#include "voxel_tanks/game/battle/introductions.hpp"
#include "voxel_tanks/game/battle/player_inputs.hpp"
#include "voxel_tanks/game/game_options.hpp"
#include "voxel_tanks/replay/game_session.hpp"

namespace vt::game {

class TankGame {
public:
    virtual ~TankGame() = default;
    TankGame(const TankGame&) = delete;
    TankGame& operator=(const TankGame&) = delete;

    virtual const battle::State& state() const = 0;
    virtual replay::Summary summary() const = 0;
    virtual replay::Metadata& metadata() = 0;
    virtual replay::AnySave save() const = 0;
    virtual bool is_driven_by_bot() const = 0;
    virtual bool is_in_first_level() const = 0;

    const battle::Rules& rules() const { return rules_; }
    PlayerInputs& inputs() { return inputs_; }
    const PlayerInputs& inputs() const { return inputs_; }
    bool is_night() const { return view_.scene().field.landscape().is_dark(); }
    bool is_decided() const { return state().outcome != battle::Outcome::undecided; }
    bool is_live() const { return !is_decided() && !running(state().countdown) && !awaits_first_move_; }
    bool awaits_first_move() const { return awaits_first_move_ && !running(state().countdown); }
    std::optional<Message> message() const;
    std::optional<Message> cause_of_death() const;
    std::optional<battle::TankKind> last_killer() const;

    void wait_for_first_move() {
        awaits_first_move_ = (is_in_first_level() || state().terms) && !running(state().elapsed);
    }
    void stand_still();
    void tick();
    void draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks);
    void adjust_mix(sound::MixState& mix) const;

protected:
    TankGame(Services& services, const ui::InputState& devices, Outputs& outputs, battle::Rules rules,
             int players);

    virtual battle::Events step(const replay::TankMatch::Input& commands) = 0;
    void open_level();
    void present(const battle::Events& events);

private:
    Message briefing() const;
    bool is_briefing_needed() const;

    Services& services_;
    const ui::InputState& devices_;
    Outputs& outputs_;
    battle::Rules rules_;
    BattleView view_;
    PlayerInputs inputs_;
    BattleTutorial tutorial_;
    Introductions introductions_;
    Ticks hit_stop_{};
    bool awaits_first_move_ = false;
};

template <replay::Match M>
class RecordedTankGame final : public TankGame {
public:
    RecordedTankGame(Services& services, const ui::InputState& devices, Outputs& outputs,
                     replay::GameSession<M> session)
        : TankGame(services, devices, outputs, session.rules(), session.setup().players),
          session_(std::move(session)) {
        if constexpr (replay::HasLevels<M>)
            if (session_.match().awaits_next_map()) session_.next_level();
        open_level();
    }

    const replay::GameSession<M>& session() const { return session_; }
    const battle::State& state() const override { return session_.state(); }
    replay::Summary summary() const override { return session_.summary(); }
    replay::Metadata& metadata() override { return session_.metadata(); }
    replay::AnySave save() const override { return session_.save(); }
    bool is_driven_by_bot() const override { return session_.driven_by_bot(); }
    bool is_in_first_level() const override {
        return state().now == state().elapsed + rules().countdown - state().countdown;
    }

    void next_level()
        requires replay::HasLevels<M>
    {
        session_.next_level();
        open_level();
    }

    void pick(battle::TankId player, const battle::Pick& pick) {
        replay::TankMatch::Input commands{};
        commands.at(index_of(player)).pick = pick;
        present(session_.step(commands));
    }

private:
    battle::Events step(const replay::TankMatch::Input& commands) override { return session_.step(commands); }

    replay::GameSession<M> session_;
};

using BattleGame = RecordedTankGame<replay::BattleMatch>;
using ExpeditionGame = RecordedTankGame<replay::ExpeditionMatch>;
using MissionGame = RecordedTankGame<replay::CampaignMatch>;

replay::BattleSession new_battle(const GameOptions& options, Services& services, Outputs& outputs);
replay::ExpeditionSession new_expedition(const GameOptions& options, Services& services);
replay::CampaignSession new_mission(const GameOptions& options, Services& services);

}
