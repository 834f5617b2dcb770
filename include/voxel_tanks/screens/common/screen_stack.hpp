#pragma once

#include <vector>

#include "voxel_tanks/screens/common/screen.hpp"
#include "voxel_tanks/screens/common/toast.hpp"
#include "voxel_tanks/ui/input/input_guard.hpp"
#include "voxel_tanks/ui/input/key_repeat.hpp"
#include "voxel_tanks/ui/navigator.hpp"
#include "voxel_tanks/ui/scroller.hpp"

namespace vt::screens {

class ScreenStack {
public:
    ScreenStack(Context& context, ScreenPointer first);

    void handle(const ui::Input& input);
    void let_scenery_settle();
    void tick();
    void draw(ui::DrawList& list, float between_ticks);
    void quit();

    bool is_running() const { return !layers_.empty(); }
    bool is_moving() const;
    bool is_guarded() const { return guard_.is_raised(); }
    bool has_deferred_transitions() const { return !context_.deferred->empty(); }
    sound::MixState mix() const;

    const Screen& top() const { return *layers_.back().screen; }
    const Screen& root() const { return *layers_[scenery_layer()].screen; }
    std::optional<ui::Action> focus() const { return layers_.back().navigator.focus(); }
    ui::Widgets widgets() const;

private:
    struct Layer {
        ScreenPointer screen;
        ui::Navigator navigator;
        ui::Scroller scroller;

        void release_all() {
            navigator.release_all();
            scroller.release_all();
        }
    };

    Transition respond_to(const ui::KeyPressed& key);
    Transition respond_to(const ui::Pointer& pointer);
    Transition respond_to(const ui::Response& response);
    void copy_text();
    void guard_top_screen(bool interrupts_game, bool is_new);
    void recover_focus();
    void note_device(const ui::Input& input);
    void route(const ui::Input& input);
    void open_dropped(const ui::FileDropped& file);
    void apply(Transition transition);
    void close_screens_for(Transition::Kind kind);
    void start_motion_for(Transition::Kind kind);
    void push(ScreenPointer screen);
    void pop();
    std::size_t scenery_layer() const;

    bool is_idle() const;
    bool is_animated() const;

    Context& context_;
    std::vector<Layer> layers_;
    Ticks slide_{};
    Ticks fade_{};
    Ticks dimming_{};
    Ticks untouched_{};
    Ticks settling_{};
    Toast toast_;
    ui::InputGuard guard_;
    ui::GamepadRepeat gamepad_repeat_;
};

}
