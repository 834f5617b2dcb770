#include "result_panels.hpp"

#include "../widgets/game_labels.hpp"
#include "../widgets/hearts.hpp"
#include "../widgets/tank_portrait.hpp"
#include "voxel_tanks/game/battle/battle_view.hpp"

namespace vt::screens {
namespace {

constexpr int tally_height = 28;
constexpr int tally_icon_side = 16;
constexpr int points_width = 68;
constexpr int verdict_height = 28;
constexpr int trophy_side = 18;
constexpr int reward_height = 52;
constexpr int reward_portrait_side = 44;
constexpr int single_heart_side = 26;
constexpr int shared_heart_side = 16;
constexpr float reward_tint = 0.25F;

}

Element score_with_verdict(Score score, std::string verdict, bool is_record) {
    const Element trophy = only_if(is_record, icon(Symbol::trophy, theme::accent).square(trophy_side));
    const Element words =
        centred(std::move(verdict), TextSize::body, is_record ? theme::explosive : theme::dim_text);
    return column(
        Gap::small,
        {numerals(with_commas(score), TextSize::huge),
         row(Gap::none, {trophy, words, trophy}).height(verdict_height).padded(Gap::medium, Gap::none)});
}

Element tally_line(Symbol symbol, std::string words, std::string figure) {
    return row(Gap::medium,
               {icon(symbol, theme::dim_text).square(tally_icon_side),
                label(std::move(words), {TextSize::body, theme::text}),
                label(std::move(figure), {TextSize::body, theme::text, Align::right}).width(points_width)})
        .height(tally_height);
}

Element life_reward(const game::Services& services, const std::vector<Lives>& lives, bool is_given) {
    int regained = 0;
    for (const Lives& of_player : lives) regained += of_player.regained;
    const Elements rows = each(lives, [&](Lives shown) {
        if (!is_given) shown.left -= shown.regained;
        return hearts(services.sprites, shown, lives.size() > 1 ? shared_heart_side : single_heart_side);
    });
    const Element portraits = row(
        Gap::small, times(static_cast<int>(lives.size()), [&](int seat) {
            return tank_portrait(services.sprites, {.paint = game::paint_of_seat(services.settings(), seat)},
                                 reward_portrait_side);
        }));
    const std::string words = regained > 0 ? services.texts.counted("results.regained", regained)
                                           : services.texts("results.unharmed");
    return well(row(Gap::medium,
                    {portraits, centred(words, TextSize::large, theme::text), column(Gap::snug, rows)})
                    .padded(Gap::large, Gap::none),
                mixed(theme::panel, theme::victory, reward_tint))
        .height(reward_height);
}

}
