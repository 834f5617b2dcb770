#include "voxel_tanks/screens/server/failure_text.hpp"

#include "voxel_tanks/ui/theme.hpp"

namespace vt::screens {

game::Message message_about(const ui::Texts& texts, const online::Failure& failure) {
    const std::optional<api::ErrorCode> code = failure.code();
    return {
        code ? texts("server.error", name_of(*code)) : texts("server.problem", name_of(failure.problem())),
        ui::theme::danger};
}

}
