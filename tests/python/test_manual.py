"""The manual's page and its examples, and the stubs."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import spindrift

DOCS = Path(__file__).parents[2] / "docs"


def numbers_printed_by(example, *arguments):
    printed = subprocess.check_output([sys.executable, DOCS / "examples" / example, *arguments], text=True)
    return [float(number) for number in re.findall(r"\d+\.\d+", printed)]


def test_the_controller_calms_the_tank():
    left_alone, controlled = numbers_printed_by("calm_tank.py")
    assert left_alone > 10 and controlled < left_alone / 5


def test_the_fit_finds_the_viscosity_of_couettes_flow(tmp_path):
    viscosity, times, modes = 0.35, np.linspace(0.02, 0.6, 30), np.arange(1, 200)[:, None]
    decay = np.exp(-(modes * np.pi / 0.02)**2 * viscosity / 900 * times)
    speeds = 0.1 * (0.5 - (2 / np.pi * np.sin(modes * np.pi / 2) / modes * decay).sum(axis=0))
    speeds += np.random.default_rng(1).normal(0, 0.0005, len(times))
    np.savetxt(tmp_path / "gap.csv", np.column_stack([times, speeds]), delimiter=",", header="time,speed")
    assert numbers_printed_by("fit_viscosity.py", tmp_path / "gap.csv") == [pytest.approx(viscosity, rel=0.03)]


def test_the_pages_code_runs(command, tmp_path, monkeypatch):
    command("run", "bead", "--frames", 12, "--export", "particles")
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (DOCS / "python.md").read_text(), re.DOTALL):
        exec(code, names)
    assert names["sim"].time > 0 and names["run"].summary["steps"] > 0


def test_the_stub_has_what_the_extension_has():
    def public(thing):
        return {name for name in vars(thing) if not name.startswith("_")}

    stub = ast.parse((Path(spindrift.__file__).parent / "_core.pyi").read_text()).body
    assert {node.name for node in stub if hasattr(node, "name")} | {"version"} == public(spindrift._core)
    for node in stub:
        if isinstance(node, ast.ClassDef):
            assert {method.name for method in node.body} == public(getattr(spindrift._core, node.name))


def test_everything_public_has_a_docstring():
    things = [getattr(spindrift, name) for name in spindrift.__all__]
    members = [member for thing in things for name, member in vars(thing).items() if not name.startswith("_")]
    assert len(members) > 20 and all(one.__doc__ for one in things + members)
