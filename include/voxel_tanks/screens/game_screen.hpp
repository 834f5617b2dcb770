#pragma once

#include "voxel_tanks/screens/screen.hpp"

namespace vt::screens {

struct Message {
    std::string text;
    Colour colour;
};

struct Standing {
    Score score = 0;
    int stage = 1;
    Seed seed = 0;
    bool practice = false;
};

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
    storage::ScoreRow row;
    Ending ending = Ending::finished;
    std::array<Tally, 2> tallies;
    Score best_before = 0;
    bool practice = false;
};

class GameScreen : public Screen {
public:
    GameScreen(Context& context, const storage::Table& table);

    std::optional<ui::WidgetId> first_focus() const final { return std::nullopt; }
    Motion motion() const final { return Motion::with_scenery; }
    bool is_game() const final { return true; }
    void leave() final { enter_score(); }

protected:
    virtual Standing standing() const = 0;
    virtual Debrief debrief() const = 0;
    virtual bool is_decided() const = 0;
    virtual void let_go() = 0;

    Transition pause();
    Transition results_after(Ticks lingering);
    Debrief debrief_with(Ending ending, std::array<Tally, 2> tallies) const;
    Score best_before() const { return best_before_; }

private:
    storage::ScoreRow score_row() const;
    void enter_score();

    storage::GameId game_;
    storage::Table table_;
    Score best_before_;
    Score entered_score_ = 0;
    Ticks decided_for_{};
};

}
