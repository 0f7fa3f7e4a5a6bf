import os
import subprocess

import pytest


@pytest.fixture
def command(tmp_path):
    """Runs the program in the test's folder."""
    def run(*arguments):
        return subprocess.run([os.environ["SPINDRIFT"], *map(str, arguments)], cwd=tmp_path, capture_output=True,
                              text=True)
    return run


@pytest.fixture
def tank():
    """Water in a closed tank, with a paddle."""
    return {
        "format": 1,
        "spacing": 0.025,
        "solids": [
            {"name": "tank", "shape": {"type": "tank", "min": [0, 0, 0], "max": [0.6, 0.4, 0.15], "lid": True}},
            {"name": "paddle", "shape": {"type": "box", "min": [0.1, 0.05, 0], "max": [0.25, 0.3, 0.15]}},
        ],
        "fluids": [{"shape": {"type": "box", "min": [0, 0, 0], "max": [0.6, 0.2, 0.15]}}],
        "probes": [
            {"name": "floor", "type": "pressure", "position": [0.5, 0, 0.075]},
            {"name": "place", "type": "pose", "solid": "paddle"},
        ],
    }


@pytest.fixture
def channel():
    """The same in a 2D box of air."""
    return {
        "format": 1,
        "engine": "grid",
        "cells": 48,
        "domain": {"min": [0, 0], "max": [0.6, 0.4]},
        "solver": {"time_step": 1 / 120},
        "patches": [{"shape": {"type": "circle", "center": [0.45, 0.2], "radius": 0.08}, "velocity": [0, 0.3]}],
        "solids": [{"name": "paddle", "shape": {"type": "box", "min": [0.1, 0.1], "max": [0.25, 0.3]}}],
        "probes": [
            {"name": "wind", "type": "velocity", "position": [0.4, 0.2]},
            {"name": "place", "type": "pose", "solid": "paddle"},
        ],
    }


@pytest.fixture
def throw():
    return {"engine": "mechanics", "particles": [{"name": "ball", "position": [0, 0], "velocity": [1, 2]}],
            "probes": [{"name": "ball", "type": "pose", "particle": "ball"}]}
