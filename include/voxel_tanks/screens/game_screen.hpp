#pragma once

#include <array>

#include "voxel_tanks/screens/screen.hpp"
#include "voxel_tanks/storage/game_keeper.hpp"

namespace vt::screens {

enum class Ending : std::uint8_t { won, lost, finished };
constexpr auto names_of(Ending) {
    return name_list("won", "lost", "finished");
}

struct Tally {
    ui::Symbol symbol{};
    std::string_view phrase;
    std::int64_t count = 0;
    std::string detail;
    Score points = 0;
};

struct Debrief {
    Ending ending = Ending::finished;
    std::array<Tally, 2> tallies;
};

class GameScreen : public Screen {
public:
    GameScreen(Context& context, Launch launch);
    GameScreen(Context& context, const replay::AnySave& resumed);

    std::optional<ui::WidgetId> first_focus() const final { return std::nullopt; }
    Motion motion() const final { return Motion::with_scenery; }
    bool is_game() const final { return true; }
    std::optional<Transition> intercept(const ui::Input& input) final;
    Transition tick() final;
    void leave() final { keep_standing(); }

    virtual replay::Summary summary() const = 0;
    virtual Debrief debrief() const = 0;

    const Launch& launch() const { return launch_; }
    bool can_be_saved() const { return !launch_.autoplay && !launch_.playtest; }
    Score best_before() const { return best_before_; }
    replay::AnyRecording recording() { return recording_in(signed_save()); }
    ScreenPointer rematch() const { return game_screen(context(), summary().table.mode, launch_); }
    void end();

protected:
    virtual replay::Signature& signature() = 0;
    virtual replay::AnySave save() const = 0;
    virtual Transition handle(const ui::Input& input) = 0;
    virtual void play() = 0;
    virtual bool is_decided() const = 0;
    virtual Ticks lingering_time() const = 0;
    virtual void let_go() = 0;

    void begin();
    Transition pause();
    void keep_progress();

private:
    replay::AnySave signed_save();
    void keep_standing();
    void keep_decision();

    Launch launch_;
    storage::GameKeeper keeper_;
    Score best_before_ = 0;
    Ticks decided_for_{};
    bool opens_paused_ = false;
    bool told_of_edit_ = false;
    bool ended_ = false;
};

}
