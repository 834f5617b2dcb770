#include "voxel_tanks/verification/verify.hpp"

#include "voxel_tanks/verification/verifier.hpp"

namespace vt::verification {

Verification verify(const replay::AnyRecording& recording, const VerifyOptions& options) {
    return std::visit([&]<replay::Match M>(
                          const replay::Recording<M>& known) { return Verifier<M>::verify(known, options); },
                      recording);
}

Verification verify(const replay::AnySave& save, const VerifyOptions& options) {
    return std::visit(
        [&]<replay::Match M>(const replay::Save<M>& known) { return Verifier<M>::verify(known, options); },
        save);
}

}
