#pragma once

#include "../common/menu_screen.hpp"

namespace vt::screens {

class SetupBase : public MenuScreen {
public:
    SetupBase(Context& context, Mode mode) : MenuScreen(context), mode_(mode) {}

    std::string_view name() const final { return "setup"; }
    std::optional<ui::Action> first_focus() const final { return Play{mode_}; }
    std::string text_to_copy() const final;

protected:
    virtual game::GameOptions options() const { return next_game(); }
    virtual Element showpiece() const = 0;
    virtual Elements choices() const = 0;

    Mode mode() const { return mode_; }
    Difficulty difficulty() const { return options().difficulty_by(settings(), mode_); }
    Transition start() const;
    Transition ask_for_seed() const;
    Element difficulty_choice(std::string remark) const;
    Element seed_choice() const;
    Element captioned(std::string_view caption, const Element& control, std::string remark = {}) const;

private:
    using SharedActions = ActionSet<Play, EnterSeed, ChooseDifficulty>;

    Element layout() const final;
    Element showcase() const;

    Mode mode_;
};

ScreenPointer battle_setup_screen(Context& context, int players);
ScreenPointer expedition_setup_screen(Context& context, int players);
ScreenPointer defense_setup_screen(Context& context, Mode mode);

}
