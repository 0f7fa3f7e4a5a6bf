"""Scenes as dicts, which have the keys of scene files."""

import json
import os
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _core
from .errors import InputError

Source = str | os.PathLike[str]


def scenes() -> list[str]:
    """The names of the built-in scenes."""
    return _core.scene_names()


def load_scene(source: Source) -> dict[str, Any]:
    """A built-in scene or a scene file, to change and give to a Simulation. Its files get absolute names."""
    return dict(json.loads(_core.scene_json(encoded(source))))


def encoded(source: Source) -> bytes:
    """A Path is never taken for the name of a built-in scene."""
    name = os.fsencode(source)
    return name if isinstance(source, str) or os.path.dirname(name) else b"./" + name


def _plain(value: object) -> object:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a scene cannot hold a {type(value).__name__}")


def json_of(value: object, origin: str) -> str:
    """Also takes NumPy's values and paths."""
    try:
        return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
    except (TypeError, ValueError) as error:
        raise InputError(f"{origin}: {error}") from None


def assignments_of(values: Mapping[str, object] | None) -> list[str]:
    """Each as it would follow --set."""
    return [f"{key}={value if isinstance(value, str) else json_of(value, key)}"
            for key, value in (values or {}).items()]


def read(scene: Source | Mapping[str, Any], values: Mapping[str, object] | None) -> _core.Scene:
    """With its files loaded, and checked."""
    if isinstance(scene, Mapping):
        return _core.parse_scene(json_of({"format": 1, **scene}, "scene"), assignments_of(values))
    return _core.load_scene(encoded(scene), assignments_of(values))
