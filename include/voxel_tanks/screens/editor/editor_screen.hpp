#pragma once

#include "voxel_tanks/editor/field_controls.hpp"
#include "voxel_tanks/editor/pinch.hpp"
#include "voxel_tanks/editor/swatches.hpp"
#include "voxel_tanks/profile/maps/map_store.hpp"
#include "voxel_tanks/screens/common/lifetime.hpp"
#include "voxel_tanks/screens/common/screen.hpp"
#include "voxel_tanks/screens/editor/map_view.hpp"
#include "voxel_tanks/ui/navigator.hpp"

namespace vt::screens {

using OnSaved = std::function<void(const std::string& name)>;

class EditorScreen final : public Screen {
public:
    EditorScreen(Context& context, profile::NamedMap opened, OnSaved on_saved);

    std::string_view name() const override { return "editor"; }
    std::optional<ui::Action> first_focus() const override { return std::nullopt; }
    bool has_scenery() const override { return true; }
    Motion motion() const override { return view_.is_baked() ? Motion::still : Motion::own; }

    ui::Widgets widgets() const override;
    void draw_scenery(ui::DrawList& list, float between_ticks) override;
    Transition activate(ui::Action action) override;
    std::optional<Transition> intercept(const ui::Input& input) override;
    void on_return() override;
    void leave() override;
    std::string text_to_copy() const override;
    std::string name_of_copied_text() const override { return text("maps.code_of", {{"name", saved_.name}}); }

    const editor::MapDocument& document() const { return document_; }
    scene::Camera camera() const { return zoom_.applied_to(whole_field()); }
    std::optional<ui::Action> focused_button() const { return in_panel_ ? panel_.focus() : std::nullopt; }

private:
    scene::Camera whole_field() const;
    void show(const battle::Map& map);
    void draw_field(ui::DrawList& list) const;
    void turn_wheel(int notches_down);
    void zoom_on_cursor(int level);
    void release_all();
    void drop_stroke();
    void point(const ui::Pointer& pointer);
    Transition press(const ui::KeyPressed& key);
    Transition press_in_panel(const ui::KeyPressed& key);
    void press_on_field(const ui::KeyPressed& key);
    std::optional<ui::Action> shortcut_for(const ui::KeyPressed& key) const;
    Transition step_back();
    void enter_panel();
    Direction way_to_panel() const;
    template <class Change>
    void change_tools(Change change);
    Transition open_mission_dialog();
    Transition play();
    void save_changes();

    profile::NamedMap saved_;
    std::shared_ptr<profile::NamedMap> on_disk_ = std::make_shared<profile::NamedMap>(saved_);
    OnSaved on_saved_;
    Lifetime lifetime_;
    editor::MapDocument document_;
    editor::FieldControls controls_{document_};
    editor::FieldZoom zoom_;
    editor::Pinch pinch_{zoom_};
    std::optional<Pixel> mouse_at_;
    MapView view_;
    editor::Swatches swatches_;
    ui::Navigator panel_{ChooseBrush{editor::ToolSettings{}.brush}};
    bool in_panel_ = false;
    std::optional<ui::Action> explained_;
};

}
