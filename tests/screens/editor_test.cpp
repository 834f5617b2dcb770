#include <set>

#include "support/app/routes.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"
#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::test::screens_tests {

using namespace playing;
using editor::Brush;
using editor::Tool;

namespace {

class MapMaker : public Player {
public:
    explicit MapMaker(const app::Options& options) : Player(options) { paints_one_frame_in = 1; }

    const screens::EditorScreen& editor() const {
        REQUIRE(screen() == "editor");
        return dynamic_cast<const screens::EditorScreen&>(game.stack().top());
    }
    const battle::Map& map() const { return editor().document().map(); }

    void press_each(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode code : keys) press(code);
    }
    void choose(Brush brush) { tap(ChooseBrush{brush}); }
    void choose(Tool tool) { tap(ChooseTool{tool}); }

    Pixel under_wide_nib(Tile corner) const {
        return screens::lay_out_tools(game.viewport())
            .camera.project(scene::position_of(battle::hull_centre(corner)));
    }
    void touch_and_move(Tile from, Tile to) {
        finger(SDL_FINGERDOWN, under_wide_nib(from));
        finger(SDL_FINGERMOTION, under_wide_nib(to));
        frame();
    }
    void swipe(Tile from, Tile to) {
        touch_and_move(from, to);
        finger(SDL_FINGERUP, under_wide_nib(to));
        frame();
    }
    void walk_to(Tile goal) {
        for (int steps = 0; editor().document().cursor() != goal && steps < 2 * field_tiles; ++steps)
            press(arrow_keys[index_of(direction_to(editor().document().cursor(), goal))]);
    }
    void win_by_tapping() {
        for (Ticks played{}; screen() == "battle" && played < 1min; played += 1s) {
            tap(game.viewport().whole().centre());
            wait(1s);
        }
        wait(3s);
    }
};

battle::Map map_on_disk(const ScratchFolder& data, const std::string& name = "MAP 1") {
    return battle::parse_map(contents_of(data / ("maps/" + name + ".txt")));
}

void store(const ScratchFolder& data, const std::string& name, const std::string& text) {
    std::filesystem::create_directories(data / "maps");
    data.write("maps/" + name + ".txt", text);
}

}

TEST_CASE("a finger draws a map from nothing, wins on it, and comes back to the same history") {
    const ScratchFolder data;
    MapMaker maker(options_in(data));
    maker.tap_each({OpenMaps{}, NewEmptyMap{}});
    maker.choose(Brush::solid);
    maker.choose(Tool::fill);
    maker.swipe({5, 5}, {5, 5});
    CHECK_THAT(maker.reads(), mentions("No room for two tanks"));
    maker.choose(Brush::open);
    maker.choose(Tool::line);
    maker.swipe({17, 12}, {17, 24});
    maker.choose(Brush::player);
    maker.swipe({17, 24}, {17, 24});
    maker.choose(Brush::piece);
    maker.swipe({17, 12}, {17, 12});
    CHECK_THAT(maker.reads(), mentions("can hit you at the start"));
    maker.choose(Brush::breakable);
    maker.swipe({17, 14}, {17, 14});
    CHECK_THAT(maker.reads(), mentions("Ready to play"));
    const battle::Map drawn = maker.map();
    CHECK(map_on_disk(data) == drawn);

    maker.tap(TryMap{});
    REQUIRE(maker.screen() == "battle");
    CHECK(maker.state().field.terrain == drawn.terrain);
    maker.win_by_tapping();
    REQUIRE_THAT(maker.reads(), mentions("VICTORY!"));
    maker.tap_each({LeaveGame{}, Undo{}});
    CHECK(maker.map().terrain[{17, 14}] == Terrain::open);
    maker.tap(Redo{});
    CHECK(maker.map() == drawn);
}

