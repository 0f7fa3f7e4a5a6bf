"""The folders that `spindrift run` writes."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, overload

from . import _core
from .frame import Arrays, Frame
from .scene import Source, assignments_of


class _Frames(Sequence[Frame]):
    def __init__(self, stored: _core.StoredFrames) -> None:
        self._stored = stored

    def __len__(self) -> int:
        return self._stored.count()

    @overload
    def __getitem__(self, index: int) -> Frame: ...

    @overload
    def __getitem__(self, index: slice) -> list[Frame]: ...

    def __getitem__(self, index: int | slice) -> Frame | list[Frame]:
        numbers = range(len(self))
        if isinstance(index, slice):
            return [self[number] for number in numbers[index]]
        return Frame(self._stored.at(numbers[index]))


class Run:
    """A stored run, as open_run() gives it. Each part is read when it is first asked for."""

    def __init__(self, folder: Source, set: Mapping[str, object] | None = None) -> None:
        self._assignments = assignments_of(set)
        self._scene = _core.read_scene(os.fsencode(folder), self._assignments)
        self._folder = os.fsencode(os.path.abspath(folder))

    def __repr__(self) -> str:
        return f"<spindrift.Run in {os.fsdecode(self._folder)!r}>"

    @property
    def scene(self) -> dict[str, Any]:
        """The scene with every value."""
        return dict(json.loads(self._scene.json()))

    @cached_property
    def summary(self) -> dict[str, Any]:
        """The content of summary.json."""
        return dict(json.loads(_core.read_summary(self._folder)))

    @cached_property
    def probes(self) -> Arrays:
        """As Simulation.probes. Without probes, "time" is empty."""
        return _core.read_probes(self._folder, self._scene)

    @cached_property
    def steps(self) -> Arrays:
        """As Simulation.steps."""
        return _core.read_steps(self._folder)

    @cached_property
    def frames(self) -> Sequence[Frame]:
        """Those that it kept with --export particles, or fields for a 2D fluid. Each is read when it is indexed."""
        return _Frames(_core.read_frames(self._folder, self._assignments))


def open_run(folder: Source, set: Mapping[str, object] | None = None) -> Run:
    """Opens the output of `spindrift run`. `set` changes values of the view, for drawing its frames."""
    return Run(folder, set)
