#include "voxel_tanks/game/defense/defense_game.hpp"

#include "voxel_tanks/game/defense/defense_tutorial.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

using defense::Phase;

constexpr Ticks double_press_time = ticks(300ms);
constexpr Ticks calm_before_wave = ticks(1500ms);

}

replay::DefenseSession new_defense(const GameOptions& options, Services& services) {
    return replay::DefenseSession({options.seed_or_any(services.entropy),
                                   options.difficulty_by(services.settings(), Mode::defense), options.wave},
                                  options.autoplay ? std::optional{ai::DefenseBotConfig{}} : std::nullopt);
}

DefenseGame::DefenseGame(Services& services, const ui::InputState& devices, Outputs& outputs,
                         replay::DefenseSession session)
    : services_(services),
      devices_(devices),
      outputs_(outputs),
      session_(std::move(session)),
      view_(services, outputs, state(), session_.rules(), session_.setup().seed),
      controls_(state(), session_.rules()) {}

void DefenseGame::start_wave() {
    if (state().phase == Phase::preparation) controls_.issue(defense::StartWave{});
}

void DefenseGame::toggle_freeze() {
    frozen_ = !frozen_ && state().phase == Phase::wave && state().wave_time >= double_press_time * speed();
}

defense::Events DefenseGame::tick() {
    feedback_.tick();
    calm_for_ = state().phase == Phase::wave ? Ticks::zero() : calm_for_ + one_tick;
    if (starts_by_itself() && calm_for_ * speed() >= calm_before_wave && !controls_.is_busy()) start_wave();
    defense::Events events = step_at_speed();
    frozen_ = frozen_ && state().phase == Phase::wave;
    ledger_.record(events);
    view_.show(state(), events);
    for (const defense::Event& event : events) {
        follow(event);
        if (session_.driven_by_bot()) continue;
        mark_hint_seen(event, services_.profile);
        feedback_.rumble_for(event, devices_.source);
    }
    return events;
}

int DefenseGame::steps_due() const {
    if (!frozen_) return speed();
    return controls_.has_commands() ? 1 : 0;
}

defense::Events DefenseGame::step_at_speed() {
    defense::Events all;
    for (int step = 0; step < steps_due(); ++step) {
        const defense::Events events = session_.step(controls_.take_commands());
        if (outputs_.log_events) outputs_.log_events(state().now, &events);
        all.insert(all.end(), events.begin(), events.end());
        if (!session_.driven_by_bot()) feedback_.slow_down_for(events, pace_);
        if (state().phase != Phase::wave) break;
    }
    return all;
}

void DefenseGame::follow(const defense::Event& event) {
    feedback_.follow(event);
    if (is_decided()) controls_.deselect();
    if (std::holds_alternative<defense::WaveCleared>(event) || is_decided()) controls_.forget_choices();
}

std::optional<Message> DefenseGame::message() const {
    if (auto warning = feedback_.warning()) return warning;
    if (starts_by_itself() && state().phase == Phase::preparation && controls_.is_busy())
        return Message{services_.texts("defense.auto_waits"), ui::theme::accent};
    if (controls_.is_moving_tower()) return Message{services_.texts("defense.moving"), ui::theme::accent};
    if (frozen_) return Message{services_.texts("defense.frozen"), ui::theme::selected};
    const auto hint =
        session_.driven_by_bot() ? std::nullopt : defense_hint(state(), services_, devices_.device);
    return hint ? std::optional{Message{*hint, ui::theme::accent}} : std::nullopt;
}

void DefenseGame::draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks) {
    view_.draw(list, state(), devices_.viewport.whole(), camera,
               is_decided() || frozen_ ? 0 : (1 - between_ticks) * real(speed()), placement());
    feedback_.draw_refusal(list, camera, controls_.cursor());
}

}
