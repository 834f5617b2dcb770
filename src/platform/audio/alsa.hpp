#pragma once

namespace vt::platform {

void silence_alsa_complaints();

}
