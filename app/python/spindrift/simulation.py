"""A scene in motion."""

import json
import threading
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from .errors import InputError, SimulationWarning
from .frame import Arrays, Frame
from .scene import Source, assignments_of, read


def _numbers(value: ArrayLike | None, name: str) -> list[float]:
    if value is None:
        return []
    try:
        return [float(number) for number in np.ravel(value)]
    except (TypeError, ValueError):
        raise InputError(f"{name} is {value!r}; it must be numbers") from None


class Simulation:
    """Steps a scene, and lets a program read and steer it between the steps.

    `scene` is the name of a built-in one, a path, or a dict with the keys of a scene file. `set`, `fps`, `device`
    and `threads` are the options of `spindrift run`. With the same ones, it gives the same numbers.
    """

    def __init__(self, scene: Source | Mapping[str, Any], set: Mapping[str, object] | None = None, *,
                 fps: float = 30, device: str = "cpu", threads: int | None = None) -> None:
        self._run = _core.start(read(scene, set), device, fps, threads)
        self._lock = threading.RLock()  # the engine works without the GIL
        self._frame: Frame | None = None
        self._told = 0
        self._tell_warnings()

    def __repr__(self) -> str:
        return f"<spindrift.Simulation at {self.time:.6g} s>"

    def _tell_warnings(self) -> None:
        untold = self.warnings[self._told:]
        self._told += len(untold)
        for text in untold:
            warnings.warn(text, SimulationWarning, stacklevel=3)

    def advance_to(self, time: float) -> None:
        """Steps to exactly this time, in s. After Ctrl-C it rests between two steps, and can go on."""
        with self._lock:
            self._run.aim(time)
            has_arrived = False
            while not has_arrived:
                self._frame = None
                has_arrived = self._run.advance()
            self._tell_warnings()

    def set(self, key: str, value: object) -> None:
        """Changes a value that applies during a run, such as "gravity". The key is written as for --set."""
        with self._lock:
            self._frame = None
            self._run.set(assignments_of({key: value})[0])

    def move(self, solid: str, position: ArrayLike | None = None, rotation: ArrayLike | None = None) -> None:
        """Says where a solid is at the end of the next advance. It goes there steadily, and then rests.

        The two mean what the solid's keys of those names do. It turns the shortest way. This takes the place of its
        motion, and is not for a free body.
        """
        with self._lock:
            self._run.move(solid, _numbers(position, "position"), _numbers(rotation, "rotation"))

    @property
    def time(self) -> float:
        """In s."""
        with self._lock:
            return self._run.time()

    @property
    def duration(self) -> float:
        """The time at which `spindrift run` would end, in s. This may go on."""
        return self._run.duration()

    @property
    def scene(self) -> dict[str, Any]:
        """A copy of the scene with every value, as set() has left it."""
        with self._lock:
            return dict(json.loads(self._run.scene().json()))

    @property
    def warnings(self) -> list[str]:
        """About the scene and the run so far. Each is also issued once as a SimulationWarning."""
        with self._lock:
            return self._run.warnings()

    @property
    def probes(self) -> Arrays:
        """The columns of probes.csv, with a row for each step so far: "time", "level", "load.x".

        A probe with several columns also has them all under its name, by [step, column].
        """
        with self._lock:
            return self._run.probes()

    @property
    def steps(self) -> Arrays:
        """The columns of steps.csv, such as "time", "dt" and "kinetic_energy"."""
        with self._lock:
            return self._run.steps()

    @property
    def frame(self) -> Frame:
        """The present state, to keep."""
        with self._lock:
            if self._frame is None:
                self._frame = Frame(self._run.snapshot())
            return self._frame

    @property
    def particles(self) -> Arrays:
        """Frame.particles of the present state."""
        return self.frame.particles

    @property
    def fields(self) -> Arrays:
        """Frame.fields of the present state."""
        return self.frame.fields

    @property
    def poses(self) -> Arrays:
        """Frame.poses of the present state."""
        return self.frame.poses

    def surface(self) -> Arrays:
        """Frame.surface() of the present state."""
        return self.frame.surface()

    def draw(self, width: int = 1280, height: int = 720, quality: str = "good") -> NDArray[np.uint8]:
        """Frame.draw() of the present state."""
        return self.frame.draw(width, height, quality)
