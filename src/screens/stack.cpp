#include "voxel_tanks/screens/stack.hpp"

#include "menus.hpp"
#include "parts.hpp"

namespace vt::screens {
namespace {

constexpr Ticks slide_time{12};
constexpr Ticks curtain_time{16};
constexpr Ticks veil_time{8};
constexpr Ticks ground_bakes_within = ticks(1250ms);
constexpr Ticks doze_after = 2min;
constexpr float veil_opacity = 0.6F;
constexpr float slide_share_of_height = 0.05F;

float share_of(Ticks part, Ticks whole) {
    return real(part.count()) / real(whole.count());
}

void shift(std::span<ui::Drawing> drawings, Pixel by) {
    for (ui::Drawing& drawing : drawings)
        std::visit(
            [by](auto& shape) {
                if constexpr (requires { shape.box.shifted(by); }) shape.box = shape.box.shifted(by);
            },
            drawing);
}

ui::Widgets at_chosen_size(ui::Widgets widgets, const storage::Settings& settings) {
    if (settings.larger_text) ui::enlarge_texts(widgets);
    return widgets;
}

float loudness(int volume) {
    const float share = real(volume) / storage::loudest;
    return share * std::sqrt(share);
}

}

Stack::Stack(Context& context, ScreenPointer first) : context_(context), banner_(context) {
    apply({Transition::Kind::start_over, std::move(first)});
}

void Stack::handle(const ui::Input& input) {
    if (!is_running()) return;
    note_device(input);
    gamepad_repeat_.watch(input);
    if (const auto* plug = std::get_if<ui::GamepadPlugged>(&input))
        context_.announcement = {context_.texts("gamepad", plug->in ? "plugged" : "unplugged"), theme::good};
    if (const auto* file = std::get_if<ui::FileDropped>(&input))
        open_dropped(*file);
    else
        route(input);
    if (is_running() && !std::holds_alternative<ui::KeyReleased>(input)) recover_focus();
}

void Stack::open_dropped(const ui::FileDropped& file) {
    route(ui::FocusLost{});
    apply(open_dropped_file(context_, file, top()));
}

void Stack::route(const ui::Input& input) {
    Layer& layer = layers_.back();
    if (std::holds_alternative<ui::FocusLost>(input)) layer.navigator.let_go();
    if (!layer.screen->takes_input()) return;
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) return apply(respond_to(*pointer));
    if (auto transition = layer.screen->intercept(input)) return apply(std::move(*transition));
    if (const auto* key = std::get_if<ui::KeyPressed>(&input)) apply(respond_to(*key));
}

void Stack::note_device(const ui::Input& input) {
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    const bool merely_hovers_over_game =
        pointer != nullptr && pointer->touch == ui::Touch::moves && top().is_game();
    if (pointer != nullptr && !merely_hovers_over_game) {
        context_.device = pointer->device;
        context_.source = ui::Source::pointer;
    }
    if (const auto* key = std::get_if<ui::KeyPressed>(&input);
        key != nullptr && key->intent != ui::Intent::none) {
        context_.device = device_of(key->source);
        context_.source = key->source;
    }
    untouched_ = std::holds_alternative<ui::FocusLost>(input) ? doze_after : Ticks::zero();
}

Transition Stack::respond_to(const ui::KeyPressed& key) {
    Layer& layer = layers_.back();
    if (key.intent != ui::Intent::back)
        return respond_to(layer.navigator.press(layer.screen->widgets(), key));
    Transition transition = key.repeated ? Transition{} : layer.screen->back();
    if (transition.kind != Transition::Kind::stay) context_.play(sound::Effect::back);
    return transition;
}

Transition Stack::respond_to(const ui::Pointer& pointer) {
    Layer& layer = layers_.back();
    const ui::Response response = layer.navigator.point(layer.screen->widgets(), pointer);
    return response.handled ? respond_to(response) : layer.screen->intercept(pointer).value_or(Transition{});
}

Transition Stack::respond_to(const ui::Response& response) {
    if (response.activated || response.focus_moved)
        context_.play(response.activated ? sound::Effect::press : sound::Effect::move_focus);
    return response.activated ? layers_.back().screen->activate(*response.activated) : Transition{};
}

