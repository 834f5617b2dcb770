#include <fmt/core.h>

#include "../common/confetti.hpp"
#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"

namespace vt::screens {
namespace {

constexpr Ticks ignores_input_for = ticks(400ms);
constexpr Ticks kills_counted_from = ticks(250ms);
constexpr Ticks counting_time = ticks(600ms);
constexpr Ticks bonus_counted_from = kills_counted_from + counting_time + ticks(150ms);
constexpr Ticks tally_interval{4};
constexpr Ticks bot_moves_on_after = ticks(2500ms);

ScreenPointer name_screen(Context& context, const replay::Summary& game) {
    const auto sign = [&context, id = game.metadata.game](const std::string& typed) {
        const std::string name = replay::sanitized_name(typed);
        context.profile.rename(id, name);
        context.profile.change_settings([&](profile::Settings& settings) { settings.name = name; });
    };
    return entry_screen(context, {.heading = context.texts("name.heading"),
                                  .value = context.settings().name,
                                  .longest = replay::longest_name,
                                  .accept = sign,
                                  .then = [&context, game] {
                                      return scores_screen(context, game.leaderboard, game.metadata.game);
                                  }});
}

class ResultsScreen final : public Screen {
public:
    ResultsScreen(Context& context, GameScreen& game, bool finished)
        : Screen(context),
          game_(game),
          summary_(game.summary()),
          results_(game.results()),
          finished_(finished),
          clock_(finished ? counted_at() + one_tick : Ticks::zero()) {}

    std::string_view name() const override { return can_go_on() ? "victory" : "game_over"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{can_go_on() ? "next" : "again"};
    }
    bool takes_input() const override { return shown_for_ >= ignores_input_for; }
    Transition back() override { return can_go_on() ? Transition{} : activate({"title"}); }

    bool may_idle() const override { return false; }

    Motion motion() const override {
        const bool settled = clock_ > counted_at() + (throws_confetti() ? confetti_time : Ticks::zero());
        return settled && takes_input() && !game_.launch().autoplay ? Motion::still : Motion::own;
    }

    void adjust_mix(sound::MixState& mix) const override {
        mix.music = can_go_on() ? mix.music : sound::Music::title;
        mix.music_held = clock_ <= counted_at() || can_go_on();
    }

    Transition tick() override {
        const Score before = shown_total();
        shown_for_ += one_tick;
        clock_ += one_tick;
        if (shown_total() != before && clock_ % tally_interval == Ticks::zero())
            context().play(sound::Effect::tally);
        if (clock_ == counted_at() && is_record()) context().play(sound::Effect::record);
        return game_.launch().autoplay && clock_ >= bot_moves_on_after
                   ? activate({can_go_on() ? "next" : "again"})
                   : Transition{};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));

        constexpr int height = 420;
        const Rect panel = form.centred((form.canvas().design().height - height) / 2, 380, height);
        form.panel(panel);
        const auto row = [&](int y, int row_height) {
            return Rect{panel.x + 22, panel.y + y, panel.width - 44, row_height};
        };
        form.label(row(10, 38), text("results", name_of(ending())),
                   {TextSize::huge, ending() == Ending::lost ? theme::danger : theme::accent, Align::centre});
        form.label(row(48, 20),
                   text(fmt::format("results.{}", stage_name(summary_.leaderboard.mode)),
                        {{"stage", summary_.claim.stage},
                         {"setup", setup_summary(context(), summary_.leaderboard)}}),
                   {.align = Align::centre});
        form.label(row(68, 20), text("seed.shown", {{"seed", std::to_string(summary_.seed)}}),
                   {.align = Align::centre});
        add_tally(form, row(92, 84));
        form.label(row(179, 20), text(can_go_on() ? "results.score" : "results.final_score"),
                   {.align = Align::centre});
        form.label(row(205, 38), padded_score(shown_total()), {TextSize::huge, theme::text, Align::centre});
        if (clock_ >= counted_at())
            form.label(row(244, 34), standing(),
                       {TextSize::body, is_record() ? theme::accent : theme::dim_text, Align::centre});
        if (can_go_on())
            add_victory_buttons(form, row(286, 54), row(354, 46));
        else
            add_final_buttons(form, row(286, 54), row(354, 46));
        if (throws_confetti()) add_confetti(widgets, context().viewport.whole(), clock_ - counted_at());
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        using enum Transition::Kind;
        if (id.name == "next") return {close_with_fade};
        if (id.name == "finish") return finish();
        if (id.name == "again") return {change_scene, game_.rematch()};
        if (id.name == "watch") return {open, replay_screen(context(), game_.recording())};
        if (id.name == "name") return {open, name_screen(context(), summary_)};
        if (id.name == "scores") return {open, scores_screen(context(), summary_.leaderboard)};
        return {change_scene};
    }

private:
    Transition finish() {
        game_.end();
        return {Transition::Kind::swap, std::make_unique<ResultsScreen>(context(), game_, true)};
    }

