#pragma once

#include "ui/document/toolkit.h"

// The window's words for what scene files and the core's messages call by keys.
namespace spindrift::inline document {

QString choiceText(std::string_view name);

/// With labels in place of keys: "water › Highest corner is…" for "fluids[0].shape.max is…".
QString inWindowWords(const Problem& problem, const Scene& scene);

}  // namespace spindrift::inline document
