#include "../common/game_labels.hpp"
#include "../common/menu_screen.hpp"
#include "attract_mode.hpp"

namespace vt::screens {
namespace {

constexpr Colour resume_colour = rgb(0xa6e85a);
constexpr int logo_pixels_per_voxel = 6;
constexpr int logo_height = 88;
constexpr int mode_button_height = 60;
constexpr int side_button_width = 140;

std::string shortened(Seed seed) {
    constexpr std::size_t digits_shown = 9;
    const std::string digits = std::to_string(seed);
    return digits.size() <= digits_shown ? digits : digits.substr(0, digits_shown - 1) + "…";
}

Picture logo_word(const voxel::Library& library, std::string_view model) {
    return voxel::bake(library.model(model),
                       {.pixels_per_voxel = logo_pixels_per_voxel, .outline = 2, .casts_shadow = true})
        .picture;
}

class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Context& context)
        : MenuScreen(context),
          logo_{logo_word(services().sprites.library(), "logo/voxel"),
                logo_word(services().sprites.library(), "logo/tanks")},
          attract_mode_(std::make_unique<AttractMode>(services(), 1)) {
        next_game().from_menus = true;
    }

    std::string_view name() const override { return "title"; }
    std::optional<ui::Action> first_focus() const override {
        return saves().empty() ? ui::Action(Play{Mode::battle}) : Continue{};
    }
    Transition back() override { return {}; }
    Motion motion() const override { return Motion::with_scenery; }
    bool is_title() const override { return true; }
    bool has_scenery() const override { return true; }

    void draw_scenery(ui::DrawList& list, float between_ticks) override {
        attract_mode_->draw(list, input().viewport.whole(), between_ticks);
    }

    void move_scenery() override {
        attract_mode_->tick();
        if (attract_mode_->is_finished())
            attract_mode_ = std::make_unique<AttractMode>(services(), attract_mode_->round() + 1);
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action,
            [&](Play play) {
                return Transition{Transition::Kind::start_over, game_screen(context(), play.mode)};
            },
            [&](Continue) { return resume_game(context(), saves().front().metadata.game, *this); },
            [&](OpenSaves) { return open_screen(saves_screen(context())); },
            [&](OpenTwoPlayers) { return open_screen(two_player_screen(context(), true)); },
            [&](OpenSetup) { return open_screen(setup_screen(context(), next_game().players)); },
            [&](OpenMaps) { return open_screen(maps_screen(context())); },
            [&](OpenScores) {
                return open_screen(scores_screen(context(), first_leaderboard_with_scores()));
            },
            [&](OpenSettings) { return open_screen(settings_screen(context())); },
            [](Quit) { return Transition{Transition::Kind::quit}; });
    }

private:
    using Actions = ActionSet<Play, Continue, OpenSaves, OpenTwoPlayers, OpenSetup, OpenMaps, OpenScores,
                              OpenSettings, Quit>;

    Element layout() const override {
        const Elements modes = each(every<Mode>(), [this](Mode mode) { return mode_button(mode); });
        const Element two_players = menu_button(OpenTwoPlayers{}, "title.two_players", Symbol::people);
        const Elements pages{menu_button(OpenSetup{}, "title.setup", Symbol::tank),
                             menu_button(OpenMaps{}, "title.maps", Symbol::map),
                             menu_button(OpenScores{}, "title.scores", Symbol::star),
                             menu_button(OpenSettings{}, "title.settings", Symbol::sliders)};
        if (upright())
            return column(Gap::large, {logo(), spacer(), continue_row(), column(Gap::large, modes),
                                       grid(2, Gap::large,
                                            joined(joined({two_players}, pages),
                                                   {menu_button(Quit{}, "title.quit", Symbol::power)}))})
                .padded(Gap::huge);
        return column(Gap::large,
                      {logo().padded(Gap::none, Gap::medium), spacer(), continue_row(),
                       row(Gap::large, joined(modes, {two_players.width(side_button_width)})),
                       row(Gap::large,
                           joined(pages,
                                  {Actions::button(Quit{}, {.symbol = Symbol::power}).width(button_side)}))})
            .padded(Gap::large, Gap::huge);
    }

    Element logo() const {
        const float pixels_per_unit = upright() ? 0.9F : 1.02F;
        return side_by_side_or_stacked(Gap::small, each(logo_, [&](const Picture& word) {
                                           return picture(word, {word->width() / 2, word->height() / 2},
                                                          pixels_per_unit)
                                               .height(logo_height);
                                       }));
    }

    Element menu_button(auto action, std::string_view key, Symbol symbol) const {
        return Actions::button(action, {.text = text(key), .symbol = symbol});
    }

    Element mode_button(Mode mode) const {
        return Actions::button(Play{mode}, {.text = text("title", name_of(mode)),
                                            .caption = mode_caption(mode),
                                            .face = colour_of(mode),
                                            .size = TextSize::large})
            .height(mode_button_height);
    }

    Element continue_row() const {
        if (saves().empty()) return {};
        return row(Gap::large,
                   {Actions::button(Continue{}, {.text = text("title.continue"),
                                                 .caption = progress_text(services().texts, saves().front()),
                                                 .face = resume_colour,
                                                 .size = TextSize::large}),
                    Actions::button(OpenSaves{}, {.text = upright() ? "" : text("title.all_saves"),
                                                  .symbol = Symbol::disk})
                        .width(upright() ? mode_button_height : side_button_width)})
            .height(tall_button_height);
    }

    std::string mode_caption(Mode mode) const {
        const std::string difficulty =
            text("difficulty", name_of(next_game().difficulty_by(settings(), mode)));
        if (mode == Mode::battle && next_game().map)
            return text("title.own_map", {{"difficulty", difficulty}});
        if (const auto seed = next_game().seed)
            return text("title.own_seed", {{"difficulty", difficulty}, {"seed", shortened(*seed)}});
        return setup_summary(services().texts, next_game().leaderboard(mode, settings()));
    }

    replay::LeaderboardKey first_leaderboard_with_scores() const {
        const replay::HighScores& scores = services().profile.scores();
        for (const Mode mode : every<Mode>())
            if (const auto usual = next_game().leaderboard(mode, settings()); scores.best_of(usual) > 0)
                return usual;
        return scores.rows().empty() ? next_game().leaderboard(Mode::battle, settings())
                                     : scores.rows().front().leaderboard;
    }

    const std::vector<replay::Summary>& saves() const { return services().profile.saves().list(); }

    std::array<Picture, 2> logo_;
    std::unique_ptr<AttractMode> attract_mode_;
};

}

ScreenPointer title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}