    Ending ending() const { return finished_ ? Ending::finished : results_.ending; }
    bool can_go_on() const { return ending() == Ending::won && !game_.launch().playtest; }
    std::optional<int> rank() const {
        return summary_.practice ? std::nullopt
                                 : context().profile.scores().rank_of(replay::row_of(summary_));
    }
    bool is_record() const { return rank() == 1 && summary_.claim.score > game_.best_before(); }
    bool throws_confetti() const { return is_record() && context().settings().full_motion; }

    Ticks counted_at() const {
        return results_.tallies.back().points > 0 ? bonus_counted_from + counting_time : bonus_counted_from;
    }

    std::int64_t counted(std::int64_t whole, std::size_t tally) const {
        const Ticks from = tally == 0 ? kills_counted_from : bonus_counted_from;
        return whole * std::clamp(clock_ - from, Ticks::zero(), counting_time).count() /
               counting_time.count();
    }

    Score shown_total() const {
        Score total = summary_.claim.score;
        for (std::size_t index = 0; const Tally& tally : results_.tallies)
            total -= tally.points - counted(tally.points, index++);
        return total;
    }

    std::string standing() const {
        if (summary_.practice) return text("results.practice");
        if (is_record()) return text("results.record");
        if (const auto place = rank()) return text("results.rank", {{"rank", *place}});
        return game_.best_before() > 0 ? text("results.best", {{"score", game_.best_before()}}) : "";
    }

    void add_tally(Form& form, Rect box) const {
        form.well(box);
        for (int index = 0; const Tally& tally : results_.tallies) {
            const Rect line{box.x + 12, box.y + 10 + index * 34, box.width - 24, 30};
            const Score points = counted(tally.points, index);
            form.icon({line.x, line.y + 6, 18, 18}, tally.symbol, theme::dim_text);
            form.label({line.x + 30, line.y, line.width - 130, line.height},
                       text(tally.phrase, {{"count", counted(tally.count, index)}, {"detail", tally.detail}}),
                       {TextSize::body, theme::text});
            form.label({line.right() - 100, line.y, 100, line.height}, fmt::format("+{}", points),
                       {TextSize::body, points > 0 ? theme::accent : theme::dim_text, Align::right});
            ++index;
        }
    }

    void add_victory_buttons(Form& form, Rect row, Rect below) const {
        form.button(row, {.id = {"next"}, .text = text("results.next"), .face = theme::accent},
                    TextSize::large);
        form.button(ui::column_of(below, 0, 2, 12),
                    {.id = {"title"}, .text = text(game_.can_be_saved() ? "pause.save" : "results.title")});
        form.button(ui::column_of(below, 1, 2, 12), {.id = {"finish"}, .text = text("results.finish")});
    }

    void add_final_buttons(Form& form, Rect row, Rect below) const {
        form.button({row.x, row.y, 212, row.height},
                    {.id = {"again"}, .text = text("results.again"), .face = theme::accent}, TextSize::large);
        form.button({row.x + 224, row.y, row.width - 224, row.height},
                    {.id = {"watch"}, .text = text("replay.watch"), .symbol = Symbol::recorder});
        if (game_.launch().playtest)
            return form.button(below,
                               {.id = {"title"}, .text = text("results.editor"), .symbol = Symbol::pencil});
        form.button(ui::column_of(below, 0, 2, 12),
                    rank() ? ui::Button{.id = {"name"}, .text = text("results.name"), .face = theme::good}
                           : ui::Button{.id = {"scores"}, .text = text("title.scores")});
        form.button(ui::column_of(below, 1, 2, 12), {.id = {"title"}, .text = text("results.title")});
    }

    GameScreen& game_;
    replay::Summary summary_;
    Results results_;
    bool finished_;
    Ticks clock_;
    Ticks shown_for_{};
};

}

ScreenPointer results_screen(Context& context, GameScreen& game) {
    return std::make_unique<ResultsScreen>(context, game, false);
}

}
