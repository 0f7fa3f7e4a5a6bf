#pragma once

#include <QIcon>

namespace spindrift::inline widgets {

enum class Symbol : std::uint8_t {
    Gallery,
    Open,
    Save,
    Undo,
    Redo,
    Add,
    Duplicate,
    Delete,
    Play,
    Pause,
    Step,
    StepBack,
    Reset,
    Move,
    Turn,
    Resize,
    Attract,
    Push,
    Drop,
    Stir,
    Brush,
    Heat,
    Wall,
    Erase,
    Source,
    Throw,
    Grab,
    Particle,
    Coil,
    Rod,
    Pin,
    Hinge,
    Links,
    Sheet,
    Block,
    FrameAll,
    Screenshot,
    Video,
    More,
    Close,
};

/// Drawn at any size, in the palette's colour for text.
QIcon iconOf(Symbol symbol);
QIcon applicationIcon();

}  // namespace spindrift::inline widgets
