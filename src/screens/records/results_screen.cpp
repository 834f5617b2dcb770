#include <fmt/format.h>

#include "../common/menu_screen.hpp"
#include "../widgets/confetti.hpp"
#include "../widgets/dialog.hpp"
#include "result_panels.hpp"

namespace vt::screens {
namespace {

constexpr int wide_results_width = 540;
constexpr int total_width = 204;
constexpr Ticks kills_counted_from = ticks(250ms);
constexpr Ticks counting_time = ticks(600ms);
constexpr Ticks bonus_counted_from = kills_counted_from + counting_time + ticks(150ms);
constexpr Ticks tally_interval{4};
constexpr Ticks bot_moves_on_after = ticks(2500ms);

ScreenPointer name_screen(Context& context, const replay::Summary& game) {
    const auto sign = [&context, id = game.metadata.game](const std::string& typed) {
        const std::string name = replay::sanitized_name(typed);
        context.services.profile.rename(id, name);
        context.services.profile.change_settings([&](profile::Settings& settings) { settings.name = name; });
    };
    return entry_screen(context, {.heading = context.services.texts("name.heading"),
                                  .value = context.services.settings().name,
                                  .longest = replay::longest_name,
                                  .accept = sign,
                                  .then = [&context, game] {
                                      return scores_screen(context, game.leaderboard, game.metadata.game);
                                  }});
}

class ResultsScreen final : public MenuScreen {
public:
    ResultsScreen(Context& context, GameScreen& game, bool finished)
        : MenuScreen(context),
          game_(game),
          summary_(game.summary()),
          results_(game.results()),
          finished_(finished),
          clock_(finished ? counted_at() + one_tick : Ticks::zero()) {}

    std::string_view name() const override { return can_go_on() ? "victory" : "game_over"; }
    std::optional<ui::Action> first_focus() const override { return main_action(); }
    Ticks ignores_input_for() const override { return first_moments; }
    std::string text_to_copy() const override { return std::to_string(summary_.seed); }
    Transition back() override { return can_go_on() ? Transition{} : activate(LeaveGame{}); }

    bool may_idle() const override { return false; }

    Motion motion() const override {
        const bool settled = clock_ > counted_at() + (throws_confetti() ? confetti_time : Ticks::zero());
        return settled && !game_.options().autoplay ? Motion::still : Motion::own;
    }

    void adjust_mix(sound::MixState& mix) const override {
        mix.music = can_go_on() ? mix.music : sound::Music::title;
        mix.music_paused = clock_ <= counted_at() || can_go_on();
    }

    Transition tick() override {
        const Score before = shown_total();
        clock_ += one_tick;
        if (shown_total() != before && clock_ % tally_interval == Ticks::zero())
            outputs().play(sound::Effect::tally);
        if (clock_ == counted_at() && is_record()) outputs().play(sound::Effect::record);
        return game_.options().autoplay && clock_ >= bot_moves_on_after ? activate(main_action())
                                                                        : Transition{};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        if (throws_confetti()) add_confetti(widgets, input().viewport.whole(), clock_ - counted_at());
        lay_out(widgets, canvas(), layout());
        return widgets;
    }

    Transition activate(ui::Action action) override {
        using enum Transition::Kind;
        return Actions::dispatch(
            action,
            [&](NextLevel) {
                game_.next_level();
                return Transition{close_with_fade};
            },
            [&](EndGame) { return ask_to_end(context(), game_); },
            [&](PlayAgain) {
                return Transition{change_scene, game_.rematch()};
            },
            [&](WatchReplay) { return open_screen(replay_screen(context(), game_.recording())); },
            [&](EnterName) { return open_screen(name_screen(context(), summary_)); },
            [&](OpenScores) { return open_screen(scores_screen(context(), summary_.leaderboard)); },
            [](LeaveGame) { return Transition{change_scene}; });
    }

private:
    using Actions = ActionSet<NextLevel, EndGame, PlayAgain, WatchReplay, EnterName, OpenScores, LeaveGame>;

    ui::Action main_action() const { return can_go_on() ? ui::Action(NextLevel{}) : PlayAgain{}; }

    Ending ending() const { return finished_ ? Ending::finished : results_.ending; }
    bool can_go_on() const { return ending() == Ending::won && !game_.options().playtest; }
    std::optional<int> rank() const {
        return summary_.practice ? std::nullopt
                                 : services().profile.scores().rank_of(replay::row_of(summary_));
    }
    bool is_record() const { return rank() == 1 && summary_.claim.score > game_.best_before(); }
    bool throws_confetti() const {
        const bool was_celebrated = can_go_on() && score_before() > game_.best_before();
        const bool beats_record = is_record() && game_.best_before() > 0 && !was_celebrated;
        return (beats_record || ending() == Ending::completed) && settings().full_motion;
    }

    const std::vector<Tally>& tallies() const {
        return can_go_on() ? results_.last_level : results_.whole_run;
    }

