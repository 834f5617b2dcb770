#pragma once

#include <functional>

#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

enum class Alphabet : std::uint8_t { letters, digits, address, code };

struct Entry {
    std::string heading;
    std::string value;
    Alphabet alphabet = Alphabet::letters;
    std::size_t longest = 0;
    std::function<void(std::string)> accept;
    std::function<ScreenPointer()> then;
    std::function<std::string(const std::string&)> objection;
};

ScreenPointer battle_screen(Context& context, const game::GameOptions& options);
ScreenPointer defense_screen(Context& context, const game::GameOptions& options);
ScreenPointer siege_screen(Context& context, const game::GameOptions& options);
ScreenPointer mission_screen(Context& context, const game::GameOptions& options);
ScreenPointer expedition_screen(Context& context, const game::GameOptions& options);
ScreenPointer resumed_screen(Context& context, const replay::Save<replay::BattleMatch>& save);
ScreenPointer resumed_screen(Context& context, const replay::Save<replay::ExpeditionMatch>& save);
ScreenPointer resumed_screen(Context& context, const replay::Save<replay::DefenseMatch>& save);
ScreenPointer resumed_screen(Context& context, const replay::Save<replay::CampaignMatch>& save);
ScreenPointer resumed_screen(Context& context, const replay::Save<replay::SiegeMatch>& save);
ScreenPointer playtest_screen(Context& context, battle::Map map);
Transition resume_game(Context& context, replay::GameId game, const Screen& asker);
Transition open_dropped_file(Context& context, const ui::FileDropped& file);

ScreenPointer continue_screen(Context& context, const replay::Summary& save);
ScreenPointer setup_screen(Context& context, Mode mode, int players);
ScreenPointer two_player_screen(Context& context, bool starts_a_game);
ScreenPointer settings_screen(Context& context);
ScreenPointer keys_screen(Context& context);
ScreenPointer server_screen(Context& context);
ScreenPointer join_screen(Context& context);
ScreenPointer leave_server_screen(Context& context);
ScreenPointer maps_screen(Context& context);
ScreenPointer map_choice_screen(Context& context);
ScreenPointer saves_screen(Context& context);
ScreenPointer records_screen(Context& context);
ScreenPointer scores_screen(Context& context, const replay::LeaderboardKey& leaderboard,
                            std::optional<replay::GameId> highlighted = {});
ScreenPointer entry_screen(Context& context, Entry entry);
ScreenPointer island_screen(Context& context, std::optional<battle::MissionNumber> chosen, int players);
ScreenPointer ending_screen(Context& context, int players);
ScreenPointer guide_screen(Context& context, const battle::Build& upgrades);
Transition leave_for_island(Context& context, GameScreen& game);
ScreenPointer pause_screen(Context& context, GameScreen& game);
ScreenPointer results_screen(Context& context, GameScreen& game);
ScreenPointer final_results_screen(Context& context, GameScreen& game);
Transition ask_to_end(Context& context, GameScreen& game);

}
