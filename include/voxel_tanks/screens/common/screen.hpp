#pragma once

#include <memory>
#include <optional>

#include "voxel_tanks/game/control_texts.hpp"
#include "voxel_tanks/screens/common/button_actions.hpp"
#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/ui/action_set.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

class Screen;
using ScreenPointer = std::unique_ptr<Screen>;

struct Transition {
    enum class Kind : std::uint8_t {
        stay,
        open,
        swap,
        swap_all_panels,
        close,
        close_with_fade,
        change_scene,
        start_over,
        quit
    };

    Kind kind = Kind::stay;
    ScreenPointer screen;
};

template <class... Actions>
using ActionSet = ui::ActionSet<Transition, Actions...>;

enum class Motion : std::uint8_t { still, own, with_scenery };

class Screen {
public:
    explicit Screen(Context& context) : context_(context) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    virtual std::string_view name() const = 0;
    virtual ui::Widgets widgets() const = 0;
    virtual std::optional<ui::Action> first_focus() const = 0;
    virtual Transition activate(ui::Action action) = 0;

    virtual Transition back() { return {Transition::Kind::close}; }
    virtual std::optional<Transition> intercept(const ui::Input&) { return std::nullopt; }
    virtual std::optional<ui::Action> action_of_arrow(ui::Action, Direction) const { return std::nullopt; }
    virtual Transition tick() { return {}; }
    virtual Motion motion() const { return Motion::still; }
    virtual bool may_idle() const { return !is_game(); }
    virtual Ticks ignores_input_for() const { return Ticks::zero(); }
    virtual std::string text_to_copy() const { return {}; }
    virtual std::string name_of_copied_text() const { return text_to_copy(); }
    virtual std::optional<Rect> text_field() const { return std::nullopt; }
    virtual void on_return() {}
    virtual void leave() {}

    virtual bool has_scenery() const { return is_game(); }
    virtual void move_scenery() {}
    virtual void draw_scenery(ui::DrawList&, [[maybe_unused]] float between_ticks) {}
    virtual bool is_game() const { return false; }
    virtual bool is_title() const { return false; }
    virtual bool is_replay() const { return false; }
    virtual void adjust_mix(sound::MixState&) const {}

protected:
    Context& context() const { return context_; }
    game::Services& services() const { return context_.services; }
    const profile::Settings& settings() const { return services().settings(); }
    const ui::InputState& input() const { return context_.input; }
    game::Outputs& outputs() const { return context_.outputs; }
    game::GameOptions& next_game() const { return context_.next_game; }
    game::ControlTexts control_texts() const { return {services(), input().device}; }

    template <class... Details>
    std::string text(std::string_view key, const Details&... details) const {
        return services().texts(key, details...);
    }
    std::string text(std::string_view key, std::initializer_list<ui::Placeholder> placeholders) const {
        return services().texts(key, placeholders);
    }

private:
    Context& context_;
};

ScreenPointer title_screen(Context& context);
ScreenPointer game_screen(Context& context, Mode mode, const game::GameOptions& options);
ScreenPointer replay_screen(Context& context, replay::AnyRecording recording);

inline ScreenPointer game_screen(Context& context, Mode mode) {
    return game_screen(context, mode, context.next_game);
}

}
