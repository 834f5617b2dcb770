#include "deferred.hpp"
#include "screen_factories.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/screens/battle/battle_screen.hpp"
#include "voxel_tanks/screens/defense/defense_screen.hpp"

namespace vt::screens {
namespace {

Transition resume_from(Context& context, const replay::AnySave& save) {
    return {Transition::Kind::start_over,
            std::visit(Overloaded{[&](const replay::Save<replay::BattleMatch>& battle) -> ScreenPointer {
                                      return std::make_unique<BattleScreen>(context, battle);
                                  },
                                  [&](const replay::Save<replay::DefenseMatch>& defense) -> ScreenPointer {
                                      return std::make_unique<DefenseScreen>(context, defense);
                                  }},
                       save)};
}

}

Transition resume_game(Context& context, replay::GameId game, const Screen& asker) {
    context.services.profile.saves().open(
        game, deferred_while_on_top<replay::AnySave>(context, asker, [&context](const replay::AnySave& save) {
            return resume_from(context, save);
        }));
    return {};
}

}
