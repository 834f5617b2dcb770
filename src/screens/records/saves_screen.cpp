#include "../common/menu_screen.hpp"
#include "../widgets/game_labels.hpp"
#include "save_pictures.hpp"
#include "voxel_tanks/ui/list.hpp"

namespace vt::screens {
namespace {

constexpr int saves_panel_width = 520;
constexpr int save_score_width = 56;
constexpr int bin_width = 52;
constexpr int save_picture_side = 52;
constexpr int wide_saves_shown = 4;
constexpr int upright_saves_shown = 7;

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
                : ui::scrolling_list(scroll_,
                                     {.items = static_cast<int>(store().count()),
                                      .visible_rows = upright() ? upright_saves_shown : wide_saves_shown},
                                     Gap::medium, [this](int index) {
                                         return index < std::ssize(saves()) ? save_row(saves()[index])
                                                                            : well({});
                                     });
        const Element all = page(text("title.saves"), panel(list.padded(Gap::large)), footer());
        return upright() ? all : all.width(saves_panel_width);
    }

    Element save_row(const replay::Summary& save) const {
        const replay::GameId id = save.metadata.game;
        const Element progress = label(progress_text(services().texts, save.leaderboard, save.claim.stage),
                                       {TextSize::body, theme::text});
        const Element score =
            label(with_commas(save.claim.score), {TextSize::body, theme::text, Align::right});
        const std::string details =
            text("saves.details", {{"difficulty", text("difficulty", name_of(save.leaderboard.difficulty))},
                                   {"date", save.metadata.date},
                                   {"time", pictures_.time_of_day(id)},
                                   {"played", clock_text(save.claim.ticks)}});
        const Element words =
            column(Gap::none, {row(Gap::small, {progress, score.width(save_score_width)}), label(details)});
        const Element content = row(Gap::medium, {pictures_.picture_of(id).square(save_picture_side), words})
                                    .padded(Gap::medium, Gap::none);
        return row(Gap::medium,
                   {layers({Actions::button(ResumeSave{id}, {}), above_the_lip(content)}),
                    Actions::button(DiscardSave{id}, to_confirm_ == id ? ButtonLook{.text = text("card.sure"),
                                                                                    .face = theme::danger}
                                                                       : ButtonLook{.symbol = Symbol::bin})
                        .width(bin_width)});
    }

    mutable ui::ScrollPosition scroll_;
    mutable SavePictures pictures_{store()};
    std::optional<replay::GameId> to_confirm_;
};

}

ScreenPointer saves_screen(Context& context) {
    return std::make_unique<SavesScreen>(context);
}

}
