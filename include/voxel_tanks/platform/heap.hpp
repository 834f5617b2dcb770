#pragma once

namespace vt::platform {

void share_one_heap();
void return_free_memory();

}
