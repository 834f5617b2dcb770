
#include "../widgets/tank_portrait.hpp"
#include "setup_base.hpp"
#include "turntable.hpp"
#include "voxel_tanks/editor/thumbnail.hpp"

namespace vt::screens {
namespace {

constexpr int thumbnail_side = 36;
constexpr int roster_portrait_side = 30;

constexpr int roster_count_width = 14;
constexpr int roster_figure_height = 26;
constexpr int enemy_stepper_width = 144;

class BattleSetupScreen final : public SetupBase {
public:
    BattleSetupScreen(Context& context, int players)
        : SetupBase(context, Mode::battle),
          players_(players),
          turntable_(services().sprites.library(), input().viewport, settings().paint) {
        draw_thumbnail();
    }

    Motion motion() const override { return Motion::own; }
    void on_return() override { draw_thumbnail(); }

    Transition tick() override {
        turntable_.turn(settings().paint);
        if (next_game().map != pictured_map_) draw_thumbnail();
        return {};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](Play) { return start(); },
            [&](OpenMapChoice) { return open_screen(map_choice_screen(context())); },
            [&](EnterSeed) { return ask_for_seed(); },
            [&](StepEnemies change) { choose(difficulty(), enemies() + change.step); },
            [&](ChooseDifficulty chosen) { choose(chosen.difficulty, chosen_enemies()); },
            [&](ChoosePaint chosen) {
                change_settings([&](profile::Settings& changed) { changed.paint = chosen.paint; });
            });
    }

private:
    using Actions =
        ActionSet<Back, Play, OpenMapChoice, EnterSeed, StepEnemies, ChooseDifficulty, ChoosePaint>;

    int enemies() const { return options().enemies_by(settings()); }

    std::optional<int> chosen_enemies() const {
        const bool chosen = settings().enemies_chosen || next_game().enemies ||
                            enemies() != battle::rules_for(difficulty()).usual_enemies;
        return chosen ? std::optional{enemies()} : std::nullopt;
    }

    game::GameOptions options() const override {
        game::GameOptions chosen = next_game();
        chosen.players = players_;
        return chosen;
    }

    void choose(Difficulty chosen_difficulty, std::optional<int> count) const {
        next_game().difficulty.reset();
        next_game().enemies.reset();
        change_settings([&](profile::Settings& changed) {
            changed.defense_difficulty = changed.defense_difficulty.value_or(changed.difficulty);
            changed.difficulty = chosen_difficulty;
            changed.difficulty_chosen = true;
            changed.enemies = std::clamp(count.value_or(battle::rules_for(chosen_difficulty).usual_enemies),
                                         1, battle::most_enemies);
            changed.enemies_chosen = count.has_value();
        });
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

    Element showpiece() const override { return turntable_.element(); }

    Elements choices() const override {
        return {difficulty_choice(
                    text("setup.score_factor", {{"factor", battle::rules_for(difficulty()).score_factor}})),
                captioned("setup.enemies", enemy_choice()), captioned("setup.colour", paint_choice()),
                row(Gap::medium, {captioned("setup.map", map_choice()), seed_choice()})};
    }

    Element enemy_choice() const {
        const auto roster = battle::enemy_roster(battle::rules_for(difficulty()), enemies());
        const auto share = [&](battle::TankKind kind) {
            const auto count = std::ranges::count(roster, kind);
            const Element figure =
                row(Gap::tiny,
                    {tank_portrait(services().sprites,
                                   {.kind = kind,

                                    .tint = count > 0 ? white : theme::absent_tint},
                                   roster_portrait_side),
                     label(std::to_string(count), {TextSize::body, theme::text}).width(roster_count_width)});
            return column(Gap::none,
                          {figure.height(roster_figure_height), centred(text("kind", name_of(kind))).grow()})
                .grow();
        };
        return row(Gap::medium,
                   {Actions::stepper(StepEnemies{-1}, StepEnemies{1},
                                     centred(std::to_string(enemies()), TextSize::heading, theme::text),
                                     {enemies() > 1, enemies() < battle::most_enemies})
                        .width(enemy_stepper_width),
                    well(row(Gap::none, each(battle::classic_enemies, share)))});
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

ScreenPointer battle_setup_screen(Context& context, int players) {
    return std::make_unique<BattleSetupScreen>(context, players);
}

}
