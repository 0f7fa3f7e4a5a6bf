#include "core/experiments/experiment.h"

#include <cmath>

namespace spindrift {

bool Figure::holds() const {
    return std::isfinite(value) && value >= low.value_or(value) && value <= high.value_or(value);
}

std::vector<Experiment> experiments() {
    return {
        {"hydrostatic", "Pressure in still water against rho g depth", hydrostaticExperiment},
        {"dambreak", "The surge front of a collapsing column against Martin and Moyce", damBreakExperiment},
        {"energy", "Energy and particle count in a closed tank", energyExperiment},
        {"archimedes", "Lift on a fixed block, wall pressure, and the draft of floating slabs", archimedesExperiment},
        {"sloshing", "The natural period of a tank, and wave impacts against SPHERIC test 10", sloshingExperiment},
        {"kleefsman", "Heights and pressures of a dam break on a box against Kleefsman et al.", kleefsmanExperiment},
        {"poiseuille", "Flow between two plates against the parabola, for a thin and a thick liquid",
         poiseuilleExperiment},
        {"droplet", "The period of a drop's oscillation against Rayleigh's, at two resolutions", dropletExperiment},
        {"iterations", "Pressure iterations against the time step, beside those of Ihmsen et al.",
         iterationsExperiment},
        {"methods", "Cost and density error of each SPH method on one dam break", methodsExperiment},
        {"devices", "Steps a second on the CPU and on the GPU, from 5,000 particles up to millions", devicesExperiment},
        {"speed", "Time per stage of a step and of the surface, and how it scales", speedExperiment},
        {"cavity", "2D flow under a sliding lid against Ghia, Ghia and Shin", cavityExperiment},
        {"heated-cavity", "2D heat transfer between a hot and a cold wall against de Vahl Davis",
         heatedCavityExperiment},
        {"convection-onset", "The Rayleigh number at which a heated 2D layer starts to turn over",
         convectionOnsetExperiment},
        {"cylinder", "Drag and vortex shedding of a 2D cylinder against Schaefer and Turek", cylinderExperiment},
        {"periodic", "A 2D flow that starts shifted across periodic sides, and the dye that it keeps",
         periodicExperiment},
        {"liquid-volume", "The volume of a splashing 2D liquid, and the rest of a still one", liquidVolumeExperiment},
        {"grid-speed", "Steps a second of 2D smoke, and multigrid against incomplete Cholesky", gridSpeedExperiment},
    };
}

}  // namespace spindrift
