#include "parts.hpp"
#include "screen_factories.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/profile/game_files.hpp"

namespace vt::screens {
namespace {

Transition choose_map(Context& context, const io::Path& file, const battle::Map& map, const Screen& top) {
    context.next_game.map = map;
    context.next_game.map_name = context.services.maps.adopt(io::display_name(file.stem()), map);
    context.outputs.announcement = {
        context.services.texts("drop.map", {{"name", context.next_game.map_name}}), theme::good};
    return top.is_title()
               ? Transition{Transition::Kind::open, setup_screen(context, context.next_game.players)}
               : Transition{};
}

Transition watch(Context& context, replay::AnyRecording recording, const Screen& top) {
    return {top.is_replay() ? Transition::Kind::change_scene : Transition::Kind::open,
            replay_screen(context, std::move(recording))};
}

}

Transition open_dropped_file(Context& context, const ui::FileDropped& file, const Screen& top) {
    const io::Path path = io::path_of(file.path);
    try {
        return std::visit(
            Overloaded{[&](const battle::Map& map) { return choose_map(context, path, map, top); },
                       [&](const replay::AnyRecording& recording) { return watch(context, recording, top); }},
            profile::read_dropped(path));
    } catch (const BadInput& problem) {
        std::string cause = printable(problem.what());
        if (cause.starts_with(file.path))
            cause.replace(0, file.path.size(), io::display_name(path.filename()));
        context.outputs.announcement = {context.services.texts("drop.refused", {{"cause", cause}}),
                                        theme::danger};
        context.outputs.play(sound::Effect::refuse);
        return {};
    }
}

}
