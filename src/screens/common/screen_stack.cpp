#include "voxel_tanks/screens/common/screen_stack.hpp"

#include "../widgets/parts.hpp"
#include "screen_factories.hpp"
#include "voxel_tanks/core/graphics/easing.hpp"

namespace vt::screens {
namespace {

constexpr Ticks slide_time{12};
constexpr Ticks fade_time{16};
constexpr Ticks dimming_time{8};
constexpr Ticks scenery_settles_in = ticks(750ms);
constexpr Ticks idle_after = 2min;
constexpr float dimming_opacity = 0.5F;
constexpr float slide_share_of_height = 0.05F;

void shift(std::span<ui::Drawing> drawings, Pixel by) {
    for (ui::Drawing& drawing : drawings)
        std::visit(
            [by](auto& shape) {
                if constexpr (requires { shape.box.shifted(by); }) shape.box = shape.box.shifted(by);
            },
            drawing);
}

ui::Widgets at_chosen_size(ui::Widgets widgets, const profile::Settings& settings) {
    if (settings.larger_text) ui::enlarge_texts(widgets);
    return widgets;
}

float loudness(int volume) {
    const float share = real(volume) / profile::loudest;
    return share * std::sqrt(share);
}

}

ScreenStack::ScreenStack(Context& context, ScreenPointer first) : context_(context), toast_(context) {
    apply({Transition::Kind::start_over, std::move(first)});
}

void ScreenStack::handle(const ui::Input& input) {
    if (!is_running()) return;
    note_device(input);
    gamepad_repeat_.watch(input);
    if (const auto* plug = std::get_if<ui::GamepadPlugged>(&input))
        context_.outputs.announcement = {
            context_.services.texts("gamepad", plug->in ? "plugged" : "unplugged"), theme::good};
    if (const auto* file = std::get_if<ui::FileDropped>(&input))
        open_dropped(*file);
    else
        route(input);
    if (is_running() && !std::holds_alternative<ui::KeyReleased>(input)) recover_focus();
}

void ScreenStack::open_dropped(const ui::FileDropped& file) {
    route(ui::FocusLost{});
    apply(open_dropped_file(context_, file));
}

void ScreenStack::route(const ui::Input& input) {
    Layer& layer = layers_.back();
    if (std::holds_alternative<ui::FocusLost>(input)) layer.release_all();
    if (!guard_.admits(input, context_.input.viewport) && !top().is_game()) return;
    const auto* key = std::get_if<ui::KeyPressed>(&input);
    if (key != nullptr && key->intent == ui::Intent::copy && !top().is_game()) return copy_text();
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) return apply(respond_to(*pointer));
    if (auto transition = layer.screen->intercept(input)) return apply(std::move(*transition));
    if (ui::Scroller::scroll(layer.screen->widgets(), input)) return;
    if (key != nullptr) apply(respond_to(*key));
}

void ScreenStack::copy_text() {
    const std::string copied = top().text_to_copy();
    if (copied.empty()) return;
    context_.outputs.copied_text = copied;
    context_.outputs.announcement = {
        context_.services.texts("copy.done", {{"text", top().name_of_copied_text()}}), theme::good};
}

void ScreenStack::note_device(const ui::Input& input) {
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    const bool merely_hovers_over_game =
        pointer != nullptr && pointer->phase == ui::PointerPhase::moved && top().is_game();
    if (pointer != nullptr && !merely_hovers_over_game) {
        context_.input.device = pointer->device;
        context_.input.source = ui::Source::pointer;
    }
    if (const auto* key = std::get_if<ui::KeyPressed>(&input);
        key != nullptr && key->intent != ui::Intent::none) {
        context_.input.device = device_of(key->source);
        context_.input.source = key->source;
    }
    untouched_ = std::holds_alternative<ui::FocusLost>(input) ? idle_after : Ticks::zero();
}

Transition ScreenStack::respond_to(const ui::KeyPressed& key) {
    Layer& layer = layers_.back();
    if (const auto direction = direction_of(key.intent); direction && focus()) {
        if (const auto action = layer.screen->action_of_arrow(*focus(), *direction))
            return respond_to(ui::Response{.handled = true, .activated = action});
        ui::Scroller::make_way_for_focus(layer.screen->widgets(), *focus(), *direction);
    }
    if (key.intent != ui::Intent::back)
        return respond_to(layer.navigator.press(layer.screen->widgets(), key));
    Transition transition = key.repeated ? Transition{} : layer.screen->back();
    if (transition.kind != Transition::Kind::stay) context_.outputs.play(sound::Effect::back);
    return transition;
}

Transition ScreenStack::respond_to(const ui::Pointer& pointer) {
    Layer& layer = layers_.back();
    const ui::Widgets shown = layer.screen->widgets();
    if (layer.scroller.point(shown, pointer, context_.input.viewport)) {
        layer.navigator.release_all();
        return {};
    }
    const ui::Response response = layer.navigator.point(shown, pointer, context_.input.viewport);
    return response.handled ? respond_to(response) : layer.screen->intercept(pointer).value_or(Transition{});
}

Transition ScreenStack::respond_to(const ui::Response& response) {
    if (response.activated || response.focus_moved)
        context_.outputs.play(response.activated ? sound::Effect::press : sound::Effect::move_focus);
    if (response.activated == ui::Action(Copy{})) {
        copy_text();
        return {};
    }
    return response.activated ? layers_.back().screen->activate(*response.activated) : Transition{};
}

void ScreenStack::let_scenery_settle() {
    settling_ = scenery_settles_in;
}

