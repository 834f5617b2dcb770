#include "../common/menu_screen.hpp"
#include "../common/screen_factories.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/game/introductions.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {
namespace {

constexpr int entries_on_a_page = 6;
constexpr int guide_portrait_side = 68;
constexpr int page_stepper_width = 180;

class GuideScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string_view name() const override { return "guide"; }
    std::optional<ui::Action> first_focus() const override {
        return pages() > 1 ? ui::Action(StepPage{1}) : Back{};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](StepPage turn) { page_ = (page_ + turn.step + pages()) % pages(); });
    }

private:
    using Actions = ActionSet<Back, StepPage>;

    int pages() const {
        return (static_cast<int>(entries_.size()) + entries_on_a_page - 1) / entries_on_a_page;
    }

    Element layout() const override {
        const Elements cards = times(entries_on_a_page, [this](int place) {
            const int index = page_ * entries_on_a_page + place;
            return (index < std::ssize(entries_) ? card_of(entries_[index]) : spacer()).grow();
        });
        const Element page_number = centred(text("entry.count", {{"typed", page_ + 1}, {"most", pages()}}),
                                            TextSize::body, theme::text);
        const Element turner = Actions::stepper(StepPage{-1}, StepPage{1}, panel(page_number),
                                                {.down = Symbol::left, .up = Symbol::right});
        return page(text("guide.button"),
                    entries_.empty() ? invitation(Symbol::badge, text("guide.none"), text("guide.invitation"))
                                     : grid(upright() ? 1 : 2, Gap::medium, cards),
                    footer({only_if(pages() > 1, turner.width(page_stepper_width))}));
    }

    Element card_of(game::GuideEntry entry) const {
        scene::Sprites& sprites = services().sprites;
        const scene::StyledModel pose = std::visit(
            Overloaded{[&](battle::TankKind kind) { return scene::tank_pose(sprites.library(), kind, {}); },
                       [&](battle::ThingKind kind) {
                           return scene::thing_pose(sprites.library(), kind, settings().paint);
                       }},
            entry);
        const Element words = column(
            Gap::none, {label(game::title_of(services().texts, entry), {TextSize::large, theme::text}),
                        label(game::description_of(services().texts, entry), {TextSize::body}).grow()});
        return panel(row(Gap::large, {picture(sprites.portrait(pose)).square(guide_portrait_side), words})
                         .padded(Gap::large, Gap::small));
    }

    std::vector<game::GuideEntry> entries_ = game::entries_met(settings());
    int page_ = 0;
};

}

ScreenPointer guide_screen(Context& context) {
    return std::make_unique<GuideScreen>(context);
}

}
