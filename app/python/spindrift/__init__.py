"""Fluid simulation with Spindrift's three engines: 3D SPH, a 2D grid fluid and 2D mechanics.

>>> sim = Simulation("dam", set={"particles": 2000})
>>> sim.advance_to(0.5)
>>> sim.particles["position"].shape[1]
3

Units are SI, and angles are in degrees. The keys of a scene are those of its file.
"""

import os

from . import _core
from .errors import InputError, RunError, SimulationWarning
from .frame import Frame
from .run import Run, open_run
from .scene import load_scene, scenes
from .simulation import Simulation

__all__ = ["Frame", "InputError", "Run", "RunError", "Simulation", "SimulationWarning", "load_scene", "open_run",
           "scenes"]
__version__: str = _core.version

# A child of multiprocessing would wait for ever for the threads that it has not inherited.
os.register_at_fork(before=_core.release_threads)
