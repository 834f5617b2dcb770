#pragma once

#include "voxel_tanks/game/resume_count.hpp"
#include "voxel_tanks/profile/games/autosaver.hpp"
#include "voxel_tanks/screens/common/results.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

class GameScreen : public Screen {
public:
    GameScreen(Context& context, game::GameOptions options);
    GameScreen(Context& context, const replay::AnySave& resumed);

    std::optional<ui::Action> first_focus() const final { return std::nullopt; }
    Motion motion() const final { return Motion::with_scenery; }
    bool is_game() const final { return true; }
    std::optional<Transition> intercept(const ui::Input& input) final;
    Transition tick() final;
    void on_return() final;
    void draw_scenery(ui::DrawList& list, float between_ticks) final;
    void leave() final { save_and_rank(); }

    virtual replay::Summary summary() const = 0;
    virtual Results results() const = 0;
    virtual void next_level() {}
    virtual battle::Build upgrades_held() const { return {}; }
    virtual std::optional<int> seat_without_gamepad() const { return std::nullopt; }

    const game::GameOptions& options() const { return options_; }
    bool can_be_saved() const { return !options_.autoplay && !options_.playtest; }
    Score best_before() const { return best_before_; }
    replay::AnyRecording recording() { return recording_in(save_with_metadata()); }
    virtual ScreenPointer rematch() const {
        return game_screen(context(), summary().leaderboard.mode, options_);
    }
    void end();

protected:
    virtual replay::Metadata& metadata() = 0;
    virtual replay::AnySave save() const = 0;
    virtual Transition handle(const ui::Input& input) = 0;
    virtual void play() = 0;
    virtual void stand_still() {}
    virtual scene::Camera camera() const = 0;
    virtual Tile place_for_count() const { return game::middle_of_field; }
    virtual void draw_field(ui::DrawList& list, float between_ticks) = 0;
    virtual bool is_live() const = 0;
    virtual bool is_decided() const = 0;
    virtual Ticks results_delay() const = 0;
    virtual void release_all() = 0;
    virtual ScreenPointer outcome_screen();
    virtual ScreenPointer choice_screen() { return nullptr; }

    void begin();
    Transition pause();
    void save_progress();

private:
    replay::AnySave save_with_metadata();
    bool is_worth_saving() const;
    void save_and_rank();
    void save_outcome();

    game::GameOptions options_;
    profile::Autosaver autosaver_;
    game::ResumeCount resume_count_;
    Score best_before_ = 0;
    Ticks decided_for_{};
    bool opens_paused_ = false;
    bool told_of_edit_ = false;
    bool ended_ = false;
};

}