TEST_CASE("keys alone draw a mirrored map from nothing, and win on it") {
    const ScratchFolder data;
    MapMaker maker(options_in(data));
    choose_by_keys(maker, {OpenMaps{}, NewEmptyMap{}});
    maker.press_each({SDL_SCANCODE_E, SDL_SCANCODE_2});
    maker.walk_to({6, 16});
    Player::key(SDL_SCANCODE_SPACE, true);
    maker.walk_to({9, 16});
    Player::key(SDL_SCANCODE_SPACE, false);
    maker.press_each({SDL_SCANCODE_3, SDL_SCANCODE_T});
    maker.walk_to({13, 20});
    maker.press(SDL_SCANCODE_RETURN);
    maker.walk_to({17, 20});
    CHECK(std::ranges::count(maker.map().terrain, Terrain::breakable) == 0);
    maker.press(SDL_SCANCODE_RETURN);
    CHECK(std::ranges::count(maker.map().terrain, Terrain::breakable) == 20);
    CHECK(std::ranges::count(maker.map().terrain, Terrain::water) == 20);
    maker.press_each({SDL_SCANCODE_4, SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_RIGHTBRACKET});
    maker.walk_to({17, 10});
    maker.press_each({SDL_SCANCODE_SPACE, SDL_SCANCODE_P});
    REQUIRE(maker.screen() == "battle");
    CHECK(battle::enemy_count(maker.state()) == 1);
    maker.fight_by_keys();
    REQUIRE_THAT(maker.reads(), mentions("VICTORY!"));
    choose_by_keys(maker, {LeaveGame{}});
    maker.press(SDL_SCANCODE_U);
    CHECK(maker.map().enemy_starts.empty());
    CHECK(map_on_disk(data) == maker.map());
}

TEST_CASE("a gamepad draws, rubs out, undoes, presses a button of the panel and plays") {
    const ScratchFolder data;
    MapMaker maker(options_in(data));
    const VirtualPad pad;
    maker.frame();
    const auto click = [&](SDL_GameControllerButton button, int times = 1) {
        for (; times > 0; --times) pad.click(button);
        maker.frame();
    };
    const auto stones = [&] { return std::ranges::count(maker.map().terrain, Terrain::solid); };
    choose_by_pad(maker, pad, {OpenMaps{}, NewEmptyMap{}});
    click(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pad.hold(SDL_CONTROLLER_BUTTON_A, true);
    click(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 3);
    pad.hold(SDL_CONTROLLER_BUTTON_A, false);
    click(SDL_CONTROLLER_BUTTON_BACK);
    CHECK(stones() == 6);
    click(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    CHECK(stones() == 10);
    click(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 15);
    click(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 5);
    REQUIRE(maker.editor().focused_button() == TryMap{});
    click(SDL_CONTROLLER_BUTTON_A);
    CHECK(maker.screen() == "battle");
}

TEST_CASE("every tip and every device's help fits its place, in both languages") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.language = GENERATE(from_range(every<ui::Language>()));
    options.launch.enemies = 1;
    store(data, "flawed", "@@@@......\n@E.@E.....\n@..@......\n@@@@......\n....P.....\n..........");
    MapMaker maker(options);
    const auto check_fit = [&] {
        for (const Size size :
             {Size{480, 640}, Size{854, 480}, Size{1280, 720}, Size{1920, 1080}, Size{640, 480}}) {
            maker.game.lay_out_for({size});
            for (const ui::Text& text : maker.texts()) {
                CAPTURE(size.width, text.text);
                CHECK(maker.game.painter().typesetter().fit(text).fits);
            }
        }
    };
    maker.tap_each({OpenMaps{}, ChooseMap{0}, EditMap{}});
    for (const ui::Widget& widget : maker.game.stack().widgets()) {
        if (widget.button() == nullptr) continue;
        Player::mouse(SDL_MOUSEMOTION, widget.box.centre());
        maker.frame();
        check_fit();
    }
    maker.tap_each({Back{}, Back{}, NewEmptyMap{}});
    check_fit();
    maker.press(SDL_SCANCODE_UP);
    check_fit();
    const VirtualPad pad;
    maker.frame();
    pad.click(SDL_CONTROLLER_BUTTON_DPAD_UP);
    maker.frame();
    check_fit();
}

TEST_CASE("a map dropped twice on the list of maps appears there once") {
    const ScratchFolder data;
    MapMaker maker(options_in(data));
    maker.tap(OpenMaps{});
    maker.drop(data.write("किला.txt", "Fort\r\n@@\r\n"));
    maker.drop(data.write("again.txt", "@@"));
    CHECK_THAT(maker.reads(), mentions("|किला|"));
    CHECK_FALSE(maker.sees(ChooseMap{1}));
}

TEST_CASE("arrows alone lead from the field to every button of the editor, and back") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.window = GENERATE(Size{640, 480}, Size{480, 640});
    MapMaker maker(options);
    maker.tap_each({OpenMaps{}, NewEmptyMap{}});
    const Direction outwards =
        options.window->width > options.window->height ? Direction::right : Direction::down;
    const auto hold_on = [&](Direction way, bool in_panel) {
        for (int presses = 0;
             presses < field_tiles && maker.editor().focused_button().has_value() != in_panel; ++presses)
            maker.press(arrow_keys[index_of(way)]);
        REQUIRE(maker.editor().focused_button().has_value() == in_panel);
    };
    hold_on(outwards, true);
    const auto buttons = std::ranges::count_if(maker.game.stack().widgets(), &ui::Widget::button);
    std::vector<ui::Action> reached;
    Random random(1);
    for (int presses = 0; presses < 2'000 && std::ssize(reached) < buttons; ++presses) {
        maker.press(random.pick(arrow_keys));
        hold_on(outwards, true);
        const ui::Action focused = maker.editor().focused_button().value();
        if (std::ranges::count(reached, focused) == 0) reached.push_back(focused);
    }
    CHECK(std::ssize(reached) == buttons);
    hold_on(opposite(outwards), false);
}

