#include <fmt/format.h>

#include "../common/menu_screen.hpp"
#include "../widgets/game_labels.hpp"
#include "../widgets/hearts.hpp"
#include "title_layout.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/defense/art.hpp"
#include "voxel_tanks/scene/title/title_scene.hpp"

namespace vt::screens {
namespace {

constexpr float logo_pixels_per_voxel = 6;
constexpr int main_row_height = 50;
constexpr int tile_width = 56;
constexpr int tallest_menu = 360;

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

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context)
        : Screen(context),
          logo_{logo_word(services().sprites.library(), "logo/voxel"),
                logo_word(services().sprites.library(), "logo/tanks")},
          scene_(services().sprites, services().effects) {
        next_game().from_menus = true;
        parse_missions_ahead();
    }

    std::string_view name() const override { return "title"; }
    std::optional<ui::Action> first_focus() const override {
        return saves().empty() ? ui::Action(Play{suggested_mode()}) : Continue{};
    }
    Transition back() override { return {}; }
    Motion motion() const override { return Motion::with_scenery; }
    bool is_title() const override { return true; }
    bool has_scenery() const override { return true; }

    ui::Widgets widgets() const override {
        const TitleLayout areas = layout();
        ui::Widgets widgets;
        lay_out(widgets, areas.logo, logo());
        lay_out(widgets, areas.menu, menu(areas.upright));
        lay_out(widgets, areas.corner, only_if(!areas.upright, quit_button()));
        return widgets;
    }

    void draw_scenery(ui::DrawList& list, float between_ticks) override {
        scene_.draw(list, input().viewport.whole(), layout().stage, between_ticks);
        if (std::exchange(portraits_for_, settings().paint) != settings().paint) bake_portraits_ahead();
    }

    void move_scenery() override { scene_.tick(settings().paint, settings().full_motion); }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](OpenIsland) { return open_island(); }, [&](Play chosen) { return play(chosen.mode); },
            [&](Continue) { return resume_game(context(), saves().front().metadata.game, *this); },
            [&](OpenSaves) { return open_screen(saves_screen(context())); },
            [&](OpenTwoPlayers) { return open_screen(two_player_screen(context(), true)); },
            [&](OpenSetup setup) {
                return open_screen(setup_screen(context(), setup.mode, next_game().players));
            },
            [&](OpenMaps) { return open_screen(maps_screen(context())); },
            [&](OpenScores) { return open_screen(records_screen(context())); },
            [&](OpenSettings) { return open_screen(settings_screen(context())); },
            [](Quit) { return Transition{Transition::Kind::quit}; });
    }

