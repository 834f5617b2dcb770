#include "pasted_map.hpp"

#include "../common/deferred.hpp"
#include "new_map.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::screens {
namespace {

std::string mistake_in_code(const ui::Texts& texts, const battle::MapError& error) {
    if (error.kind == battle::MapErrorKind::code)
        return texts("maps.paste.damaged", {{"character", error.column}});
    return texts(
        "maps.paste.misplaced",
        {{"row", error.line}, {"column", error.column}, {"flaw", texts("maps.flaw", name_of(error.kind))}});
}

void refuse_paste(Context& context, std::string reason) {
    context.outputs.announcement = {std::move(reason), ui::theme::danger};
    context.outputs.play(sound::Effect::refuse);
}

void import_pasted(Context& context, const battle::Map& map, const OnSaved& on_saved) {
    const std::string_view kind = map.mission ? "maps.paste.mission" : "maps.paste.map";
    context.services.maps.import(
        {next_map_name(context), map},
        deferred<std::string>(context, [&context, kind, on_saved](const std::string& name, const Screen&) {
            context.outputs.announcement = {context.services.texts(kind, {{"name", name}}), ui::theme::good};
            on_saved(name);
            return Transition{};
        }));
}

}

void paste_map(Context& context, const OnSaved& on_saved) {
    const ui::Texts& texts = context.services.texts;
    const std::string code = context.services.text_in_clipboard();
    if (!battle::is_map_code(code)) return refuse_paste(context, texts("maps.paste.no_code"));
    if (code.size() > battle::longest_map_code)
        return refuse_paste(
            context, texts("maps.paste.too_long", {{"most", static_cast<int>(battle::longest_map_code)}}));
    try {
        import_pasted(context, battle::parse_map_code(code), on_saved);
    } catch (const battle::MapError& error) {
        refuse_paste(context, mistake_in_code(texts, error));
    }
}

}
