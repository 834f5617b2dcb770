#include "backdrop.hpp"
#include "menus.hpp"
#include "parts.hpp"

namespace vt::screens {
namespace {

constexpr int logo_pixels_per_voxel = 6;
constexpr float logo_units_per_voxel = 5.9F;
constexpr auto menu = std::to_array<std::pair<std::string_view, Symbol>>({{"setup", Symbol::tank},
                                                                          {"scores", Symbol::star},
                                                                          {"settings", Symbol::sliders},
                                                                          {"quit", Symbol::power}});

Picture logo_word(const Context& context, std::string_view model) {
    return voxel::bake(context.sprites.library().model(model),
                       {.pixels_per_voxel = logo_pixels_per_voxel, .outline = 2, .casts_shadow = true})
        .picture;
}

storage::Table first_table_with_scores(const Context& context) {
    for (const Mode mode : every<Mode>())
        if (context.profile.scores().best_of(context.table(mode)) > 0) return context.table(mode);
    const auto& rows = context.profile.scores().rows();
    return rows.empty() ? context.table(Mode::battle) : rows.front().table;
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context)
        : Screen(context),
          logo_{logo_word(context, "logo/voxel"), logo_word(context, "logo/tanks")},
          backdrop_(std::make_unique<Backdrop>(context, 1)) {}

    std::string_view name() const override { return "title"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"play"}; }
    Transition back() override { return {}; }
    Motion motion() const override { return Motion::with_scenery; }
    void draw_scenery(ui::DrawList& list, float between_ticks) override {
        backdrop_->draw(list, between_ticks);
    }

    void move_scenery() override {
        backdrop_->tick();
        if (backdrop_->is_finished())
            backdrop_ = std::make_unique<Backdrop>(context(), backdrop_->round() + 1);
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        add_logo(form);
        const int height = form.canvas().design().height;
        const Rect games =
            form.upright() ? form.centred(height - 290, 340, 62) : form.centred(height - 138, 616, 62);
        Rect play;
        for (const Mode mode : every<Mode>()) {
            const int index = static_cast<int>(mode);
            play = form.upright() ? games.shifted({0, index * 74}) : ui::column_of(games, index, 2, 12);
            form.button(play,
                        {.id = {"play", index},
                         .text = text("title", name_of(mode)),
                         .caption = setup_summary(context(), context().table(mode)),
                         .face = colour_of(mode)},
                        TextSize::large);
        }
        const int columns = form.upright() ? 2 : 4;
        const Rect line = form.centred(play.bottom() + 14, form.upright() ? 340 : 616, button_height);
        for (int index = 0; const auto& [id, symbol] : menu) {
            form.button(ui::column_of(line, index % columns, columns, 12)
                            .shifted({0, index / columns * (button_height + 12)}),
                        {.id = {id}, .text = text("title", id), .symbol = symbol});
            ++index;
        }
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        using enum Transition::Kind;
        if (id.name == "play") return {start_over, game_screen(context(), every<Mode>()[id.index])};
        if (id.name == "setup") return {open, setup_screen(context())};
        if (id.name == "scores") return {open, scores_screen(context(), first_table_with_scores(context()))};
        if (id.name == "settings") return {open, settings_screen(context())};
        return {quit};
    }

private:
    void add_logo(Form& form) const {
        const auto places = form.upright() ? std::array{form.centred(50, 340, 94), form.centred(144, 340, 94)}
                                           : std::array{Rect{14, 30, 300, 84}, Rect{326, 30, 300, 84}};
        const float units_per_voxel = logo_units_per_voxel * real(places[0].width) / 300;
        for (std::size_t word = 0; word < logo_.size(); ++word)
            form.picture(places[word], logo_[word], {logo_[word]->width() / 2, logo_[word]->height() / 2},
                         logo_pixels_per_voxel / units_per_voxel);
    }

    std::array<Picture, 2> logo_;
    std::unique_ptr<Backdrop> backdrop_;
};

}

ScreenPointer title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}
