#include "voxel_tanks/game/defense_game.hpp"

#include <bit>

#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/game/defense_tutorial.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

using defense::Phase;

constexpr int fastest_speed = 8;
constexpr Ticks refusal_time = ticks(2500ms);
constexpr Ticks alarm_time = 4s;
constexpr Ticks banner_time = ticks(1500ms);
constexpr Ticks banner_fade = ticks(300ms);
constexpr Ticks banner_drop_time = ticks(400ms);
constexpr Ticks calm_before_wave = ticks(1500ms);
constexpr float banner_line = 16;
constexpr float banner_drop = 40;
constexpr float banner_height = 19;
constexpr float refusal_lift = 32;
constexpr float refusal_height = 7;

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

void DefenseGame::next_speed() {
    const auto doubled = static_cast<int>(2 * std::bit_floor(static_cast<unsigned>(speed())));
    pace_.speed = doubled > fastest_speed ? 1 : doubled;
}

void DefenseGame::start_wave() {
    if (state().phase == Phase::preparation) controls_.issue(defense::StartWave{});
}

defense::Events DefenseGame::tick() {
    count_down(refusal_shown_);
    count_down(banner_shown_);
    count_down(alarm_shown_);
    calm_for_ = state().phase == Phase::wave ? Ticks::zero() : calm_for_ + one_tick;
    if (starts_by_itself() && calm_for_ * speed() >= calm_before_wave && !controls_.is_busy()) start_wave();
    defense::Events events = step_at_speed();
    view_.show(state(), events);
    for (const defense::Event& event : events) {
        follow(event);
        if (session_.driven_by_bot()) continue;
        mark_hint_seen(event, services_.profile);
        rumble_for(event);
    }
    return events;
}

defense::Events DefenseGame::step_at_speed() {
    defense::Events all;
    for (int step = 0; step < speed(); ++step) {
        const defense::Events events = session_.step(controls_.take_commands());
        if (outputs_.log_events) outputs_.log_events(state().now, &events);
        all.insert(all.end(), events.begin(), events.end());
        if (!session_.driven_by_bot()) slow_down_for(events);
        if (state().phase != Phase::wave) break;
    }
    return all;
}

void DefenseGame::slow_down_for(const defense::Events& events) {
    for (const defense::Event& event : events) {
        if (!leak_alarm_.goes_off(event, state().lives, speed())) continue;
        pace_.speed = 1;
        alarm_shown_ = alarm_time;
        outputs_.play(sound::Effect::alarm);
    }
}

void DefenseGame::follow(const defense::Event& event) {
    if (const auto* refused = std::get_if<defense::CommandRefused>(&event)) {
        refusal_ = refused->why;
        refusal_shown_ = refusal_time;
    }
    if (std::holds_alternative<defense::CommandDone>(event)) refusal_shown_ = Ticks::zero();
    if (is_decided()) controls_.deselect();
    if (std::holds_alternative<defense::WaveCleared>(event) || is_decided()) controls_.forget_chosen_pad();
    if (std::holds_alternative<defense::WaveStarted>(event) &&
        (speed() == 1 || is_boss_wave(session_.rules(), state().wave)))
        banner_shown_ = banner_time;
}

void DefenseGame::rumble_for(const defense::Event& event) {
    if (std::holds_alternative<defense::BaseHit>(event))
        outputs_.rumbles.push_back({devices_.source, 0.8F, ticks(250ms)});
    if (std::holds_alternative<defense::CommandDone>(event))
        outputs_.rumbles.push_back({devices_.source, 0.3F, ticks(80ms)});
}

std::optional<Message> DefenseGame::message() const {
    if (running(refusal_shown_))
        return Message{services_.texts("refusal", name_of(refusal_)), ui::theme::danger};
    if (running(alarm_shown_) && !is_decided())
        return Message{services_.texts("defense.alarm"), ui::theme::danger};
    if (starts_by_itself() && state().phase == Phase::preparation && controls_.is_busy())
        return Message{services_.texts("defense.auto_waits"), ui::theme::accent};
    if (controls_.is_moving_tower()) return Message{services_.texts("defense.moving"), ui::theme::accent};
    const auto hint =
        session_.driven_by_bot() ? std::nullopt : defense_hint(state(), services_, devices_.device);
    return hint ? std::optional{Message{*hint, ui::theme::accent}} : std::nullopt;
}

void DefenseGame::draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks) {
    view_.draw(list, state(), devices_.viewport.whole(), camera,
               is_decided() ? 0 : (1 - between_ticks) * real(speed()), placement());
    scene::SceneRenderer renderer(list, camera);
    if (running(refusal_shown_))
        renderer.draw_text(
            services_.texts("refusal", name_of(refusal_)),
            scene::position_of(centre_of(state().build_state.pad(controls_.cursor()).cell), refusal_lift),
            refusal_height, ui::theme::danger);
    if (running(banner_shown_)) draw_wave_banner(renderer);
}

void DefenseGame::draw_wave_banner(scene::SceneRenderer& renderer) const {
    const bool bosses = is_boss_wave(session_.rules(), state().wave);
    const std::string banner =
        bosses ? services_.texts.counted("defense.bosses", bosses_in(session_.rules(), state().wave))
               : services_.texts("defense.wave_number", {{"wave", state().wave}});
    const float dropped =
        ease::out_cubic(std::min(1.0F, share_of(banner_time - banner_shown_, banner_drop_time)));
    renderer.draw_text(banner, {scene::field_voxels / 2, banner_line - banner_drop * (1 - dropped)},
                       banner_height, bosses ? ui::theme::danger : ui::theme::chalk,
                       std::min(1.0F, share_of(banner_shown_, banner_fade)));
}

}
