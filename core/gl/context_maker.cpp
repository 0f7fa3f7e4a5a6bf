#include "core/gl/context_maker.h"

#include "core/gl/objects.h"

namespace spindrift::gl {

MadeContext makeBestContext(std::span<const ContextMaker> makers, const std::function<std::string()>& rendererOf) {
    for (const bool takesSoftware : {false, true}) {
        for (std::size_t index = 0; index < makers.size(); ++index) {
            std::shared_ptr<void> context = makers[index]();
            if (context && (takesSoftware || !isSoftwareRenderer(rendererOf()))) return {std::move(context), index};
        }
    }
    return {};
}

}  // namespace spindrift::gl