private:
    using Actions = ActionSet<Play, OpenIsland, Continue, OpenSaves, OpenTwoPlayers, OpenSetup, OpenMaps,
                              OpenScores, OpenSettings, Quit>;

    replay::CampaignProgress progress() const { return services().profile.replays().campaign_progress(); }
    Transition open_island() const {
        return {Transition::Kind::start_over, island_screen(context(), std::nullopt, next_game().players)};
    }

    Transition play(Mode mode) const {
        if (mode == Mode::campaign && progress().is_won(battle::last_mission)) return open_island();
        const auto saved = std::ranges::find(
            saves(), mode, [](const replay::Summary& save) { return save.leaderboard.mode; });
        if (saved != saves().end() && !asks_for_a_certain_game())
            return open_screen(continue_screen(context(), *saved));
        return {Transition::Kind::start_over, game_screen(context(), mode)};
    }

    bool asks_for_a_certain_game() const {
        const game::GameOptions& asked = next_game();
        return asked.seed || asked.difficulty || asked.enemies || asked.map || asked.level > 1;
    }

    Mode suggested_mode() const {
        return asks_for_a_certain_game() || progress().is_won(battle::last_mission) ? Mode::battle
                                                                                    : Mode::campaign;
    }

    void parse_missions_ahead() const {
        services().sprites.baking_queue().post([]() -> io::TaskQueue::Completion {
            battle::campaign_map(battle::first_mission);
            return {};
        });
    }

    void bake_portraits_ahead() const {
        scene::Sprites& sprites = services().sprites;
        sprites.bake_portrait_ahead(
            scene::tank_pose(sprites.library(), battle::TankKind::player, settings().paint, settings().hull));
        for (const battle::TankKind kind : battle::classic_enemies)
            sprites.bake_portrait_ahead(scene::tank_pose(sprites.library(), kind, {}));
        sprites.bake_portrait_ahead(heart_pose(sprites.library(), true));
        scene::DefenseArt(sprites).bake_portraits_ahead();
    }

    TitleLayout layout() const {
        const int rows = static_cast<int>(count_of<Mode>) + (saves().empty() ? 1 : 2);
        return lay_out_title(
            input().viewport,
            std::min(tallest_menu, rows * (main_row_height + units(Gap::small)) - units(Gap::small)));
    }

    Element logo() const {
        return column(Gap::none, each(logo_, [](const Picture& word) { return picture(word); }));
    }

    Element menu(bool with_quit) const {
        const Element pages = row(
            Gap::small,
            {tile(OpenTwoPlayers{}, "title.two_players", Symbol::people),
             tile(OpenMaps{}, "title.maps", Symbol::map), tile(OpenScores{}, "title.scores", Symbol::trophy),
             tile(OpenSettings{}, "title.settings", Symbol::gear), only_if(with_quit, quit_button())});
        const Elements modes =
            each(std::array{Mode::campaign, Mode::battle, Mode::expedition, Mode::defense, Mode::siege},
                 [this](Mode mode) { return mode_row(mode); });
        return column(Gap::small, each(joined(joined({continue_row()}, modes), {pages}),
                                       [](const Element& line) { return line.grow(); }));
    }

    Element quit_button() const { return tile(Quit{}, "title.quit", Symbol::power); }

    Element tile(auto action, std::string_view key, Symbol symbol) const {
        return Actions::button(action, {.caption = text(key), .symbol = symbol});
    }

    Element main_button(auto action, const std::string& title, const std::string& caption,
                        Symbol symbol) const {
        return Actions::button(action,
                               {.text = title,
                                .caption = caption,
                                .symbol = symbol,
                                .face = first_focus() == ui::Action(action) ? theme::accent : theme::button,
                                .size = TextSize::large,
                                .align = Align::left});
    }

    Element mode_row(Mode mode) const {
        return row(
            Gap::small,
            {main_button(Play{mode}, text("title", name_of(mode)), mode_caption(mode), symbol_of(mode)),
             (mode == Mode::campaign ? tile(OpenIsland{}, "mission.island", Symbol::globe)
                                     : tile(OpenSetup{mode}, "title.setup", Symbol::sliders))
                 .width(tile_width)});
    }

    Element continue_row() const {
        if (saves().empty()) return {};
        const replay::Summary& newest = saves().front();
        return row(Gap::small,
                   {main_button(Continue{}, text("title.continue"),
                                progress_text(services().texts, newest.leaderboard, newest.claim.stage),
                                Symbol::play),
                    tile(OpenSaves{}, "title.all_saves", Symbol::disk).width(tile_width)});
    }

    std::string mode_caption(Mode mode) const {
        if (mode == Mode::campaign) {
            const replay::CampaignProgress so_far = progress();
            return so_far.total_stars() == 0
                       ? text("title.begin")
                       : text("title.progress", {{"mission", number_of(so_far.next_mission())},
                                                 {"stars", so_far.total_stars()}});
        }
        if (mode == Mode::expedition) {
            game::GameOptions next = next_game();
            next.tier = next.tier.value_or(services().profile.replays().highest_open_tier());
            return text("title.expedition_caption",
                        {{"setup", setup_summary(services().texts, next.leaderboard(mode, settings()))}});
        }
        const std::string difficulty =
            text("difficulty", name_of(next_game().difficulty_by(settings(), mode)));
        if (mode == Mode::battle && next_game().map)
            return text("title.own_map", {{"difficulty", difficulty}});
        if (const auto seed = next_game().seed)
            return text("title.own_seed", {{"difficulty", difficulty}, {"seed", shortened(*seed)}});
        if (has_towers(mode))
            return text(fmt::format("title.{}_caption", name_of(mode)), {{"difficulty", difficulty}});
        return setup_summary(services().texts, next_game().leaderboard(mode, settings()));
    }

    const std::vector<replay::Summary>& saves() const { return services().profile.saves().list(); }

    std::array<Picture, 2> logo_;
    scene::TitleScene scene_;
    std::optional<battle::Paint> portraits_for_;
};

}

ScreenPointer title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}
