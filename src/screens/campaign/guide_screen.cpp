#include "../common/menu_screen.hpp"
#include "../common/screen_factories.hpp"
#include "../expedition/build_panels.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/game/battle/introductions.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"

namespace vt::screens {
namespace {

constexpr int entries_on_a_page = 6;
constexpr int guide_portrait_side = 68;
constexpr int page_stepper_width = 180;

class GuideScreen final : public MenuScreen {
public:
    GuideScreen(Context& context, const battle::Build& upgrades)
        : MenuScreen(context), entries_(upgrades.begin(), upgrades.end()) {
        std::ranges::copy(game::entries_met(settings()), std::back_inserter(entries_));
    }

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
    using Entry = std::variant<battle::HeldUpgrade, game::GuideEntry>;

    int pages() const {
        return (static_cast<int>(entries_.size()) + entries_on_a_page - 1) / entries_on_a_page;
    }

    Element layout() const override {
        const Elements cards = times(entries_on_a_page, [this](int place) {
            const int index = page_ * entries_on_a_page + place;
            if (index >= std::ssize(entries_)) return spacer().grow();
            return std::visit([this](auto entry) { return card_of(entry); }, entries_[index]).grow();
        });
        const Element page_number = centred(text("entry.count", {{"typed", page_ + 1}, {"most", pages()}}),
                                            TextSize::body, theme::text);
        const Element turner = Actions::stepper(StepPage{-1}, StepPage{1}, panel(page_number),
                                                {.down = Symbol::left, .up = Symbol::right});
        return page(text("guide.button"), grid(upright() ? 1 : 2, Gap::medium, cards),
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
        return card(pose, game::title_of(services().texts, entry),
                    game::description_of(services().texts, entry));
    }

    Element card_of(battle::HeldUpgrade upgrade) const {
        return card(scene::upgrade_pose(services().sprites.library(), upgrade.kind),
                    upgrade_name(services().texts, upgrade), upgrade_line(services().texts, upgrade));
    }

    Element card(const scene::StyledModel& pose, const std::string& title,
                 const std::string& description) const {
        const Element words = column(Gap::none, {label(title, {TextSize::large, theme::text}),
                                                 label(description, {TextSize::body}).grow()});
        return panel(
            row(Gap::large, {picture(services().sprites.portrait(pose)).square(guide_portrait_side), words})
                .padded(Gap::large, Gap::small));
    }

    std::vector<Entry> entries_;
    int page_ = 0;
};

}

ScreenPointer guide_screen(Context& context, const battle::Build& upgrades) {
    return std::make_unique<GuideScreen>(context, upgrades);
}

}
