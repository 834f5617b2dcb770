#include "new_map.hpp"

namespace vt::screens {

std::string next_map_name(const Context& context) {
    return context.services.maps.vacant_name(context.services.texts("maps.first_name"));
}

battle::Map random_map(Context& context) {
    return battle::with_starts(battle::generate_map(context.services.entropy.next(), 1), battle::most_players,
                               context.next_game.enemies_by(context.services.settings()));
}

}
