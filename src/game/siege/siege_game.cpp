#include "voxel_tanks/game/siege/siege_game.hpp"

#include <fmt/format.h>

#include "voxel_tanks/game/control_texts.hpp"
#include "voxel_tanks/game/hints.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

constexpr Ticks calm_before_building = ticks(1200ms);
constexpr Ticks calm_after_reloading = ticks(500ms);
constexpr Ticks time_to_learn_driving = ticks(1500ms);
constexpr int hits_to_learn_charging = 3;
constexpr Ticks hit_stop_per_tower{3};
constexpr Ticks longest_hit_stop{10};

bool fires_or_touches(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPressed>(&input);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    return (key != nullptr && key->driving_intent == ui::Intent::fire && !key->repeated) ||
           (pointer != nullptr && pointer->phase == ui::PointerPhase::down);
}

}

replay::SiegeSession new_siege(const GameOptions& options, Services& services) {
    return replay::SiegeSession(
        {options.seed_or_any(services.entropy), options.difficulty_by(services.settings(), Mode::siege)},
        options.autoplay ? std::optional{ai::SiegeBotConfig{}} : std::nullopt);
}

SiegeGame::SiegeGame(Services& services, const ui::InputState& devices, Outputs& outputs,
                     replay::SiegeSession session)
    : services_(services),
      devices_(devices),
      outputs_(outputs),
      session_(std::move(session)),
      view_(services, outputs, state(), rules()) {}

bool SiegeGame::is_building() const {
    return !state().is_in_wave() && !state().is_over() && !running(until_building_);
}

scene::PlacementState SiegeGame::placement() const {
    return is_building() ? controls_.placement(device()) : scene::PlacementState{};
}

std::optional<Lesson> SiegeGame::lesson() const {
    if (session_.driven_by_bot() || running(until_building_)) return std::nullopt;
    return siege_lesson(state(), view_.site_rules(), services_.settings().hints_seen);
}

std::optional<Message> SiegeGame::message() const {
    if (auto warning = feedback_.warning()) return warning;
    if (controls_.is_moving_tower()) return Message{services_.texts("defense.moving"), ui::theme::accent};
    if (state().is_in_wave() && speed() > 1 && !session_.driven_by_bot())
        return Message{services_.texts("siege.parked"), ui::theme::selected};
    if (running(until_building_) && fired_after_wave_)
        return Message{services_.texts("siege.hold_fire"), ui::theme::accent};
    const std::optional<Lesson> shown = lesson();
    if (!shown) return std::nullopt;
    if (shown->step == LessonStep::drive)
        return Message{ControlTexts(services_, device()).with_keys("lesson.drive", name_of(device())),
                       ui::theme::accent};
    return Message{ControlTexts(services_, device())
                       .with_keys(fmt::format("lesson.{}", name_of(shown->step)),
                                  has_buttons(device()) ? name_of(device()) : "pointer"),
                   ui::theme::accent};
}

void SiegeGame::drive(const ui::Input& input) {
    if (state().is_in_wave()) driving_.handle(input);
    if (!fires_or_touches(input)) return;
    next_shot_expected_within_ = rules().field.reload + calm_after_reloading;
    if (!running(until_building_)) return;
    until_building_ = next_shot_expected_within_;
    fired_after_wave_ = true;
}

void SiegeGame::issue(const siege::Command& command) {
    controls_.deselect();
    issued_.push_back(command);
}

void SiegeGame::release_all() {
    controls_.deselect();
    driving_.release_all();
}

siege::Commands SiegeGame::take_commands() {
    siege::Commands commands;
    for (const defense::Command& command : controls_.take_commands()) commands.emplace_back(command);
    std::ranges::copy(std::exchange(issued_, {}), std::back_inserter(commands));
    const battle::TankCommand steering = driving_.take_commands(state().field).front();
    if (steering != battle::TankCommand{}) pace_.speed = 1;
    if (steering.drive) time_driven_ += one_tick;
    if (steering.drive && time_driven_ == time_to_learn_driving)
        mark_learnt(profile::Hint::drive, services_.profile);
    commands.emplace_back(siege::Steer{steering});
    return commands;
}

siege::Events SiegeGame::step_at_speed() {
    siege::Events all;
    siege::Commands commands = take_commands();
    for (int step = 0; step < speed() && (step == 0 || state().is_in_wave()); ++step) {
        const siege::Events events = session_.step(std::exchange(commands, {}));
        if (outputs_.log_events) outputs_.log_events(state().now, &events);
        all.insert(all.end(), events.begin(), events.end());
        if (!session_.driven_by_bot())
            feedback_.slow_down_for(siege::events_of<defense::Event>(events), pace_);
    }
    return all;
}

void SiegeGame::follow(const siege::Event& event) {
    const auto* on_site = std::get_if<defense::Event>(&event);
    if (on_site != nullptr) feedback_.follow(*on_site);
    const auto* hit = std::get_if<siege::ShellHit>(&event);
    const bool lands = hit != nullptr && hit->towers > 0 && hit->dealt == hit->dealt_in_all;
    if (lands && hit->towers > 1 && speed() == 1 && services_.settings().full_motion)
        hit_stop_ = std::min(longest_hit_stop, hit_stop_per_tower * hit->towers);
    if (session_.driven_by_bot()) return;
    mark_lesson_learnt(event, services_.profile);
    if (lands) ++charged_hits_;
    if (lands && charged_hits_ == hits_to_learn_charging)
        mark_learnt(profile::Hint::charge, services_.profile);
    if (on_site != nullptr) feedback_.rumble_for(*on_site, devices_.source);
    if (const auto* on_field = std::get_if<battle::Event>(&event))
        driving_.rumble_for(*on_field, outputs_.rumbles);
}

siege::Events SiegeGame::tick() {
    feedback_.tick();
    count_down(until_building_);
    count_down(next_shot_expected_within_);
    count_down(hit_stop_);
    if (running(hit_stop_)) return {};
    const bool was_in_wave = state().is_in_wave();
    siege::Events events = step_at_speed();
    if (was_in_wave != state().is_in_wave()) {
        release_all();
        controls_.forget_choices();
        fired_after_wave_ = false;
        if (was_in_wave) until_building_ = std::max(calm_before_building, next_shot_expected_within_);
    }
    ledger_.record(siege::events_of<defense::Event>(events));
    view_.show(state(), events);
    for (const siege::Event& event : events) follow(event);
    return events;
}

void SiegeGame::draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks) {
    const bool moves = state().is_in_wave() && !running(hit_stop_);
    view_.draw(list, state(), devices_.viewport.whole(), camera,
               moves ? (1 - between_ticks) * real(speed()) : 0, placement());
    feedback_.draw_refusal(list, camera, controls_.cursor());
}

}
