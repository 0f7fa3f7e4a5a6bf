// The share of a step that runs outside parallel loops, which limits the gain from more cores.

#include <fmt/format.h>

#include "core/base/system/parallel.h"
#include "core/runtime/engines.h"
#include "core/validation/sph/setups.h"

using namespace spindrift;

namespace {

double& parallelSeconds() {
    static double seconds = 0;
    return seconds;
}

}  // namespace

// The linker sends each of OpenMP's parallel regions through here.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" void __real_GOMP_parallel(void (*body)(void*), void* data, unsigned threads, unsigned flags);
extern "C" void __wrap_GOMP_parallel(void (*body)(void*), void* data, unsigned threads, unsigned flags) {
    const Stopwatch watch;
    __real_GOMP_parallel(body, data, threads, flags);
    if (threads != 1) parallelSeconds() += watch.seconds();  // a loop of one block asks for one thread
}
// NOLINTEND(readability-identifier-naming)

int main() {
    const ThreadBudget budget(1);
    Simulation simulation = startSimulation(validation::closedDam(0.025));
    parallelSeconds() = 0;
    const Stopwatch watch;
    simulation.advanceTo(0.6);
    fmt::print("{:.1f}% of a step is serial, on one thread with {} particles\n",
               100 * (1 - parallelSeconds() / watch.seconds()), simulation.statistics().particles);
}
