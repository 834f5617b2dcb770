#include "map_details_screen.hpp"

#include "../common/deferred.hpp"
#include "../common/menu_screen.hpp"
#include "../common/screen_factories.hpp"
#include "../editor/status_line.hpp"
#include "map_choice_screen.hpp"
#include "map_grid.hpp"
#include "map_labels.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::screens {
namespace {

constexpr int check_height = 76;
constexpr int details_column_width = 238;
constexpr int letters_in_heading = 23;
constexpr std::size_t longest_typed_map_name = 16;

class MapDetailsScreen final : public MenuScreen {
public:
    MapDetailsScreen(Context& context, profile::NamedMap map, OnSaved on_saved)
        : MenuScreen(context),
          name_(std::move(map.name)),
          view_(context, map.map),
          on_saved_(std::move(on_saved)) {}

    std::string_view name() const override { return "map"; }
    std::optional<ui::Action> first_focus() const override { return EditMap{}; }

    Motion motion() const override { return view_.is_baked() ? Motion::still : Motion::own; }

    std::string text_to_copy() const override { return battle::map_code(check().map); }
    std::string name_of_copied_text() const override { return text("maps.code_of", {{"name", name_}}); }

    Transition activate(ui::Action action) override {
        const bool confirmed = std::exchange(is_deleting_, false);
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](EditMap) {
                return open_screen(std::make_unique<EditorScreen>(
                    context(), profile::NamedMap{name_, check().map}, follower()));
            },
            [&](TryMap) { return open_screen(playtest_screen(context(), check().map)); },
            [&](RenameMap) { return open_screen(entry_screen(context(), renaming())); },
            [&](CopyMap) { return copy(); }, [&](ShowFile) { show_file(); },
            [&](DeleteMap) { return remove(confirmed); });
    }

private:
    using Actions = ActionSet<Back, EditMap, TryMap, RenameMap, CopyMap, DeleteMap, ShowFile>;

    const editor::MapCheck& check() const { return view_.check(); }

    Transition copy() {
        services().maps.add({name_, check().map}, on_saved_);
        return back();
    }

    void show_file() {
        outputs().folder_to_show = services().maps.folder();
        outputs().announcement = {text("maps.file_shown", {{"name", name_}}), theme::good};
    }

    Transition remove(bool confirmed) {
        is_deleting_ = !confirmed;
        if (is_deleting_) return {};
        services().maps.remove(name_, on_saved_);
        if (next_game().map_name == name_) choose_map(context(), nullptr);
        return back();
    }

    Element layout() const override {
        const StatusLine status =
            is_deleting_
                ? StatusLine{Symbol::bin, theme::danger,
                             text("maps.deleting", {{"folder", std::string(profile::removed_maps_folder)}})}
                : statuses_of(services().texts, check()).front();
        const Element report =
            panel(status_line(status).padded(Gap::large, Gap::small), {.edge = status.colour})
                .height(check_height);
        const Element details = column(Gap::large, {report, buttons()});
        return column(Gap::medium,
                      {heading(shortened(name_, upright() ? letters_in_heading : profile::longest_map_name))
                           .height(button_side),
                       side_by_side_or_stacked(
                           Gap::medium, {field(), upright() ? details : details.width(details_column_width)})
                           .grow()})
            .padded(Gap::large, Gap::medium);
    }

    Element field() const {
        return Element([this](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
            const int frame = canvas.length(units(Gap::small));
            const Rect room = canvas.place(box).inset(frame);
            const scene::Camera camera =
                camera_centred_in(room, std::max(1, std::min(room.width, room.height) / field_tiles));
            widgets.emplace_back(camera.view.inset(-frame), canvas.line(), ui::Panel{});
            ui::DrawList drawings{ui::Clip{camera.view}};
            view_.draw_ground(drawings, camera, camera.view);
            view_.draw_walls_and_pieces(drawings, camera);
            drawings.emplace_back(ui::Clip{});
            for (const ui::Drawing& drawing : drawings)
                widgets.emplace_back(camera.view, canvas.line(), drawing);
        });
    }

    Element buttons() const {
        const Element main = row(
            Gap::medium, {Actions::button(EditMap{}, {.text = text("maps.edit"), .symbol = Symbol::pencil}),
                          Actions::button(TryMap{}, {.text = text("maps.play"),
                                                     .symbol = Symbol::play,
                                                     .face = theme::accent,
                                                     .enabled = check().is_playable()})});
        const Element naming =
            row(Gap::medium,
                {Actions::button(RenameMap{}, {.text = text("maps.rename"), .symbol = Symbol::letter}),
                 Actions::button(CopyMap{}, {.text = text("maps.copy"), .symbol = Symbol::copy})});
        const Element leaving =
            row(Gap::medium,
                {back_button(),
                 Actions::button(DeleteMap{}, {.text = text(is_deleting_ ? "maps.sure" : "maps.delete"),
                                               .symbol = Symbol::bin,
                                               .face = is_deleting_ ? theme::danger : theme::button})});
        return column(Gap::medium, {main, naming, sharing_buttons(), leaving});
    }

    Element sharing_buttons() const {
        return grid(
            upright() ? 2 : 1, Gap::medium,
            {ActionSet<Copy>::button(Copy{}, {.text = text("maps.copy_code"), .symbol = Symbol::share}),
             Actions::button(ShowFile{}, {.text = text("maps.show_file"),
                                          .symbol = Symbol::folder,
                                          .enabled = !services().maps.is_only_in_memory(name_)})});
    }

    Entry renaming() {
        return {.heading = text("maps.naming"),
                .value = name_,
                .alphabet = Alphabet::letters,
                .longest = std::max(longest_typed_map_name, decoded_utf8(name_).size()),
                .accept = [this](const std::string& wanted) {
                    if (wanted != name_ && !trimmed(wanted).empty())
                        services().maps.rename(name_, wanted, follower());
                }};
    }

    OnSaved follower() {
        const auto show = lifetime_.guard([this](const profile::NamedMap& saved) {
            name_ = saved.name;
            view_.show(saved.map);
        });
        const auto choose_again = deferred<std::string>(
            context(), [&context = context(), old_name = name_](const std::string& saved_as, const Screen&) {
                if (context.next_game.map && context.next_game.map_name == old_name)
                    choose_map(context, context.services.maps.find(saved_as));
                return Transition{};
            });
        return
            [&maps = services().maps, show, choose_again, on_saved = on_saved_](const std::string& saved_as) {
                if (const profile::NamedMap* saved = maps.find(saved_as)) show(*saved);
                choose_again(saved_as);
                on_saved(saved_as);
            };
    }

    std::string name_;
    mutable MapView view_;
    OnSaved on_saved_;
    Lifetime lifetime_;
    bool is_deleting_ = false;
};

}

ScreenPointer map_details_screen(Context& context, profile::NamedMap map, OnSaved on_saved) {
    return std::make_unique<MapDetailsScreen>(context, std::move(map), std::move(on_saved));
}

}
