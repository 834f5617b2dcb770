#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"

namespace vt::screens {
namespace {

constexpr int saves_per_page = 5;

class SavesScreen final : public Screen {
public:
    using Screen::Screen;

    std::string_view name() const override { return "saves"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{saves().empty() ? "back" : "resume"};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const Rect panel = form.centred(form.upright() ? 130 : 52, form.upright() ? 384 : 520, 316);
        add_heading(form, panel.y - 42, text("title.saves"));
        form.panel(panel);
        if (saves().empty())
            form.label(panel.inset(30), text("saves.empty"),
                       {TextSize::body, theme::dim_text, Align::centre});
        for (int row = 0; row < saves_per_page && !saves().empty(); ++row) {
            const Rect line = line_in(panel, 10 + row * 61, 52);
            if (index_at(row) < std::ssize(saves()))
                add_save(form, line, row);
            else
                form.well(line);
        }
        const Rect footer{panel.x, panel.bottom() + 12, panel.width, 48};
        add_back_button(form, context(), {footer.x, footer.y, 160, footer.height});
        if (pages() > 1)
            add_chooser(form, {footer.right() - 180, footer.y, 180, footer.height}, "page",
                        text("saves.page", {{"page", page() + 1}, {"pages", pages()}}));
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        const auto doomed = std::exchange(doomed_, std::nullopt);
        if (id.name == "back") return back();
        if (id.name == "page") {
            page_ = (page() + pages() + id.index) % pages();
            return {};
        }
        const replay::GameId game = saves()[index_at(id.index)].metadata.game;
        if (id.name == "resume") return resume_game(context(), game);
        if (doomed == game)
            context().profile.saves().discard(game);
        else
            doomed_ = game;
        return {};
    }

private:
    const std::vector<replay::Summary>& saves() const { return context().profile.saves().list(); }
    int pages() const {
        return std::max(1, (static_cast<int>(saves().size()) + saves_per_page - 1) / saves_per_page);
    }
    int page() const { return std::min(page_, pages() - 1); }
    int index_at(int row) const { return page() * saves_per_page + row; }

    void add_save(Form& form, Rect line, int row) const {
        const replay::Summary& save = saves()[index_at(row)];
        const bool doomed = doomed_ == save.metadata.game;
        const Rect bin{line.right() - 64, line.y, 64, line.height};
        form.button(
            {line.x, line.y, line.width - bin.width - 16, line.height},
            {.id = {"resume", row},
             .text = progress_text(context(), save),
             .caption = text("saves.caption",
                             {{"difficulty", text("difficulty", name_of(save.leaderboard.difficulty))},
                              {"score", save.claim.score},
                              {"date", save.metadata.date}}),
             .face = colour_of(save.leaderboard.mode)});
        form.button(
            bin, doomed ? ui::Button{.id = {"discard", row}, .text = text("card.sure"), .face = theme::danger}
                        : ui::Button{.id = {"discard", row}, .symbol = Symbol::bin});
    }

    int page_ = 0;
    std::optional<replay::GameId> doomed_;
};

}

ScreenPointer saves_screen(Context& context) {
    return std::make_unique<SavesScreen>(context);
}

}
