#pragma once

#include "voxel_tanks/battle/paint.hpp"
#include "voxel_tanks/editor/tool_settings.hpp"
#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/ui/input/bindings.hpp"

namespace vt::screens {

enum class KeysPage : std::uint8_t { tanks, towers, gamepad };
enum class MissionTab : std::uint8_t { pieces, goal };
enum class JoinField : std::uint8_t { address, name, invite, code };
enum class Switch : std::uint8_t { full_screen, rumble, larger_text, reduced_motion, aim_line };

constexpr auto names_of(KeysPage) {
    return name_list("tanks", "towers", "gamepad");
}

constexpr auto names_of(MissionTab) {
    return name_list("pieces", "goal");
}

constexpr auto names_of(JoinField) {
    return name_list("address", "name", "invite", "code");
}

constexpr auto names_of(Switch) {
    return name_list("full_screen", "rumble", "larger_text", "reduced_motion", "aim_line");
}

inline namespace actions {

template <class Action>
void is_action(Action);

struct Back {};
struct Quit {};
struct Copy {};
struct OpenKeys {};
struct OpenMapChoice {};
struct OpenMaps {};
struct OpenSaves {};
struct OpenScores {};
struct OpenSettings {};
struct OpenSetup {
    Mode mode = Mode::battle;
};
struct OpenTwoPlayers {};

struct OpenIsland {};
struct OpenGuide {};
struct OpenEnding {};
struct NextHull {};
struct TogglePlayers {};
struct StepMission {
    int step;
};
struct StepPage {
    int step;
};

struct Continue {};
struct Pause {};
struct Resume {};
struct UseKeys {};
struct NextLevel {};
struct PlayAgain {};
struct LeaveGame {};
struct EndGame {};
struct WatchReplay {};
struct EnterName {};
struct Play {
    Mode mode;
};
struct ResumeSave {
    replay::GameId game;
};
struct DiscardSave {
    replay::GameId game;
};

struct EnterSeed {};
struct ChooseDifficulty {
    Difficulty difficulty;
};
struct ChooseTier {
    battle::Tier tier;
};
struct ChooseDaily {
    bool is_daily;
};
struct StepDay {
    int step;
};
struct EnterDay {};
struct TakeUpgrade {
    battle::Upgrade upgrade;
};
struct GiveUpUpgrade {
    battle::Upgrade upgrade;
};
struct ConfirmPick {};
struct SkipUpgrade {};
struct StepEnemies {
    int step;
};
struct ChoosePaint {
    battle::Paint paint;
    std::uint8_t seat = 0;
};
struct StepDevice {
    int step;
    int seat;
};

struct NextLanguage {};
struct ResetKeys {};
struct StepMusic {
    int step;
};
struct StepEffects {
    int step;
};
struct StepGameSpeed {
    int step;
};
struct Toggle {
    Switch setting;
};
struct ShowKeys {
    KeysPage page;
};
struct Rebind {
    ui::Control control;
};

struct TypeSpace {};
struct TypeScheme {};
struct EraseLetter {};
struct ClearEntry {};
struct NextLetters {};
struct AcceptEntry {};
struct CancelEntry {};
struct TypeLetter {
    int index;
};

struct OpenServer {};
struct ChooseJoining {
    bool has_code;
};
struct EnterField {
    JoinField field;
};
struct UsePlainAddress {};
struct Join {};
struct SyncNow {};
struct LinkDevice {};
struct OpenLeaving {};
struct LeaveServer {
    bool erases_player;
};
struct ShowServerScores {
    bool shown;
};

struct OpenTables {};
struct OpenBest {
    int index;
};
struct OpenLatest {
    int index;
};
struct PlaySeed {};
struct NextEdition {};
struct ShowScores {
    Mode mode;
    std::uint8_t players = 1;
};
struct StepRow {
    int step;
};
struct ChooseRow {
    int index;
};

struct StartWave {};
struct ToggleFreeze {};
struct NextSpeed {};
struct ToggleAutoStart {};
struct BuyTwin {};
struct NextAim {};
struct SellTower {};
struct MoveTower {};
struct ClearRubble {};
struct Undo {};
struct InspectGroup {
    int index;
};
struct DealAgain {};

struct PickOffer {
    defense::OfferSlot slot;
};

struct Choose {
    int index;
};

struct TogglePlayback {};
struct ImportReplay {};
struct Seek {};

struct NewEmptyMap {};
struct NewGeneratedMap {};
struct EditMap {};
struct TryMap {};
struct RenameMap {};
struct CopyMap {};
struct DeleteMap {};
struct PasteCode {};
struct ShowFile {};
struct ChooseMap {
    int index;
};

struct Redo {};
struct NextMirror {};
struct ToggleBrushWidth {};
struct GenerateMap {};
struct ClearMap {};
struct ChooseBrush {
    editor::Brush brush;
};
struct ChooseTool {
    editor::Tool tool;
};
struct NextZoom {};
struct OpenMissionDialog {};

struct ToggleHolding {};
struct ChoosePlainMap {};
struct NextLandscape {};
struct NextDifficulty {};
struct NextParUnit {};
struct ShowMissionTab {
    MissionTab tab;
};
struct ChoosePiece {
    int index;
};
struct ChooseObjective {
    battle::Objective objective;
};
struct StepArrival {
    int step;
};
struct StepPar {
    int step;
};
struct StepRation {
    int step;
};

}

}