void ScreenStack::tick() {
    if (!is_running()) return;
    guard_.tick();
    for (const auto& transition_from : std::exchange(*context_.deferred, {})) apply(transition_from(top()));
    count_down(slide_);
    count_down(fade_);
    count_down(settling_);
    if (is_animated()) let_scenery_settle();
    dimming_ = &top() != &root() ? std::min(dimming_time, dimming_ + one_tick) : Ticks::zero();
    untouched_ = std::min(idle_after, untouched_ + one_tick);
    toast_.tick(top().is_game());
    if (const auto repeated = gamepad_repeat_.tick()) route(*repeated);
    if (top().motion() == Motion::with_scenery) layers_[scenery_layer()].screen->move_scenery();
    layers_.back().scroller.tick();
    if (Layer& layer = layers_.back(); layer.navigator.is_held())
        apply(respond_to(layer.navigator.tick(layer.screen->widgets())));
    apply(layers_.back().screen->tick());
}

void ScreenStack::recover_focus() {
    Layer& layer = layers_.back();
    const auto focused = layer.navigator.focus();
    if (focused && find_button(layer.screen->widgets(), *focused) == nullptr)
        layer.navigator = ui::Navigator(layer.screen->first_focus());
}

void ScreenStack::apply(Transition transition) {
    if (transition.kind == Transition::Kind::stay) return;
    const bool interrupts_game = transition.kind == Transition::Kind::open && top().is_game();
    if (is_running()) {
        layers_.back().release_all();
        close_screens_for(transition.kind);
    }
    const bool is_new = transition.screen != nullptr;
    if (is_new)
        push(std::move(transition.screen));
    else if (is_running())
        layers_.back().screen->on_return();
    else if (transition.kind != Transition::Kind::quit)
        push(title_screen(context_));
    if (is_running() && context_.services.settings().full_motion) start_motion_for(transition.kind);
    if (is_running()) guard_top_screen(interrupts_game, is_new);
    untouched_ = Ticks::zero();
}

void ScreenStack::guard_top_screen(bool interrupts_game, bool is_new) {
    if (interrupts_game || (is_new && running(top().ignores_input_for())))
        guard_.raise(top().ignores_input_for());
    else if (!top().is_game() && !has_buttons(context_.input.device))
        guard_.raise_for_double_tap();
    else
        guard_.lower();
}

void ScreenStack::close_screens_for(Transition::Kind kind) {
    using enum Transition::Kind;
    std::size_t kept = layers_.size() - 1;
    if (kind == open) kept = layers_.size();
    if (kind == swap_all_panels) kept = scenery_layer() + 1;
    if (kind == change_scene) kept = scenery_layer();
    if (kind == start_over || kind == quit) kept = 0;
    while (layers_.size() > kept) pop();
}

void ScreenStack::start_motion_for(Transition::Kind kind) {
    using enum Transition::Kind;
    if (kind == start_over || kind == close_with_fade || kind == change_scene) fade_ = fade_time;
    slide_ = top().is_title() || !top().has_scenery() ? slide_time : Ticks::zero();
}

void ScreenStack::push(ScreenPointer screen) {
    const ui::Navigator navigator(screen->first_focus());
    layers_.push_back({std::move(screen), navigator});
}

void ScreenStack::pop() {
    layers_.back().screen->leave();
    layers_.pop_back();
    context_.services.profile.save_settings();
}

void ScreenStack::quit() {
    apply({Transition::Kind::quit});
}

std::size_t ScreenStack::scenery_layer() const {
    std::size_t layer = layers_.size() - 1;
    while (layer > 0 && !layers_[layer].screen->has_scenery()) --layer;
    return layer;
}

bool ScreenStack::is_idle() const {
    return untouched_ >= idle_after && top().may_idle();
}

bool ScreenStack::is_animated() const {
    return top().motion() != Motion::still && !is_idle();
}

bool ScreenStack::is_moving() const {
    return running(settling_) || running(slide_) || running(fade_) || toast_.is_shown(top().is_game()) ||
           guard_.needs_ticks() || gamepad_repeat_.is_held() || layers_.back().navigator.is_held() ||
           layers_.back().scroller.is_moving() || has_deferred_transitions() || is_animated();
}

sound::MixState ScreenStack::mix() const {
    sound::MixState mix{.music_volume = loudness(context_.services.settings().music_volume),
                        .effects_volume = loudness(context_.services.settings().effects_volume)};
    for (const Layer& layer : layers_) layer.screen->adjust_mix(mix);
    return mix;
}

ui::Widgets ScreenStack::widgets() const {
    ui::Widgets widgets = top().widgets();
    toast_.add_to(widgets, top().is_game());
    return at_chosen_size(std::move(widgets), context_.services.settings());
}

void ScreenStack::draw(ui::DrawList& list, float between_ticks) {
    const Rect window = context_.input.viewport.whole();
    layers_[scenery_layer()].screen->draw_scenery(list,
                                                  top().motion() == Motion::with_scenery ? between_ticks : 1);
    if (&top() != &root())
        list.emplace_back(
            ui::Fill{window, faded(ui::theme::veil, dimming_opacity * share_of(dimming_, dimming_time))});
    const std::size_t first_sliding = list.size();
    ui::draw_widgets(list, widgets(), layers_.back().navigator.highlight(context_.input.device));

    shift(std::span(list).subspan(first_sliding), {0, rounded(ease::in_cubic(share_of(slide_, slide_time)) *
                                                              slide_share_of_height * real(window.height))});
    if (running(fade_))
        list.emplace_back(ui::Fill{window, faded(ui::theme::shadow, share_of(fade_, fade_time))});
}

}
