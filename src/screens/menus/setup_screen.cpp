#include "../common/game_labels.hpp"
#include "../common/menu_screen.hpp"
#include "../common/tank_portrait.hpp"
#include "turntable.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/editor/thumbnail.hpp"

namespace vt::screens {
namespace {

constexpr int thumbnail_side = 36;
constexpr int roster_portrait_side = 36;
constexpr int showcase_width = 182;
constexpr int enemy_stepper_width = 160;
constexpr std::size_t digits_in_a_seed = 20;

Element captioned(const Element& caption, const Element& control) {
    return column(Gap::tiny, {caption.height(roomy_line), control});
}

class SetupScreen final : public MenuScreen {
public:
    SetupScreen(Context& context, int players)
        : MenuScreen(context),
          players_(players),
          turntable_(services().sprites.library(), input().viewport, settings().paint) {
        draw_thumbnail();
    }

    std::string_view name() const override { return "setup"; }
    std::optional<ui::Action> first_focus() const override { return Play{Mode::battle}; }
    Motion motion() const override { return Motion::own; }
    void on_return() override { draw_thumbnail(); }
    std::string text_to_copy() const override {
        return next_game().seed ? std::to_string(*next_game().seed) : "";
    }

    Transition tick() override {
        turntable_.turn(settings().paint);
        if (next_game().map != pictured_map_) draw_thumbnail();
        return {};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](Play play) { return start(play.mode); },
            [&](OpenMapChoice) { return open_screen(map_choice_screen(context())); },
            [&](EnterSeed) { return open_screen(seed_screen()); },
            [&](StepEnemies change) { choose(difficulty(), enemies() + change.step); },
            [&](ChooseDifficulty chosen) { choose(chosen.difficulty, chosen_enemies()); },
            [&](ChoosePaint chosen) {
                change_settings([&](profile::Settings& changed) { changed.paint = chosen.paint; });
            });
    }

private:
    using Actions =
        ActionSet<Back, Play, OpenMapChoice, EnterSeed, StepEnemies, ChooseDifficulty, ChoosePaint>;

    Difficulty difficulty() const { return options().difficulty_by(settings()); }
    int enemies() const { return options().enemies_by(settings()); }

    std::optional<int> chosen_enemies() const {
        const bool chosen = settings().enemies_chosen || next_game().enemies ||
                            enemies() != battle::rules_for(difficulty()).usual_enemies;
        return chosen ? std::optional{enemies()} : std::nullopt;
    }

    Transition start(Mode mode) const {
        game::GameOptions shown = options();
        shown.difficulty = difficulty();
        shown.enemies = enemies();
        return {Transition::Kind::start_over, game_screen(context(), mode, shown)};
    }

    game::GameOptions options() const {
        game::GameOptions chosen = next_game();
        chosen.players = players_;
        return chosen;
    }

    void choose(Difficulty chosen_difficulty, std::optional<int> count) const {
        next_game().difficulty.reset();
        next_game().enemies.reset();
        change_settings([&](profile::Settings& changed) {
            changed.difficulty = chosen_difficulty;
            changed.difficulty_chosen = true;
            changed.enemies = std::clamp(count.value_or(battle::rules_for(chosen_difficulty).usual_enemies),
                                         1, battle::most_enemies);
            changed.enemies_chosen = count.has_value();
        });
    }

    ScreenPointer seed_screen() const {
        std::optional<Seed>& seed = next_game().seed;
        return entry_screen(context(), {.heading = text("seed.heading"),
                                        .value = seed ? std::to_string(*seed) : "",
                                        .alphabet = Alphabet::digits,
                                        .longest = digits_in_a_seed,
                                        .accept = [&seed](const std::string& digits) {
                                            seed = whole_number_in<Seed>(digits);
                                        }});
    }

    void draw_thumbnail() {
        const game::GameOptions& chosen = next_game();
        const int side = canvas().length(thumbnail_side);
        pictured_map_ = chosen.map;
        if (chosen.map)
            thumbnail_ = editor::thumbnail_of(*chosen.map, side);
        else
            thumbnail_ = chosen.seed
                             ? editor::thumbnail_of(battle::generate_map(*chosen.seed, chosen.level), side)
                             : Picture{};
    }

