#include "../common/screen_factories.hpp"
#include "setup_base.hpp"
#include "turntable.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

constexpr std::size_t digits_in_a_day = 8;
constexpr int hardship_height = 40;
constexpr int players_button_width = 120;

class ExpeditionSetupScreen final : public SetupBase {
public:
    ExpeditionSetupScreen(Context& context, int players)
        : SetupBase(context, Mode::expedition),
          players_(players),
          turntable_(services().sprites.library(), input().viewport, settings().paint) {}

    Motion motion() const override { return Motion::own; }
    Transition tick() override {
        turntable_.turn(settings().paint);
        return {};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](Play) { return start(); },
            [&](EnterSeed) { return ask_for_seed(); }, [&](EnterDay) { return ask_for_day(); },
            [&](ChooseTier chosen) { next_game().tier = chosen.tier; },
            [&](ChooseDaily chosen) {
                next_game().day = chosen.is_daily ? std::optional{today_in_utc()} : std::nullopt;
            },
            [&](StepDay change) { next_game().day = day_after(next_game().day.value(), change.step); },
            [&](TogglePlayers) { players_ = players_ % battle::most_players + 1; });
    }

private:
    using Actions =
        ActionSet<Back, Play, EnterSeed, EnterDay, ChooseTier, ChooseDaily, StepDay, TogglePlayers>;

    battle::Tier open_tier() const { return services().profile.replays().highest_open_tier(); }
    battle::Tier tier() const { return next_game().tier.value_or(open_tier()); }

    game::GameOptions options() const override {
        game::GameOptions chosen = next_game();
        chosen.players = players_;
        chosen.tier = tier();
        return chosen;
    }

    Transition ask_for_day() const {
        const auto day_of = [](const std::string& digits) {
            return Day{whole_number_in<int>(digits).value_or(0)};
        };
        const auto accept = [&chosen = next_game(), day_of](const std::string& digits) {
            chosen.day = day_of(digits);
        };
        const auto objection = [day_of, words = text("expedition.no_such_day")](const std::string& digits) {
            return is_real(day_of(digits)) ? "" : words;
        };
        return open_screen(
            entry_screen(context(), {.heading = text("expedition.enter_day"),
                                     .value = std::to_string(number_of(next_game().day.value())),
                                     .alphabet = Alphabet::digits,
                                     .longest = digits_in_a_day,
                                     .accept = accept,
                                     .objection = objection}));
    }

    Element showpiece() const override { return turntable_.element(); }

    Elements choices() const override {
        const Element hardship = well(centred(text("expedition.hardship", std::to_string(number_of(tier()))),
                                              TextSize::body, theme::text)
                                          .padded(Gap::small));
        const Element players = Actions::button(
            TogglePlayers{},
            {.text = services().texts.counted("expedition.players", players_), .symbol = Symbol::people});
        return {
            captioned("expedition.tiers", tier_choice(),
                      open_tier() < battle::last_tier ? text("expedition.tier_locked") : ""),
            hardship.height(hardship_height),
            row(Gap::medium, {daily_tab(false, "expedition.any_seed"), daily_tab(true, "expedition.daily")}),
            row(Gap::medium, {next_game().day ? day_choice(*next_game().day) : seed_choice(),
                              captioned("expedition.crew", players).width(players_button_width)})};
    }

    Element tier_choice() const {
        return row(Gap::snug, times(number_of(battle::last_tier), [this](int index) {
                       const battle::Tier offered = tier_after(battle::first_tier, index);
                       ButtonLook look = tab_look(std::to_string(number_of(offered)), offered == tier());
                       look.enabled = offered <= std::max(open_tier(), tier());
                       return Actions::button(ChooseTier{offered}, look);
                   }));
    }

    Element daily_tab(bool is_daily, std::string_view key) const {
        return Actions::button(ChooseDaily{is_daily},
                               tab_look(text(key), next_game().day.has_value() == is_daily));
    }

    Element day_choice(Day day) const {
        const Element date = Actions::button(EnterDay{}, {.text = text_of(day)});
        return captioned(
            day == today_in_utc() ? "expedition.today" : "expedition.date",
            row(Gap::tiny,
                {Actions::button(StepDay{-1}, icon_look(Symbol::left, day > first_day)).width(button_side),
                 date,
                 Actions::button(StepDay{1}, icon_look(Symbol::right, day < last_day)).width(button_side)}));
    }

    int players_;
    Turntable turntable_;
};

}

ScreenPointer expedition_setup_screen(Context& context, int players) {
    return std::make_unique<ExpeditionSetupScreen>(context, players);
}

}
