#include "voxel_tanks/screens/maps.hpp"
namespace vt::screens {
ScreenPointer maps_screen(Context& context) { return settings_screen(context); }
ScreenPointer map_choice_screen(Context& context) { return settings_screen(context); }
Picture thumbnail_of(const battle::Map&, int) { return {}; }
}
