#include "mission_results_screen.hpp"

#include "../common/menu_screen.hpp"
#include "../common/screen_factories.hpp"
#include "../widgets/confetti.hpp"
#include "../widgets/dialog.hpp"
#include "../widgets/tank_portrait.hpp"
#include "stars.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::screens {
namespace {

constexpr Ticks between_stars = ticks(300ms);
constexpr Ticks all_stars_shown = battle::most_stars * between_stars;
constexpr Ticks bot_plays_on_after = ticks(2500ms);
constexpr int large_star_side = 48;
constexpr int star_caption_height = 32;
constexpr int advice_height = 64;
constexpr int new_hull_side = 40;

class MissionResultsScreen final : public MenuScreen {
public:
    MissionResultsScreen(Context& context, BattleScreen& game, int stars_before)
        : MenuScreen(context),
          game_(game),
          summary_(game.summary()),
          stars_(stars_of(game.state(), game.rules())),
          stars_before_(stars_before) {}

    std::string_view name() const override { return stars_.won ? "mission_won" : "mission_lost"; }
    std::optional<ui::Action> first_focus() const override { return main_action(); }
    Ticks ignores_input_for() const override { return first_moments; }
    Transition back() override {
        return game_.options().playtest ? activate(LeaveGame{}) : activate(OpenIsland{});
    }
    Motion motion() const override {
        return clock_ > all_stars_shown + confetti_time && !game_.options().autoplay ? Motion::still
                                                                                     : Motion::own;
    }

    Transition tick() override {
        const int before = stars_shown();
        clock_ += one_tick;
        if (stars_shown() > before && earned()[before]) outputs().play(sound::Effect::star);
        if (!game_.options().autoplay || clock_ < bot_plays_on_after) return {};
        return main_action() == ui::Action(NextLevel{}) ? activate(NextLevel{}) : activate(PlayAgain{});
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        if ((stars_.count() == battle::most_stars || has_beaten_a_boss()) && settings().full_motion)
            add_confetti(widgets, input().viewport.whole(), clock_ - all_stars_shown);
        lay_out(widgets, canvas(), layout());
        return widgets;
    }

    Transition activate(ui::Action action) override {
        using enum Transition::Kind;
        return Actions::dispatch(
            action,
            [&](NextLevel) {
                return Transition{start_over, next_mission()};
            },
            [&](OpenEnding) {
                return Transition{start_over, ending_screen(context(), summary_.leaderboard.players)};
            },
            [&](PlayAgain) {
                return Transition{change_scene, game_.rematch()};
            },
            [&](WatchReplay) { return open_screen(replay_screen(context(), game_.recording())); },
            [&](OpenIsland) { return leave_for_island(context(), game_); },
            [](LeaveGame) { return Transition{change_scene}; });
    }

private:
    using Actions = ActionSet<NextLevel, OpenEnding, PlayAgain, WatchReplay, OpenIsland, LeaveGame>;

    battle::MissionNumber mission() const { return summary_.leaderboard.mission; }
    std::array<bool, battle::most_stars> earned() const {
        return {stars_.won, stars_.unharmed, stars_.on_par};
    }
    bool is_locked() const { return !services().profile.replays().campaign_progress().is_open(mission()); }
    bool has_beaten_a_boss() const { return stars_.won && ends_chapter(mission()); }
    int stars_shown() const { return std::min(battle::most_stars, clock_ / between_stars); }

    ui::Action main_action() const {
        if (!stars_.won || mission() == battle::own_mission) return PlayAgain{};
        if (mission() != battle::last_mission) return NextLevel{};
        return is_locked() ? ui::Action(PlayAgain{}) : OpenEnding{};
    }

    ScreenPointer next_mission() const {
        game::GameOptions next = game_.options();
        next.mission = mission_after(mission());
        if (ends_chapter(mission()) && !next.autoplay && !is_locked())
            return island_screen(context(), next.mission, next.players);
        return mission_screen(context(), next);
    }

    Element layout() const override {
        const std::string played =
            progress_text(services().texts, summary_.leaderboard, summary_.claim.stage);
        return dialog(
            headline(), stars_.won ? theme::victory : theme::heart,
            column(Gap::medium, {centred(played, TextSize::body, theme::text),
                                 stars_.won ? star_sheet() : advice(), only_if(stars_.won, remark()),
                                 main_button().height(tall_button_height), other_buttons()}));
    }