void Stack::tick() {
    if (!is_running()) return;
    count_down(slide_);
    count_down(curtain_);
    count_down(ground_baking_);
    if (is_animated()) ground_baking_ = ground_bakes_within;
    veil_ = &top() != &root() ? std::min(veil_time, veil_ + one_tick) : Ticks::zero();
    untouched_ = std::min(doze_after, untouched_ + one_tick);
    banner_.tick(top().is_game());
    if (const auto repeated = gamepad_repeat_.tick()) route(*repeated);
    if (top().motion() == Motion::with_scenery) layers_[scenery_layer()].screen->move_scenery();
    if (Layer& layer = layers_.back(); layer.navigator.is_held())
        apply(respond_to(layer.navigator.keep_holding(layer.screen->widgets())));
    apply(layers_.back().screen->tick());
}

void Stack::recover_focus() {
    Layer& layer = layers_.back();
    const auto focused = layer.navigator.focus();
    if (focused && find_button(layer.screen->widgets(), *focused) == nullptr)
        layer.navigator = ui::Navigator(layer.screen->first_focus());
}

void Stack::apply(Transition transition) {
    if (transition.kind == Transition::Kind::stay) return;
    if (is_running()) {
        layers_.back().navigator.let_go();
        close_screens_for(transition.kind);
    }
    if (transition.screen)
        push(std::move(transition.screen));
    else if (is_running())
        layers_.back().screen->uncover();
    else if (transition.kind != Transition::Kind::quit)
        push(title_screen(context_));
    if (is_running() && context_.settings().full_motion) start_motion_for(transition.kind);
    untouched_ = Ticks::zero();
}

void Stack::close_screens_for(Transition::Kind kind) {
    using enum Transition::Kind;
    std::size_t kept = layers_.size() - 1;
    if (kind == open) kept = layers_.size();
    if (kind == change_scene) kept = scenery_layer();
    if (kind == start_over || kind == quit) kept = 0;
    while (layers_.size() > kept) pop();
}

void Stack::start_motion_for(Transition::Kind kind) {
    using enum Transition::Kind;
    if (kind == start_over || kind == close_with_fade || kind == change_scene) curtain_ = curtain_time;
    slide_ = top().is_title() || !top().has_scenery() ? slide_time : Ticks::zero();
}

void Stack::push(ScreenPointer screen) {
    const ui::Navigator navigator(screen->first_focus());
    layers_.push_back({std::move(screen), navigator});
}

void Stack::pop() {
    layers_.back().screen->leave();
    layers_.pop_back();
    context_.profile.save_settings();
}

void Stack::quit() {
    apply({Transition::Kind::quit});
}

std::size_t Stack::scenery_layer() const {
    std::size_t layer = layers_.size() - 1;
    while (layer > 0 && !layers_[layer].screen->has_scenery()) --layer;
    return layer;
}

bool Stack::is_dozing() const {
    return untouched_ >= doze_after && top().may_doze();
}

bool Stack::is_animated() const {
    return top().motion() != Motion::still && !is_dozing();
}

bool Stack::is_moving() const {
    return running(ground_baking_) || running(slide_) || running(curtain_) ||
           banner_.is_shown(top().is_game()) || gamepad_repeat_.is_held() ||
           layers_.back().navigator.is_held() || is_animated();
}

sound::Ambience Stack::ambience() const {
    sound::Ambience ambience{.music_volume = loudness(context_.settings().music_volume),
                             .effects_volume = loudness(context_.settings().effects_volume)};
    for (const Layer& layer : layers_) layer.screen->set_ambience(ambience);
    return ambience;
}

ui::Widgets Stack::widgets() const {
    ui::Widgets widgets = top().widgets();
    banner_.add_to(widgets, top().is_game());
    return at_chosen_size(std::move(widgets), context_.settings());
}

void Stack::draw(ui::DrawList& list, float between_ticks) {
    const Rect window = context_.viewport.whole();
    layers_[scenery_layer()].screen->draw_scenery(list,
                                                  top().motion() == Motion::with_scenery ? between_ticks : 1);
    if (&top() != &root()) {
        if (root().is_game() && layers_.size() == scenery_layer() + 2)
            ui::draw_widgets(list, at_chosen_size(root().widgets(), context_.settings()), {});
        list.emplace_back(
            ui::Fill{window, faded(ui::theme::shadow, veil_opacity * share_of(veil_, veil_time))});
    }
    const std::size_t first_sliding = list.size();
    ui::draw_widgets(list, widgets(), layers_.back().navigator.highlight(context_.device));
    const float unsettled = share_of(slide_, slide_time);
    shift(std::span(list).subspan(first_sliding),
          {0, rounded(unsettled * unsettled * unsettled * slide_share_of_height * real(window.height))});
    if (running(curtain_))
        list.emplace_back(ui::Fill{window, faded(ui::theme::shadow, share_of(curtain_, curtain_time))});
}

}
