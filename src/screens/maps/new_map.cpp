#include "new_map.hpp"

namespace vt::screens::map_editor {

std::string next_map_name(const Context& context) {
    return context.maps.vacant_name(context.texts("maps.first_name"));
}

battle::Map random_map(Context& context) {
    return battle::with_starts(battle::generate_map(context.entropy.next(), 1), battle::most_players,
                               context.enemies());
}

}
