#pragma once

#include <memory>

#include "voxel_tanks/game/cue_throttle.hpp"
#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/scene/battle/presenter.hpp"
#include "voxel_tanks/scene/defense/presenter.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

template <replay::Match M>
class GameView;

template <>
class GameView<replay::BattleMatch> {
public:
    static constexpr int fastest = 8;
    static constexpr sound::Music music = sound::Music::battle;

    GameView(Context& context, const replay::Recording<replay::BattleMatch>& recording,
             const battle::State& state);

    void cut_to(const battle::State& state);
    void show(const battle::State& state, const battle::Events& events);
    void draw(ui::DrawList& list, const battle::State& state, const scene::Camera& camera,
              float between_ticks, int speed);

private:
    Context& context_;
    const battle::Rules& rules_;
    int level_ = 0;
    std::unique_ptr<scene::BattleScene> scene_;
    game::CueThrottle cue_throttle_;
    Ticks clock_{};
};

template <>
class GameView<replay::DefenseMatch> {
public:
    static constexpr int fastest = 32;
    static constexpr sound::Music music = sound::Music::defense;

    GameView(Context& context, const replay::Recording<replay::DefenseMatch>& recording,
             const defense::State& state);

    void cut_to(const defense::State& state);
    void show(const defense::State& state, const defense::Events& events);
    void draw(ui::DrawList& list, const defense::State& state, const scene::Camera& camera,
              float between_ticks, int speed);

private:
    Context& context_;
    scene::DefenseScene scene_;
    game::CueThrottle cue_throttle_;
};

}
