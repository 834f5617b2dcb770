#include "voxel_tanks/replay/verify.hpp"

#include "voxel_tanks/replay/verifier.hpp"

namespace vt::replay {

Verification verify(const AnyRecording& recording, const VerifyOptions& options) {
    return std::visit([&]<Match M>(const Recording<M>& known) { return Verifier<M>::verify(known, options); },
                      recording);
}

Verification verify(const AnySave& save, const VerifyOptions& options) {
    return std::visit([&]<Match M>(const Save<M>& known) { return Verifier<M>::verify(known, options); },
                      save);
}

}