    Score score_before() const {
        Score score = summary_.claim.score;
        for (const Tally& tally : tallies()) score -= tally.points;
        return score;
    }

    Ticks counted_at() const {
        return tallies().back().points > 0 ? bonus_counted_from + counting_time : bonus_counted_from;
    }

    std::int64_t counted(std::int64_t whole, std::size_t tally) const {
        const Ticks from = tally == 0 ? kills_counted_from : bonus_counted_from;
        return whole * std::clamp(clock_ - from, Ticks::zero(), counting_time).count() /
               counting_time.count();
    }

    Score shown_total() const {
        Score total = score_before();
        for (std::size_t index = 0; const Tally& tally : tallies()) total += counted(tally.points, index++);
        return total;
    }

    std::string standing() const {
        if (summary_.practice) return text("results.practice");
        if (is_record()) return text("results.record");
        if (const auto place = rank()) return text("results.rank", {{"rank", *place}});
        return game_.best_before() > 0 ? text("results.best", {{"score", with_commas(game_.best_before())}})
                                       : "";
    }

    Element layout() const override {
        constexpr auto ribbons =
            one_for_each<Ending>(theme::victory, theme::heart, theme::banner, theme::victory);
        const std::string stage = text(fmt::format("results.{}", stage_name(summary_.leaderboard.mode)),
                                       {{"stage", summary_.claim.stage},
                                        {"setup", setup_summary(services().texts, summary_.leaderboard)}});
        const bool is_counted = clock_ >= counted_at();
        const Element total = score_with_verdict(
            shown_total(),
            is_counted ? standing() : text(can_go_on() ? "results.score" : "results.final_score"),
            is_counted && is_record());
        const Element details =
            row(Gap::medium, {only_if(!upright(), centred(stage)), copy_seed_button(summary_.seed)});
        return dialog(text("results", name_of(ending())), ribbons[index_of(ending())],
                      column(Gap::medium,
                             {only_if(upright(), centred(stage)),
                              side_by_side_or_stacked(
                                  Gap::large, {upright() ? total : total.width(total_width), tally_sheet()}),
                              only_if(can_go_on(), life_reward(services(), results_.lives, is_counted)),
                              results_.showcase,
                              column(Gap::medium, can_go_on() ? victory_buttons() : final_buttons())
                                  .padded(Gap::none, Gap::small),
                              details}),
                      upright() ? dialog_width : wide_results_width);
    }

    Element tally_sheet() const {
        Elements lines = times(static_cast<int>(tallies().size()), [this](int index) {
            const Tally& tally = tallies()[index];
            return tally_line(
                tally.symbol,
                text(tally.phrase, {{"count", counted(tally.count, index)}, {"detail", tally.detail}}),
                '+' + with_commas(counted(tally.points, index)));
        });
        for (const ResultNote& note : results_.notes)
            lines.push_back(tally_line(note.symbol, note.words, note.figure));
        if (!can_go_on())
            lines.push_back(
                tally_line(Symbol::clock, text("results.played"), clock_text(summary_.claim.ticks)));
        return well(column(Gap::none, lines).padded(Gap::large, Gap::snug));
    }

    Elements victory_buttons() const {
        return {Actions::button(NextLevel{}, go_look(text("results.next"))).height(footer_height),
                row(Gap::medium,
                    {Actions::button(LeaveGame{},
                                     {.text = text(game_.can_be_saved() ? "pause.save" : "results.title"),
                                      .symbol = Symbol::disk}),
                     Actions::button(EndGame{}, {.text = text("results.finish"), .symbol = Symbol::power})})};
    }

    Elements final_buttons() const {
        const Element again =
            row(Gap::medium,
                {Actions::button(PlayAgain{}, go_look(text("results.again"), Symbol::redo)).grow(2),
                 Actions::button(WatchReplay{}, {.text = text("replay.watch"), .symbol = Symbol::film})})
                .height(footer_height);
        if (game_.options().playtest)
            return {again,
                    Actions::button(LeaveGame{}, {.text = text("results.editor"), .symbol = Symbol::pencil})};
        return {again,
                row(Gap::medium,
                    {rank() ? Actions::button(EnterName{},
                                              {.text = text("results.name"), .symbol = Symbol::pencil})
                            : Actions::button(OpenScores{},
                                              {.text = text("title.scores"), .symbol = Symbol::trophy}),
                     Actions::button(LeaveGame{}, {.text = text("results.title"), .symbol = Symbol::left})})};
    }

    GameScreen& game_;
    replay::Summary summary_;
    Results results_;
    bool finished_;
    Ticks clock_;
};

}

ScreenPointer results_screen(Context& context, GameScreen& game) {
    return std::make_unique<ResultsScreen>(context, game, false);
}

ScreenPointer final_results_screen(Context& context, GameScreen& game) {
    return std::make_unique<ResultsScreen>(context, game, game.results().ending == Ending::won);
}

}