    Element layout() const override {
        const Element body = upright() ? column(Gap::medium, {showcase().grow(), choices()})
                                       : row(Gap::large, {showcase().width(showcase_width), choices()});
        return page(
            text("setup.heading"), body,
            row(Gap::large, {back_button().width(upright() ? narrow_back_width : showcase_width),
                             play_button(Mode::battle), only_if(players_ == 1, play_button(Mode::defense))}));
    }

    Element play_button(Mode mode) const {
        return Actions::button(
            Play{mode}, {.text = text("setup", name_of(mode)),
                         .caption = mode == Mode::defense && next_game().map ? text("setup.own_road") : "",
                         .face = colour_of(mode),
                         .size = TextSize::large});
    }

    Element showcase() const {
        const Element title = centred(text("setup.your_tank")).height(roomy_line);
        const Score best =
            services().profile.scores().best_of(options().leaderboard(Mode::battle, settings()));
        const Element record = captioned(centred(text("setup.best")),
                                         centred(padded_score(best), TextSize::large, theme::accent));
        if (upright())
            return panel(row(Gap::medium, {turntable_.element(), column(Gap::huge, {title, record})})
                             .padded(Gap::medium, Gap::none));
        return panel(
            column(Gap::medium, {title, turntable_.element(), record}).padded(Gap::medium, Gap::huge));
    }

    Element choices() const {
        const auto& seed = next_game().seed;
        const Element seed_button = Actions::button(
            EnterSeed{}, {.text = seed ? std::to_string(*seed) : text("seed.any"), .symbol = Symbol::dice});
        return panel(
            column(Gap::snug, {difficulty_choice(), captioned(label(text("setup.enemies")), enemy_choice()),
                               row(Gap::medium, {captioned(label(text("setup.map")), map_choice()),
                                                 captioned(label(text("seed.heading")), seed_button)}),
                               captioned(label(text("setup.colour")), paint_choice())})
                .padded(Gap::large));
    }

    Element difficulty_choice() const {
        const std::string factor =
            text("setup.score_factor", {{"factor", battle::rules_for(difficulty()).score_factor}});
        return captioned(row(Gap::none, {label(text("setup.difficulty")),
                                         label(factor, {.colour = theme::accent, .align = Align::right})}),
                         row(Gap::medium, each(every<Difficulty>(), [this](Difficulty offered) {
                                 return Actions::button(
                                     ChooseDifficulty{offered},
                                     difficulty_look(services().texts, offered, difficulty()));
                             })));
    }

    Element enemy_choice() const {
        const auto roster = battle::enemy_roster(battle::rules_for(difficulty()), enemies());
        const auto share = [&](battle::TankKind kind) {
            const auto count = std::ranges::count(roster, kind);
            return row(
                Gap::none,
                {tank_portrait(services().sprites,
                               {.kind = kind, .tint = count > 0 ? white : theme::absent_tint},
                               roster_portrait_side),
                 centred(std::to_string(count), TextSize::body, count > 0 ? theme::text : theme::dim_text)});
        };
        return row(Gap::medium,
                   {Actions::stepper(StepEnemies{-1}, StepEnemies{1},
                                     centred(std::to_string(enemies()), TextSize::heading, theme::text),
                                     {enemies() > 1, enemies() < battle::most_enemies})
                        .width(enemy_stepper_width),
                    well(row(Gap::none, each(battle::enemy_kinds, share)).padded(Gap::tiny))});
    }

    Element map_choice() const {
        const std::string own_name =
            next_game().map_name.empty() ? text("setup.own_map") : next_game().map_name;
        const Element preview = thumbnail_ ? picture(thumbnail_).square(thumbnail_side)
                                           : icon(Symbol::map, theme::dim_text).padded(Gap::medium);
        return row(Gap::small,
                   {well(preview).square(button_side),
                    Actions::button(OpenMapChoice{},
                                    {.text = next_game().map ? own_name : text("setup.generated")})});
    }

    Element paint_choice() const {
        return grid(upright() ? 4 : 8, Gap::snug, each(every<battle::Paint>(), [this](battle::Paint paint) {
                        return Actions::button(ChoosePaint{paint}, paint_look(paint, settings().paint));
                    }));
    }

    int players_;
    Turntable turntable_;
    std::optional<battle::Map> pictured_map_;
    Picture thumbnail_;
};

}

ScreenPointer setup_screen(Context& context, int players) {
    return std::make_unique<SetupScreen>(context, players);
}

}
