#include "../widgets/parts.hpp"
#include "deferred.hpp"
#include "screen_factories.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"

namespace vt::screens {
namespace {

Message dropped_map_message(const ui::Texts& texts, const std::string& name,
                            const battle::ParsedMap& parsed) {
    if (const auto line = parsed.line_with_uneven_spaces)
        return {texts("drop.map_with_spaces", {{"name", name}, {"line", *line}}), theme::accent};
    return {texts(parsed.was_doubled ? "drop.map_doubled" : "drop.map", {{"name", name}}), theme::good};
}

Transition choose_imported_map(Context& context, const std::string& name, const battle::ParsedMap& parsed,
                               const Screen& top) {
    context.next_game.map = parsed.map;
    context.next_game.map_name = name;
    context.outputs.announcement = dropped_map_message(context.services.texts, name, parsed);
    return top.is_title() ? Transition{Transition::Kind::open,
                                       setup_screen(context, Mode::battle, context.next_game.players)}
                          : Transition{};
}

Transition announce_imported_mission(Context& context, const std::string& name, const Screen& top) {
    context.outputs.announcement = {context.services.texts("maps.paste.mission", {{"name", name}}),
                                    theme::good};
    return top.is_title() ? Transition{Transition::Kind::open, maps_screen(context)} : Transition{};
}

Transition import_map(Context& context, const io::Path& file, const battle::ParsedMap& parsed) {
    context.services.maps.import(
        {io::display_name(file.stem()), parsed.map},
        deferred<std::string>(context, [&context, parsed](const std::string& name, const Screen& top) {
            return parsed.map.mission ? announce_imported_mission(context, name, top)
                                      : choose_imported_map(context, name, parsed, top);
        }));
    return {};
}

Transition watch(Context& context, replay::AnyRecording recording, const Screen& top) {
    return {top.is_replay() ? Transition::Kind::change_scene : Transition::Kind::open,
            replay_screen(context, std::move(recording))};
}

Transition refuse_drop(Context& context, const io::Path& file, const BadInput& problem) {
    std::string cause = printable(problem.what());
    if (const std::string path = io::display_name(file); cause.starts_with(path))
        cause.replace(0, path.size(), io::display_name(file.filename()));
    context.outputs.announcement = {context.services.texts("drop.refused", {{"cause", cause}}),
                                    theme::danger};
    context.outputs.play(sound::Effect::refuse);
    return {};
}

using DropOutcome = std::variant<profile::Dropped, BadInput>;

Transition use_dropped(Context& context, const io::Path& file, DropOutcome outcome, const Screen& top) {
    if (const auto* problem = std::get_if<BadInput>(&outcome)) return refuse_drop(context, file, *problem);
    return std::visit(Overloaded{[&](battle::ParsedMap& map) { return import_map(context, file, map); },
                                 [&](replay::AnyRecording& recording) {
                                     return watch(context, std::move(recording), top);
                                 }},
                      std::get<profile::Dropped>(outcome));
}

}

Transition open_dropped_file(Context& context, const ui::FileDropped& file) {
    const io::Path path = io::path_of(file.path);
    context.services.profile.open_dropped(
        path, deferred<DropOutcome>(context, [&context, path](DropOutcome outcome, const Screen& top) {
            return use_dropped(context, path, std::move(outcome), top);
        }));
    return {};
}

}
