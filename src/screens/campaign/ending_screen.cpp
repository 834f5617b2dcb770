#include "../common/menu_screen.hpp"
#include "../common/screen_factories.hpp"
#include "../widgets/confetti.hpp"
#include "island_view.hpp"
#include "stars.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::screens {
namespace {

constexpr Ticks victory_lap_stop = ticks(450ms);
constexpr int ending_star_side = 32;
constexpr int ending_card_height = 76;
constexpr int ending_heading_height = 56;

class EndingScreen final : public MenuScreen {
public:
    EndingScreen(Context& context, int players)
        : MenuScreen(context), players_(players), scene_(services().sprites, battle::first_mission) {
        outputs().play(sound::Effect::fanfare);
    }

    std::string_view name() const override { return "ending"; }
    std::optional<ui::Action> first_focus() const override { return OpenIsland{}; }
    Ticks ignores_input_for() const override { return first_moments; }
    Transition back() override { return activate(OpenIsland{}); }
    Motion motion() const override { return Motion::with_scenery; }
    bool has_scenery() const override { return true; }
    void adjust_mix(sound::MixState& mix) const override { mix.music_paused = clock_ < confetti_time; }

    void move_scenery() override {
        const battle::MissionNumber before = reached();
        clock_ += one_tick;
        if (reached() != before) outputs().play(sound::Effect::tally);
        scene_.tick(reached(), settings().full_motion);
    }

    void draw_scenery(ui::DrawList& list, float) override {
        const Rect window = input().viewport.whole();
        scene_.draw(list, window, window.inset(0, canvas().length(ending_card_height)),
                    island_state(services()));
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        if (settings().full_motion && reached() != battle::last_mission)
            add_confetti(widgets, input().viewport.whole(), clock_ % confetti_time);
        lay_out(widgets, canvas(), layout());
        return widgets;
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(action, [&](OpenIsland) {
            return Transition{Transition::Kind::start_over,
                              island_screen(context(), battle::last_mission, players_)};
        });
    }

private:
    using Actions = ActionSet<OpenIsland>;

    battle::MissionNumber reached() const {
        return settings().full_motion
                   ? std::min(battle::last_mission,
                              mission_after(battle::first_mission, clock_ / victory_lap_stop))
                   : battle::last_mission;
    }

    Element layout() const override {
        const replay::CampaignProgress progress = services().profile.replays().campaign_progress();
        const int all_stars = battle::most_stars * battle::mission_count;
        int counted = 0;
        for (const battle::MissionNumber mission : battle::all_missions)
            counted += mission <= reached() ? progress.stars(mission) : 0;
        const Element count = label(text("ending.stars", {{"stars", counted}, {"most", all_stars}}),
                                    {TextSize::large, theme::text});
        const Element words = column(
            Gap::none, {upright() ? count : count.grow(),
                        label(text(progress.total_stars() == all_stars ? "ending.perfect" : "ending.more"),
                              {TextSize::body})
                            .grow()});
        const Element card =
            panel(row(Gap::large, {star(true, ending_star_side), words}).padded(Gap::large, Gap::small))
                .height(ending_card_height);
        const Element go_on = Actions::button(OpenIsland{}, go_look(text("title.continue")));
        return column(Gap::medium,
                      {heading(text("ending.heading")).height(ending_heading_height), spacer(),
                       side_by_side_or_stacked(Gap::medium,
                                               {card, upright() ? go_on : go_on.width(wide_back_width)})})
            .padded(Gap::medium);
    }

    int players_;
    scene::IslandScene scene_;
    Ticks clock_{};
};

}

ScreenPointer ending_screen(Context& context, int players) {
    return std::make_unique<EndingScreen>(context, players);
}

}
