#include "deferred.hpp"
#include "screen_factories.hpp"

namespace vt::screens {
namespace {

Transition resume_from(Context& context, const replay::AnySave& save) {
    return {Transition::Kind::start_over,
            std::visit([&](const auto& of_its_mode) { return resumed_screen(context, of_its_mode); }, save)};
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
