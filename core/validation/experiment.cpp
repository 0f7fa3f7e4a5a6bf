#include "core/validation/experiment.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace spindrift::validation {
namespace {

std::string boundsText(const Figure& figure) {
    if (figure.low && figure.high) return fmt::format("{:g} to {:g}", *figure.low, *figure.high);
    if (figure.low) return fmt::format("at least {:g}", *figure.low);
    return figure.high ? fmt::format("at most {:g}", *figure.high) : "";
}

}  // namespace

bool Figure::holds() const {
    return !lacksBound() && std::isfinite(value) && value >= low.value_or(value) && value <= high.value_or(value);
}

std::string formatTable(const Figures& figures) {
    std::size_t width = 0;
    for (const Figure& figure : figures) width = std::max(width, figure.name.size());
    std::string table;
    for (const Figure& figure : figures) {
        const std::string row = fmt::format("{:<{}} {:>10.4g}  {}{}", figure.name, width, figure.value,
                                            boundsText(figure), figure.holds() ? "" : "  FAILS");
        table.append(trimmed(row)) += '\n';
    }
    return table;
}

std::vector<Experiment> experiments() {
    return {
        {"hydrostatic", "Pressure in still water against rho g depth", hydrostaticExperiment},
        {"dambreak", "The surge front of a collapsing column against Martin and Moyce", damBreakExperiment},
        {"energy", "Energy and particle count in a closed tank", energyExperiment},
        {"archimedes", "Lift on a fixed block, wall pressure, and the draft of floating slabs", archimedesExperiment},
        {"waves", "The decay and the period of a standing wave, at two resolutions", wavesExperiment},
        {"sinking", "Spheres 5% heavier and lighter than water against theory, at two resolutions", sinkingExperiment},
        {"drag", "The drag coefficient of a towed sphere", dragExperiment},
        {"heave", "A floating sphere that is let go, against Kramer et al.", heaveExperiment},
        {"roll", "The period of a ballasted log's roll against its metacentric height", rollExperiment},
        {"mooring", "The tension of a chain that lies on the floor against the catenary", mooringExperiment},
        {"column", "The force of a dam break on a column against Yeh and Petroff", columnExperiment},
        {"depth", "Iterations of the pressure solve from 20 to 160 particles of depth", depthExperiment},
        {"volume", "The level of a tank after a minute of sloshing", volumeExperiment},
        {"wetting", "The height of a resting drop against its contact angle", wettingExperiment},
        {"sloshing", "The natural period of a tank, and wave impacts against SPHERIC test 10", sloshingExperiment},
        {"kleefsman", "Heights and pressures of a dam break on a box against Kleefsman et al.", kleefsmanExperiment},
        {"poiseuille", "Flow between two plates against the parabola, for a thin and a thick liquid",
         poiseuilleExperiment},
        {"droplet", "The period of a drop's oscillation against Rayleigh's, at two resolutions", dropletExperiment},
        {"lock-exchange", "The front of a heavy liquid under a lighter one against Benjamin's", lockExchangeExperiment},
        {"interface-wave", "The period of a wave between two layers, at three ratios of density",
         interfaceWaveExperiment},
        {"bingham", "Films and a heap of pastes with a yield stress against theory", binghamExperiment},
        {"iterations", "Pressure iterations against the time step, beside those of Ihmsen et al.",
         iterationsExperiment},
        {"methods", "Cost and density error of each SPH method on one dam break", methodsExperiment},
        {"stages", "What each stage of a step does on the GPU, against the CPU", stagesExperiment},
        {"devices", "Steps a second on the CPU and on the GPU, from 5,000 particles up to millions", devicesExperiment},
        {"speed", "Time per stage of a step and of the surface, and how it scales", speedExperiment},
        {"kleefsman-speed", "Accuracy against seconds for Kleefsman's case, at three spacings",
         kleefsmanSpeedExperiment},
        {"wave-maker", "The height of made waves and what the zones reflect, in 2D and 3D", waveMakerExperiment},
        {"bar", "Waves over a submerged bar in a 3D slice against Beji and Battjes", barExperiment, true},
        {"bar-2d", "The same on the 2D grid", planeBarExperiment, true},
        {"floating-box", "Heave, roll and drift of a box in waves against Ren et al.", floatingBoxExperiment},
        {"weir", "The rating of a sharp-crested weir against Rehbock's formula", weirExperiment},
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
        {"integrators", "The observed order of each integrator of the mechanics engine", integratorsExperiment},
        {"pendulum", "The period of a wide swing against the exact one, and the rod's length", pendulumExperiment},
        {"catenary", "The shape and pull of a hanging chain against the catenary", catenaryExperiment},
        {"collisions", "Momentum and energy in collisions of 2D bodies", collisionsExperiment},
        {"floating-2d", "The draft of a 2D slab against its density", floatingPlaneExperiment},
        {"coupling", "Momentum between a body and a 2D fluid, and a dart that turns into the wind", couplingExperiment},
        {"mechanics-speed", "The pace of a long chain and a large cloth, and how the cost grows",
         mechanicsSpeedExperiment},
    };
}

}  // namespace spindrift::validation
