#pragma once

class QObject;

namespace spindrift::inline widgets {

/// For as long as `owner` lives, the widget that has the keyboard's focus gets a frame in the highlight's colour.
void showFocusRings(QObject& owner);

}  // namespace spindrift::inline widgets
