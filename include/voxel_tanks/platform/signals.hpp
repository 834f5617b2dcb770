#pragma once

namespace vt::platform {

void quit_on_hangup();
void survive_broken_pipes();

}
