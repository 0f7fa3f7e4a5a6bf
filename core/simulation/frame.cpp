#include "core/simulation/frame.h"

#include <algorithm>

namespace spindrift {

const std::vector<float>* CellFields::find(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &found->values;
}

const std::vector<float>& Frame::field(std::string_view name) const {
    return fields.at(std::ranges::find(fields, name, &Field::name) - fields.begin()).values;
}

}  // namespace spindrift
