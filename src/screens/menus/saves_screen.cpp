#include "../common/game_labels.hpp"
#include "../common/menu_screen.hpp"
#include "voxel_tanks/ui/list.hpp"

namespace vt::screens {
namespace {

constexpr int saves_panel_width = 520;
constexpr int bin_width = 64;

class SavesScreen final : public MenuScreen {
public:
    explicit SavesScreen(Context& context) : MenuScreen(context) { store().refresh(); }

    std::string_view name() const override { return "saves"; }

    std::optional<ui::Action> first_focus() const override {
        if (saves().empty()) return Back{};
        return ResumeSave{
            saves()[std::min<std::size_t>(scroll_.first_item(), saves().size() - 1)].metadata.game};
    }

    Transition activate(ui::Action action) override {
        const auto confirmed = std::exchange(to_confirm_, std::nullopt);
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](ResumeSave save) { return resume_game(context(), save.game, *this); },
            [&](DiscardSave save) {
                if (confirmed == save.game)
                    store().remove(save.game);
                else
                    to_confirm_ = save.game;
            });
    }

private:
    using Actions = ActionSet<Back, ResumeSave, DiscardSave>;

    profile::SaveStore& store() const { return services().profile.saves(); }
    const std::vector<replay::Summary>& saves() const { return store().list(); }

    Element layout() const override {
        store().read_ahead_of(scroll_.first_item());
        const Element list =
            store().count() == 0
                ? centred(text("saves.empty"), TextSize::body).padded(Gap::huge)
                : ui::scrolling_list(
                      scroll_,
                      {.items = static_cast<int>(store().count()), .visible_rows = upright() ? 8 : 5},
                      Gap::medium, [this](int index) {
                          return index < std::ssize(saves()) ? save_row(saves()[index]) : well({});
                      });
        const Element all = page(text("title.saves"), panel(list.padded(Gap::medium, Gap::large)),
                                 row(Gap::none, {back_button().width(wide_back_width), spacer()}));
        return upright() ? all : all.width(saves_panel_width);
    }

    Element save_row(const replay::Summary& save) const {
        const replay::GameId id = save.metadata.game;
        const std::string caption =
            text("saves.caption", {{"difficulty", text("difficulty", name_of(save.leaderboard.difficulty))},
                                   {"score", save.claim.score},
                                   {"date", save.metadata.date}});
        return row(Gap::large,
                   {Actions::button(ResumeSave{id}, {.text = progress_text(services().texts, save),
                                                     .caption = caption,
                                                     .face = colour_of(save.leaderboard.mode)}),
                    Actions::button(DiscardSave{id}, to_confirm_ == id ? ButtonLook{.text = text("card.sure"),
                                                                                    .face = theme::danger}
                                                                       : ButtonLook{.symbol = Symbol::bin})
                        .width(bin_width)});
    }

    mutable ui::ScrollPosition scroll_;
    std::optional<replay::GameId> to_confirm_;
};

}

ScreenPointer saves_screen(Context& context) {
    return std::make_unique<SavesScreen>(context);
}

}
