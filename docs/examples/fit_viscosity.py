"""Fits an oil's viscosity to a measured speed: python3 fit_viscosity.py TABLE

The oil lies in a gap of 20 mm, one of whose walls starts to slide at 0.1 m/s. TABLE is a CSV file with a line of
headings, and then the time in s and the speed in the middle of the gap in m/s.
"""

import sys

import numpy as np
from numpy.typing import NDArray

import spindrift

Curve = NDArray[np.float64]

SCENE = {
    "engine": "grid",
    "domain": {"min": [0, 0], "max": [0.005, 0.02]},
    "cells": 32,
    "material": {"density": 900, "viscosity": 0.1},
    "sides": {"left": "periodic", "right": "periodic", "bottom": "no_slip",
              "top": {"type": "moving", "velocity": [0.1, 0]}},
    "solver": {"time_step": 0.002},
    "probes": [{"name": "middle", "type": "velocity", "position": [0.0025, 0.01]}],
}


def simulated(viscosity: float, times: Curve) -> Curve:
    """The speed in the middle at those times."""
    sim = spindrift.Simulation(SCENE, set={"material.viscosity": viscosity})
    sim.advance_to(times[-1])
    return np.interp(times, sim.probes["time"], sim.probes["middle.x"])


def fit(times: Curve, measured: Curve, viscosity: float = 0.1) -> float:
    """By Gauss and Newton's method, in the logarithm so that the viscosity stays positive."""
    nudge = 0.02
    for _ in range(20):
        speeds = simulated(viscosity, times)
        slopes = (simulated(viscosity * np.exp(nudge), times) - speeds) / nudge
        change = float(np.clip(slopes @ (measured - speeds) / (slopes @ slopes), -1, 1))
        viscosity *= float(np.exp(change))
        if abs(change) < 1e-3:
            return viscosity
    raise RuntimeError("the fit does not settle")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    table = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
    print(f"Viscosity: {fit(table[:, 0], table[:, 1]):.4f} Pa s")
