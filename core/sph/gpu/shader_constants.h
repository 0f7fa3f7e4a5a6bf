#pragma once

#include "core/gl/compute.h"
#include "core/sph/model/method.h"

namespace spindrift::sph {

/// Gives the kernels the method's parts and the CPU's constants.
void declareConstants(gl::Compute& compute, const MethodParts& method);

}  // namespace spindrift::sph
