#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

Summary summary_of(const AnyRecording& recording) {
    return std::visit([](const auto& known) { return summary_of(known); }, recording);
}

Summary summary_of(const AnySave& save) {
    return std::visit([](const auto& known) { return summary_of(known.recording); }, save);
}

AnyRecording recording_in(const AnySave& save) {
    return std::visit([](const auto& known) { return AnyRecording(known.recording); }, save);
}

Signature& signature_of(AnyRecording& recording) {
    return std::visit([](auto& known) -> Signature& { return known.signature; }, recording);
}

Signature& signature_of(AnySave& save) {
    return std::visit([](auto& known) -> Signature& { return known.recording.signature; }, save);
}

Checksum seal_in(const AnySave& save) {
    return std::visit([](const auto& known) { return known.recording.seal; }, save);
}

AnySave renumbered(AnySave save, GameId game) {
    const auto renumber = [game](auto& known) {
        const auto true_seal = [&] {
            return seal_of(summary_of(known.recording), known.snapshot.checksum());
        };
        const bool was_sealed = known.recording.seal == true_seal();
        known.recording.signature.game = game;
        if (was_sealed) known.recording.seal = true_seal();
    };
    std::visit(renumber, save);
    return save;
}

Checksum checkpoint_of(Seed checksum) {
    return static_cast<Checksum>(static_cast<std::uint32_t>(checksum));
}

Checksum seal_of(const Summary& summary, Seed checksum) {
    const Signature& signature = summary.signature;
    const std::size_t driver = signature.bot ? 1 + index_of(*signature.bot) : 0;
    return checkpoint_of(
        derived(checksum, signature.game, driver, signature.slowed, summary.seed, summary.practice));
}

}
