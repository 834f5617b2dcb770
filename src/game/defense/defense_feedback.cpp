#include "voxel_tanks/game/defense/defense_feedback.hpp"

#include <bit>

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

constexpr int fastest_speed = 8;
constexpr Ticks refusal_time = ticks(2500ms);
constexpr Ticks alarm_time = 4s;
constexpr Ticks banner_time = 3s;
constexpr float refusal_lift = 3.2F * scene::tile_voxels;
constexpr float refusal_height = 0.7F * scene::tile_voxels;

}

int speed_after(int speed) {
    const auto doubled = static_cast<int>(2 * std::bit_floor(static_cast<unsigned>(speed)));
    return doubled > fastest_speed ? 1 : doubled;
}

void DefenseFeedback::tick() {
    count_down(refusal_shown_);
    count_down(banner_shown_);
    count_down(alarm_shown_);
}

void DefenseFeedback::follow(const defense::Event& event) {
    if (const auto* refused = std::get_if<defense::CommandRefused>(&event)) {
        refusal_ = refused->why;
        refusal_shown_ = refusal_time;
    }
    if (std::holds_alternative<defense::CommandDone>(event)) refusal_shown_ = Ticks::zero();
    if (const auto* started = std::get_if<defense::WaveStarted>(&event);
        started != nullptr && started->has_bosses)
        banner_shown_ = banner_time;
}

void DefenseFeedback::rumble_for(const defense::Event& event, ui::Source source) {
    if (std::holds_alternative<defense::BaseHit>(event))
        outputs_.rumbles.push_back({source, 0.8F, ticks(250ms)});
    if (std::holds_alternative<defense::CommandDone>(event))
        outputs_.rumbles.push_back({source, 0.3F, ticks(80ms)});
}

void DefenseFeedback::slow_down_for(const defense::Events& events, replay::SpeedSettings& pace) {
    for (const defense::Event& event : events) {
        if (!leak_alarm_.goes_off(event, state_.lives, pace.speed)) continue;
        pace.speed = 1;
        alarm_shown_ = alarm_time;
        outputs_.play(sound::Effect::leak_alarm);
    }
}

std::optional<Message> DefenseFeedback::warning() const {
    if (running(refusal_shown_)) return Message{texts_("refusal", name_of(refusal_)), ui::theme::danger};
    if (running(alarm_shown_) && state_.phase != defense::Phase::lost)
        return Message{texts_("defense.alarm"), ui::theme::danger};
    return std::nullopt;
}

void DefenseFeedback::draw_refusal(ui::DrawList& list, const scene::Camera& camera,
                                   defense::PadId pad) const {
    if (!running(refusal_shown_)) return;
    scene::SceneRenderer(list, camera)
        .draw_text(texts_("refusal", name_of(refusal_)),
                   scene::position_of(centre_of(state_.build_state.pad(pad).cell), refusal_lift),
                   refusal_height, ui::theme::danger);
}

}
