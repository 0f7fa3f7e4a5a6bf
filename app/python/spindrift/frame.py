"""The state of a simulation at one instant."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

Arrays = dict[str, NDArray[Any]]


class Frame:
    """One instant of a Simulation or a Run. It stays as it is when that goes on or is gone."""

    def __init__(self, snapshot: _core.Snapshot) -> None:
        self._snapshot = snapshot

    def __repr__(self) -> str:
        return f"<spindrift.Frame at {self.time:.6g} s>"

    @property
    def time(self) -> float:
        """In s."""
        return self._snapshot.time()

    @property
    def spacing(self) -> float:
        """Between particles, or the side of a cell, in m."""
        return self._snapshot.spacing()

    @cached_property
    def particles(self) -> Arrays:
        """A row for each: "id", "position", "velocity", and in 3D "density" and "pressure".

        The order changes from step to step, and "id" does not. A grid's particles are its markers or tracers.
        """
        return self._snapshot.particles()

    @cached_property
    def fields(self) -> Arrays:
        """A 2D fluid by [row, column] from the bottom left, such as "velocity" and "pressure"; otherwise empty.

        "x" and "y" are the middles of the columns and rows.
        """
        return self._snapshot.fields()

    @cached_property
    def poses(self) -> Arrays:
        """For each solid's name, its position and rotation: x, y, z, rx, ry, rz, or in 2D x, y, rz."""
        return self._snapshot.poses()

    def surface(self) -> Arrays:
        """Meshes a 3D liquid. Vertices have a "position", a "normal" and a "velocity"; "triangles" indexes them."""
        return self._snapshot.surface()

    def draw(self, width: int = 1280, height: int = 720, quality: str = "good") -> NDArray[np.uint8]:
        """The picture that a video would have, less its captions: [row, column, RGBA] from the top left."""
        return self._snapshot.draw(width, height, quality)