TEST_CASE("the mouse draws with one button and rubs out with the other, and Esc drops a stroke") {
    const ScratchFolder data;
    MapMaker maker(options_in(data));
    maker.tap_each({OpenMaps{}, NewEmptyMap{}});
    const auto drag = [&](Uint8 button, Tile from, Tile to) {
        const auto click = [&](Uint32 what, Pixel at) {
            Player::push({.button = {.type = what, .button = button, .x = at.x, .y = at.y}});
        };
        click(SDL_MOUSEBUTTONDOWN, maker.under_wide_nib(from));
        Player::mouse(SDL_MOUSEMOTION, maker.under_wide_nib(to));
        click(SDL_MOUSEBUTTONUP, maker.under_wide_nib(to));
        maker.frame();
    };
    drag(SDL_BUTTON_LEFT, {4, 4}, {12, 4});
    drag(SDL_BUTTON_RIGHT, {4, 4}, {6, 4});
    CHECK(std::ranges::count(maker.map().terrain, Terrain::breakable) == 12);
    maker.touch_and_move({0, 20}, {9, 20});
    maker.press(SDL_SCANCODE_ESCAPE);
    CHECK(maker.editor().document().preview() == maker.map());
    CHECK(std::ranges::count(maker.map().terrain, Terrain::breakable) == 12);
}

TEST_CASE("closing the window in the middle of a stroke keeps even an unplayable draft, which reopens") {
    const ScratchFolder data;
    {
        MapMaker maker(options_in(data));
        maker.tap_each({OpenMaps{}, NewEmptyMap{}, Back{}});
        CHECK_FALSE(std::filesystem::exists(data / "maps/MAP 1.txt"));
        maker.tap(NewEmptyMap{});
        maker.choose(Brush::water);
        maker.choose(Tool::block);
        maker.touch_and_move({0, 0}, {34, 34});
        maker.close_window();
    }
    MapMaker maker(options_in(data));
    maker.tap_each({OpenMaps{}, ChooseMap{0}, TryMap{}, EditMap{}, TryMap{}});
    CHECK(maker.map() == battle::Map{TerrainGrid(Terrain::water)});
    maker.wait(3s);
    maker.wait_for_scenery();
    CHECK(maker.game.is_resting());
}

TEST_CASE("the list of maps copies, renames and deletes, and the chosen map follows") {
    const ScratchFolder data;
    store(data, "fort", battle::map_text(battle::generate_map(1, 1)));
    MapMaker maker(options_in(data));
    maker.tap_each({OpenSetup{}, OpenMapChoice{}, ChooseMap{1}});
    CHECK_THAT(maker.reads(), mentions("|fort|"));
    maker.tap_each({OpenMapChoice{}, OpenMaps{}, ChooseMap{0}, CopyMap{}, ChooseMap{0}, RenameMap{},
                    TypeLetter{0}, AcceptEntry{}, EditMap{}, ClearMap{}});
    maker.tap_each({Back{}, Back{}, ChooseMap{1}, DeleteMap{}});
    CHECK(map_on_disk(data, "fort 2") == battle::generate_map(1, 1));
    maker.tap(DeleteMap{});
    CHECK_THAT(maker.reads(), !mentions("fort"));
    CHECK(map_on_disk(data, "removed/fort 2") == battle::generate_map(1, 1));
    maker.tap_each({Back{}, Back{}});
    CHECK_THAT(maker.reads(), mentions("|A|"));
    maker.tap(Play{Mode::battle});
    CHECK(maker.state().field.terrain == TerrainGrid{});
}

}
