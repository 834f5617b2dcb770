#pragma once

#include "voxel_tanks/defense/events.hpp"
#include "voxel_tanks/game/defense/leak_alarm.hpp"
#include "voxel_tanks/game/outputs.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/scene/common/camera.hpp"
#include "voxel_tanks/ui/draw_list.hpp"

namespace vt::game {

class DefenseFeedback {
public:
    DefenseFeedback(const ui::Texts& texts, Outputs& outputs, const defense::State& state)
        : texts_(texts), outputs_(outputs), state_(state) {}

    void tick();
    void follow(const defense::Event& event);
    void rumble_for(const defense::Event& event, ui::Source source);
    void slow_down_for(const defense::Events& events, replay::SpeedSettings& pace);
    bool announces_boss() const { return running(banner_shown_) && state_.phase == defense::Phase::wave; }
    std::optional<Message> warning() const;
    void draw_refusal(ui::DrawList& list, const scene::Camera& camera, defense::PadId pad) const;

private:
    const ui::Texts& texts_;
    Outputs& outputs_;
    const defense::State& state_;
    LeakAlarm leak_alarm_;
    defense::Refusal refusal_{};
    Ticks refusal_shown_{};
    Ticks banner_shown_{};
    Ticks alarm_shown_{};
};

int speed_after(int speed);

}