    std::string headline() const {
        if (has_beaten_a_boss()) return text("mission.boss_beaten");
        return text(stars_.won ? "results.won" : "mission.failed");
    }

    Element star_sheet() const {
        const std::array captions{text("star.win"), text("star.unharmed"),
                                  par_text(services().texts, game_.state().terms->par)};
        return well(row(Gap::small, times(battle::most_stars,
                                          [&](int place) {
                                              const bool is_lit = place < stars_shown() && earned()[place];
                                              return column(Gap::small,
                                                            {star(is_lit, large_star_side),
                                                             centred(captions[place], TextSize::small,
                                                                     is_lit ? theme::text : theme::dim_text)
                                                                 .height(star_caption_height)})
                                                  .grow();
                                          }))
                        .padded(Gap::medium));
    }

    Element advice() const {
        const battle::Defeat defeat = defeat_in(game_.state()).value_or(battle::Defeat::lives);
        const std::optional<Message> death =
            defeat == battle::Defeat::lives ? game_.cause_of_death() : std::nullopt;
        const std::optional<battle::TankKind> killer = death ? game_.last_killer() : std::nullopt;
        const bool is_described =
            killer && killer != battle::TankKind::player && killer != battle::TankKind::wagon;
        const std::string lesson = is_described
                                       ? game::description_of(services().texts, *killer)
                                       : game::briefing_of(services().texts, mission(), *game_.state().terms);
        return well(column(Gap::small, {centred(death ? death->text : text("defeat", name_of(defeat)),
                                                TextSize::large, theme::text),
                                        centred(lesson, TextSize::body).height(advice_height)})
                        .padded(Gap::medium));
    }

    Element remark() const {
        const int total = services().profile.replays().campaign_progress().total_stars();
        for (const battle::HullShape shape : every<battle::HullShape>())
            if (stars_before_ < stars_to_unlock(shape) && total >= stars_to_unlock(shape))
                return row(
                    Gap::medium,
                    {tank_portrait(services().sprites, {.paint = settings().paint, .hull = shape},
                                   new_hull_side),
                     column(Gap::none, {label(text("hull.unlocked", {{"hull", text("hull", name_of(shape))}}),
                                              {TextSize::body, theme::text}),
                                        label(figures())})
                         .grow()});
        return centred(figures(), TextSize::body);
    }

    std::string figures() const {
        const std::string time_and_shells =
            text("mission.figures", {{"time", clock_text(game_.state().elapsed)},
                                     {"shells", shells_fired_by_players(game_.state())}});
        return summary_.practice ? time_and_shells + " · " + text("hud.practice") : time_and_shells;
    }

    Element main_button() const {
        if (main_action() == ui::Action(NextLevel{}))
            return Actions::button(NextLevel{}, go_look(text(ends_chapter(mission()) ? "mission.next_chapter"
                                                                                     : "mission.next")));
        if (main_action() == ui::Action(OpenEnding{}))
            return Actions::button(OpenEnding{}, go_look(text("title.continue")));
        return Actions::button(PlayAgain{}, go_look(text("mission.retry"), Symbol::undo));
    }

    Element other_buttons() const {
        return row(Gap::medium,
                   {only_if(main_action() != ui::Action(PlayAgain{}),
                            Actions::button(PlayAgain{},
                                            {.caption = text("mission.retry"), .symbol = Symbol::undo})),
                    Actions::button(WatchReplay{}, {.caption = text("replay.watch"), .symbol = Symbol::film}),
                    game_.options().playtest
                        ? Actions::button(LeaveGame{},
                                          {.caption = text("results.editor"), .symbol = Symbol::pencil})
                        : Actions::button(OpenIsland{},
                                          {.caption = text("mission.island"), .symbol = Symbol::globe})})
            .height(tall_button_height);
    }

    BattleScreen& game_;
    replay::Summary summary_;
    battle::Stars stars_;
    int stars_before_;
    Ticks clock_{};
};

}

ScreenPointer mission_results_screen(Context& context, BattleScreen& game, int stars_before) {
    return std::make_unique<MissionResultsScreen>(context, game, stars_before);
}

}
