#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"
#include "attract_mode.hpp"
#include "voxel_tanks/screens/maps/maps.hpp"

namespace vt::screens {
namespace {

constexpr Colour resume_colour = rgb(0xa6e85a);
constexpr int logo_pixels_per_voxel = 6;
constexpr float logo_units_per_voxel = 5.9F;
constexpr auto menu = std::to_array<std::pair<std::string_view, Symbol>>({{"crew", Symbol::people},
                                                                          {"setup", Symbol::tank},
                                                                          {"maps", Symbol::map},
                                                                          {"scores", Symbol::star},
                                                                          {"settings", Symbol::sliders},
                                                                          {"quit", Symbol::power}});

struct TitlePlaces {
    Rect resume;
    std::array<Rect, 2> games;
    std::array<Rect, menu.size()> menu_buttons;
};

TitlePlaces wide_title() {
    const Rect line{12, 378, 616 - button_height - 12, button_height};
    return {{12, 240, 616, 50},
            {Rect{12, 302, 226, 62}, Rect{250, 302, 226, 62}},
            {Rect{488, 302, 140, 62}, ui::column_of(line, 0, 4, 12), ui::column_of(line, 1, 4, 12),
             ui::column_of(line, 2, 4, 12), ui::column_of(line, 3, 4, 12),
             Rect{line.right() + 12, line.y, button_height, button_height}}};
}

TitlePlaces upright_title() {
    TitlePlaces places{{30, 262, 340, 52}, {Rect{30, 326, 340, 60}, Rect{30, 398, 340, 60}}};
    for (int index = 0; index < std::ssize(menu); ++index)
        places.menu_buttons[index] =
            ui::column_of({30, 470 + index / 2 * 55, 340, button_height}, index % 2, 2, 12);
    return places;
}

std::string shortened(Seed seed) {
    constexpr std::size_t digits_shown = 9;
    const std::string digits = std::to_string(seed);
    return digits.size() <= digits_shown ? digits : digits.substr(0, digits_shown - 1) + "…";
}

Picture logo_word(const Context& context, std::string_view model) {
    return voxel::bake(context.sprites.library().model(model),
                       {.pixels_per_voxel = logo_pixels_per_voxel, .outline = 2, .casts_shadow = true})
        .picture;
}

replay::LeaderboardKey first_leaderboard_with_scores(const Context& context) {
    for (const Mode mode : every<Mode>())
        if (context.profile.scores().best_of(context.leaderboard(mode)) > 0) return context.leaderboard(mode);
    const auto& rows = context.profile.scores().rows();
    return rows.empty() ? context.leaderboard(Mode::battle) : rows.front().leaderboard;
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context)
        : Screen(context),
          logo_{logo_word(context, "logo/voxel"), logo_word(context, "logo/tanks")},
          attract_mode_(std::make_unique<AttractMode>(context, 1)) {}

    std::string_view name() const override { return "title"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{saves().empty() ? "play" : "continue"};
    }
    Transition back() override { return {}; }
    Motion motion() const override { return Motion::with_scenery; }
    bool is_title() const override { return true; }
    bool has_scenery() const override { return true; }
    void draw_scenery(ui::DrawList& list, float between_ticks) override {
        attract_mode_->draw(list, between_ticks);
    }

    void move_scenery() override {
        attract_mode_->tick();
        if (attract_mode_->is_finished())
            attract_mode_ = std::make_unique<AttractMode>(context(), attract_mode_->round() + 1);
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        add_logo(form);
        const TitlePlaces places = form.upright() ? upright_title() : wide_title();
        if (!saves().empty()) add_continue(form, places.resume);
        for (const Mode mode : every<Mode>())
            form.button(places.games[index_of(mode)],
                        {.id = {"play", static_cast<int>(mode)},
                         .text = text("title", name_of(mode)),
                         .caption = game_caption(mode),
                         .face = colour_of(mode)},
                        TextSize::large);
        for (std::size_t index = 0; const auto& [id, symbol] : menu) {
            const Rect box = places.menu_buttons[index++];
            form.button(
                box, {.id = {id}, .text = box.width > box.height ? text("title", id) : "", .symbol = symbol});
        }
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        using enum Transition::Kind;
        if (id.name == "play") return {start_over, game_screen(context(), every<Mode>()[id.index])};
        if (id.name == "continue") return resume_game(context(), saves().front().metadata.game);
        if (id.name == "saves") return {open, saves_screen(context())};
        if (id.name == "crew") return {open, two_player_screen(context(), true)};
        if (id.name == "maps") return {open, maps_screen(context())};
        if (id.name == "setup") return {open, setup_screen(context(), context().launch.players)};
        if (id.name == "scores")
            return {open, scores_screen(context(), first_leaderboard_with_scores(context()))};
        if (id.name == "settings") return {open, settings_screen(context())};
        return {quit};
    }

private:
    const std::vector<replay::Summary>& saves() const { return context().profile.saves().list(); }

    std::string game_caption(Mode mode) const {
        const game::GameOptions& launch = context().launch;
        const std::string difficulty = text("difficulty", name_of(context().difficulty()));
        if (mode == Mode::battle && launch.map) return text("title.own_map", {{"difficulty", difficulty}});
        if (launch.seed)
            return text("title.own_seed", {{"difficulty", difficulty}, {"seed", shortened(*launch.seed)}});
        return setup_summary(context(), context().leaderboard(mode));
    }

    void add_continue(Form& form, Rect row) const {
        const int list_width = form.upright() ? 64 : 140;
        form.button({row.x, row.y, row.width - list_width - 12, row.height},
                    {.id = {"continue"},
                     .text = text("title.continue"),
                     .caption = progress_text(context(), saves().front()),
                     .face = resume_colour},
                    TextSize::large);
        form.button(
            {row.right() - list_width, row.y, list_width, row.height},
            {.id = {"saves"}, .text = form.upright() ? "" : text("title.all_saves"), .symbol = Symbol::disk});
    }

    void add_logo(Form& form) const {
        const auto places = form.upright() ? std::array{form.centred(40, 340, 94), form.centred(134, 340, 94)}
                                           : std::array{Rect{14, 30, 300, 84}, Rect{326, 30, 300, 84}};
        const float units_per_voxel = logo_units_per_voxel * real(places[0].width) / 300;
        for (std::size_t word = 0; word < logo_.size(); ++word)
            form.picture(places[word], logo_[word], {logo_[word]->width() / 2, logo_[word]->height() / 2},
                         logo_pixels_per_voxel / units_per_voxel);
    }

    std::array<Picture, 2> logo_;
    std::unique_ptr<AttractMode> attract_mode_;
};

}

ScreenPointer title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}
