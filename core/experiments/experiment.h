#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/io/svg_chart.h"

namespace spindrift {

/// A measured value and the bounds that it must keep. With neither bound it only informs.
struct Figure {
    std::string name;
    double value;
    std::optional<double> low;
    std::optional<double> high;

    bool holds() const;
};

using Figures = std::vector<Figure>;

struct Findings {
    Figures figures;
    std::vector<Chart> charts;
    std::string reference;  // what the charts compare with
    std::string omission;   // what was left out for want of data
};

struct ExperimentOptions {
    int threads = 1;
    std::optional<std::filesystem::path> data;  // a folder of published measurements
};

struct Experiment {
    std::string_view name;
    std::string_view description;
    Findings (*run)(const ExperimentOptions&);
};

std::vector<Experiment> experiments();

Findings hydrostaticExperiment(const ExperimentOptions& options);
Findings damBreakExperiment(const ExperimentOptions& options);
Findings energyExperiment(const ExperimentOptions& options);
Findings archimedesExperiment(const ExperimentOptions& options);
Findings sloshingExperiment(const ExperimentOptions& options);
Findings kleefsmanExperiment(const ExperimentOptions& options);
Findings poiseuilleExperiment(const ExperimentOptions& options);
Findings dropletExperiment(const ExperimentOptions& options);
Findings iterationsExperiment(const ExperimentOptions& options);
Findings methodsExperiment(const ExperimentOptions& options);
Findings devicesExperiment(const ExperimentOptions& options);
Findings speedExperiment(const ExperimentOptions& options);
Findings integratorsExperiment(const ExperimentOptions& options);
Findings pendulumExperiment(const ExperimentOptions& options);
Findings catenaryExperiment(const ExperimentOptions& options);
Findings collisionsExperiment(const ExperimentOptions& options);
Findings floatingPlaneExperiment(const ExperimentOptions& options);
Findings couplingExperiment(const ExperimentOptions& options);
Findings mechanicsSpeedExperiment(const ExperimentOptions& options);

Findings cavityExperiment(const ExperimentOptions& options);
Findings heatedCavityExperiment(const ExperimentOptions& options);
Findings convectionOnsetExperiment(const ExperimentOptions& options);
Findings cylinderExperiment(const ExperimentOptions& options);
Findings periodicExperiment(const ExperimentOptions& options);
Findings liquidVolumeExperiment(const ExperimentOptions& options);
Findings gridSpeedExperiment(const ExperimentOptions& options);

}  // namespace spindrift
