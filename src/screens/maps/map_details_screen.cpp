#include "map_details_screen.hpp"

#include "../common/screen_factories.hpp"
#include "../editor/status_line.hpp"
#include "map_choice_screen.hpp"
#include "map_grid.hpp"
#include "map_labels.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::screens::map_editor {
namespace {

constexpr std::size_t longest_typed_map_name = 16;

class MapSheet final : public Screen {
public:
    MapSheet(Context& context, profile::NamedMap map, OnKept on_kept)
        : Screen(context),
          name_(std::move(map.name)),
          view_(context, map.map),
          on_kept_(std::move(on_kept)) {}

    std::string_view name() const override { return "map"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"edit"}; }

    Motion motion() const override { return view_.is_baked() ? Motion::still : Motion::own; }

    void uncover() override {
        if (const profile::NamedMap* kept = context().maps.find(name_)) view_.show(kept->map);
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        const Rect title = form.centred(10, form.canvas().design().width - 24, button_height);
        form.label(title, shortened(name_, title.width / 16),
                   {TextSize::heading, theme::text, Align::centre, true});
        const Rect frame = upright ? form.centred(54, 316, 316) : Rect{12, 60, 372, 372};
        add_field(widgets, form.canvas(), frame);
        const Rect report = upright ? Rect{12, 376, 376, 72} : Rect{390, 64, 238, 82};
        const StatusLine status =
            is_deleting_
                ? StatusLine{Symbol::bin, theme::danger,
                             text("maps.deleting", {{"folder", std::string(profile::removed_maps_folder)}})}
                : statuses_of(context(), check()).front();
        form.panel(report, {.edge = status.colour});
        add_status(form, report.inset(12, 4), status);
        add_actions(form, {report.x, report.bottom() + 14, report.width, upright ? 48 : 46});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        using enum Transition::Kind;
        const bool was_deleting = std::exchange(is_deleting_, false);
        if (id.name == "edit")
            return {open, std::make_unique<EditorScreen>(context(), profile::NamedMap{name_, check().map},
                                                         follower())};
        if (id.name == "play") return {open, playtest_screen(context(), check().map)};
        if (id.name == "rename") return {open, entry_screen(context(), renaming())};
        if (id.name == "copy") on_kept_(context().maps.add(name_, check().map));
        is_deleting_ = id.name == "delete" && !was_deleting;
        if (id.name == "delete" && was_deleting && context().maps.remove(name_)) follow(name_);
        return is_deleting_ ? Transition{} : back();
    }

private:
    const editor::MapCheck& check() const { return view_.check(); }

    void add_field(ui::Widgets& widgets, const ui::Canvas& canvas, Rect frame) const {
        const Rect room = canvas.place(frame.inset(5));
        const scene::Camera camera = camera_centred_in(room, std::max(1, room.width / field_tiles));
        widgets.emplace_back(camera.view.inset(-canvas.length(5)), canvas.line(), ui::Panel{});
        ui::DrawList field;
        view_.draw_ground(field, camera);
        view_.draw_walls_and_tanks(field, camera);
        for (const ui::Drawing& drawing : field) widgets.emplace_back(camera.view, canvas.line(), drawing);
    }

    void add_actions(Form& form, Rect row) const {
        const std::array actions{
            ui::Button{
                .id = {"edit"}, .text = text("maps.edit"), .symbol = Symbol::pencil, .face = theme::accent},
            ui::Button{.id = {"play"},
                       .text = text("maps.play"),
                       .symbol = Symbol::play,
                       .face = theme::good,
                       .enabled = check().is_playable()},
            ui::Button{.id = {"rename"}, .text = text("maps.rename"), .symbol = Symbol::letter},
            ui::Button{.id = {"copy"}, .text = text("maps.copy"), .symbol = Symbol::copy},
            ui::Button{.id = {"delete"},
                       .text = text(is_deleting_ ? "maps.sure" : "maps.delete"),
                       .symbol = Symbol::bin,
                       .face = is_deleting_ ? theme::danger : theme::button},
            ui::Button{.id = {"back"}, .text = text("back"), .symbol = Symbol::left}};
        for (int index = 0; const ui::Button& action : actions) {
            form.button(
                form.upright()
                    ? ui::column_of(row, index % 2, 2, gap).shifted({0, index / 2 * (row.height + 12)})
                    : place_beside(row, index),
                action);
            ++index;
        }
    }

    static Rect place_beside(Rect row, int index) {
        constexpr std::array<int, 6> lines{0, 0, 1, 2, 3, 4};
        return (index < 2 ? ui::column_of(row, index, 2, gap) : row)
            .shifted({0, lines[index] * (row.height + gap)});
    }

    Entry renaming() {
        return {.heading = text("maps.naming"),
                .value = name_,
                .alphabet = Alphabet::letters,
                .longest = std::max(longest_typed_map_name, decoded_utf8(name_).size()),
                .accept = [this](const std::string& wanted) {
                    if (wanted != name_ && !trimmed(wanted).empty())
                        follow(context().maps.rename(name_, wanted));
                }};
    }

    OnKept follower() {
        return [this](const std::string& kept_as) { follow(kept_as); };
    }

    void follow(const std::string& kept_as) {
        if (game::GameOptions& launch = context().launch; launch.map && launch.map_name == name_)
            choose_map(context(), context().maps.find(kept_as));
        name_ = kept_as;
        on_kept_(name_);
    }

    std::string name_;
    mutable MapView view_;
    OnKept on_kept_;
    bool is_deleting_ = false;
};

}

ScreenPointer map_sheet(Context& context, profile::NamedMap map, OnKept on_kept) {
    return std::make_unique<MapSheet>(context, std::move(map), std::move(on_kept));
}

}
