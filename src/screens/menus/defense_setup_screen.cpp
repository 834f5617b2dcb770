#include "../defense/defense_portraits.hpp"
#include "setup_base.hpp"
#include "voxel_tanks/editor/thumbnail.hpp"
#include "voxel_tanks/profile/games/save_preview.hpp"
#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/scene/defense/art.hpp"

namespace vt::screens {
namespace {

constexpr int road_picture_side = 158;
constexpr Seed sample_road = 1;
constexpr int tower_name_width = 64;
constexpr int tower_line_height = 36;
constexpr int tower_portrait_side = 32;

class DefenseSetupScreen final : public SetupBase {
public:
    DefenseSetupScreen(Context& context, Mode mode) : SetupBase(context, mode) { draw_road(); }

    void on_return() override { draw_road(); }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](Play) { return start(); },
            [&](EnterSeed) { return ask_for_seed(); },
            [&](ChooseDifficulty chosen) {
                next_game().difficulty.reset();
                change_settings(
                    [&](profile::Settings& changed) { changed.defense_difficulty = chosen.difficulty; });
            });
    }

private:
    using Actions = ActionSet<Back, Play, EnterSeed, ChooseDifficulty>;

    battle::Map board_of(Seed seed) const {
        if (mode() == Mode::defense) return profile::field_of(defense::generate_board(seed));
        return profile::field_of(replay::SiegeSession({seed}).state());
    }

    void draw_road() {
        road_ = editor::thumbnail_of(board_of(next_game().seed.value_or(sample_road)),
                                     canvas().length(road_picture_side));
    }

    Element showpiece() const override {
        const std::string_view caption =
            next_game().map ? "setup.own_road" : (next_game().seed ? "setup.this_road" : "setup.any_road");
        return column(Gap::small, {picture(road_).grow(), centred(text(caption)).height(roomy_line)});
    }

    Elements choices() const override {
        const Elements towers = each(tower_kinds(defense::rules_for(Difficulty::normal)),
                                     [this](defense::TowerKind kind) { return tower_line(kind); });
        if (mode() == Mode::siege)
            return {difficulty_choice({}), seed_choice(), captioned("setup.siege_rules", siege_rules())};
        return {difficulty_choice({}), seed_choice(),
                captioned("setup.towers", well(column(Gap::none, towers).padded(Gap::medium, Gap::small)))};
    }

    Element siege_rules() const {
        const auto line = [this](Symbol symbol, std::string_view key) {
            return row(Gap::medium, {icon(symbol, theme::dim_text).square(roomy_line),
                                     label(text("siege.rule", key), {.colour = theme::text})})
                .height(tower_line_height);
        };
        return well(column(Gap::none, {line(Symbol::tower, "build"), line(Symbol::tank, "drive"),
                                       line(Symbol::star, "charge"), line(Symbol::trophy, "win")})
                        .padded(Gap::medium, Gap::small));
    }

    Element tower_line(defense::TowerKind kind) const {
        return row(Gap::medium, {tower_portrait(art_, {.kind = kind}, white).square(tower_portrait_side),
                                 label(text("tower", name_of(kind)), {TextSize::body, theme::text})
                                     .width(tower_name_width),
                                 label(text("role", name_of(kind))).padded(Gap::none, Gap::tiny)})
            .height(tower_line_height);
    }

    scene::DefenseArt art_{services().sprites};
    Picture road_;
};

}

ScreenPointer defense_setup_screen(Context& context, Mode mode) {
    return std::make_unique<DefenseSetupScreen>(context, mode);
}

}
