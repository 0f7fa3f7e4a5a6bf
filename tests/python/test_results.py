"""What a simulation and a stored run give."""

import doctest
import gc
import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import spindrift


@pytest.mark.parametrize("scene, values, exports", [
    ("floating", {"particles": 8000}, "particles"),
    ("vortex-street", {"cells": 64}, "fields"),
    ("bead", {"view.constraint_forces": "false"}, "particles"),
])
@pytest.mark.filterwarnings("ignore::spindrift.SimulationWarning")
def test_the_numbers_are_the_command_lines(command, tmp_path, scene, values, exports):
    assignments = [f"--set={key}={value}" for key, value in values.items()]
    assert command("run", scene, "--frames", 6, "--export", exports, *assignments).returncode == 0
    run = spindrift.open_run(tmp_path / "out")
    sim = spindrift.Simulation(scene, set=values, threads=1)
    sim.advance_to(run.frames[2].time)
    sim.advance_to(run.summary["simulated_seconds"])

    assert len(run.frames) == 7 and run.frames[-1].time == pytest.approx(sim.time)
    assert run.probes.keys() == sim.probes.keys() and len(sim.probes) > 1
    for name, values in run.probes.items():
        assert_allclose(sim.probes[name], values, rtol=1e-11)
    assert_allclose(sim.steps["kinetic_energy"], run.steps["kinetic_energy"], rtol=1e-8)
    assert list(sim.steps) == (tmp_path / "out/steps.csv").read_text().splitlines()[0].split(",")
    stored, live = (getattr(frame, exports) for frame in (run.frames[-1], sim.frame))
    assert_array_equal(stored["velocity"], live["velocity"])
    if scene == "bead":
        assert_array_equal(run.frames[-1].draw(320, 180), sim.draw(320, 180))  # with its trails


def test_still_water_has_its_pressure_and_its_volume(tank):
    del tank["solids"][1], tank["probes"][1]
    sim = spindrift.Simulation(tank)
    sim.advance_to(0.5)
    assert sim.time == 0.5 == sim.probes["time"][-1]
    assert sim.probes["floor"][-10:].mean() == pytest.approx(998.2 * 9.81 * 0.2, rel=0.03)
    depth = 0.2 - sim.particles["position"][:, 1]
    assert np.polyfit(depth, sim.particles["pressure"], 1)[0] == pytest.approx(998.2 * 9.81, rel=0.05)
    surface = sim.surface()
    corners = surface["position"][surface["triangles"]].astype(float)
    assert np.linalg.det(corners).sum() / 6 == pytest.approx(0.6 * 0.2 * 0.15, rel=0.1)


def test_a_thrown_particle_follows_its_parabola(throw):
    sim = spindrift.Simulation(throw)
    sim.advance_to(0.4123)
    time = sim.probes["time"]
    assert time[-1] == 0.4123
    assert_allclose(sim.probes["ball"], np.column_stack([time, 2 * time - 9.81 / 2 * time**2]), atol=1e-9)
    assert_allclose(sim.particles["position"], sim.probes["ball"][-1:], atol=1e-6)


def test_fields_lie_by_row_and_column(channel):
    fields = spindrift.Simulation(channel).fields
    x, y = np.meshgrid(fields["x"], fields["y"])
    assert fields["velocity"].shape == (32, 48, 2)
    assert_array_equal(fields["solid"] > 0.5, (abs(x - 0.175) < 0.075) & (abs(y - 0.2) < 0.1))


def test_arrays_and_frames_outlive_their_simulation():
    sim = spindrift.Simulation("dam", set={"particles": 500})
    sim.advance_to(0.1)
    frame, positions, energies = sim.frame, sim.particles["position"], sim.steps["kinetic_energy"]
    copies = positions.copy(), energies.copy()
    sim.advance_to(0.3)
    assert sim.particles["position"][:, 0].mean() > positions[:, 0].mean() + 0.05
    del sim
    gc.collect()
    assert_array_equal(positions, copies[0])
    assert_array_equal(energies, copies[1])
    assert frame.time == pytest.approx(0.1) and len(frame.surface()["triangles"]) > 100


@pytest.mark.parametrize("renderer", ["raster", "traced"])
def test_a_picture_has_the_water_at_its_foot(tank, renderer):
    sim = spindrift.Simulation(tank, set={"view.renderer": renderer, "view.hide": "solids", "view.floor": "none",
                                          "view.background": "transparent"})
    sim.set("view.camera", {"position": [0.3, 0.2, 1.5], "target": [0.3, 0.2, 0]})
    opacity = sim.draw(96, 64, "draft")[..., 3]
    assert opacity.shape == (64, 96)
    assert opacity[40, 64] > 0 and not opacity[:28].any()


def test_a_loaded_scene_finds_its_files_from_anywhere(tmp_path, monkeypatch, tank):
    (tmp_path / "way.csv").write_text("time,x\n0,0\n1,0.1\n")
    tank["solids"][1]["motion"] = {"file": "way.csv"}
    (tmp_path / "dam").write_text(json.dumps(tank))
    monkeypatch.chdir(tmp_path)
    scene, sim = spindrift.load_scene(Path("dam")), spindrift.Simulation(Path("dam"))
    monkeypatch.chdir("/")
    sim.set("gravity", np.array([0, -5, 0]))
    for one in sim, spindrift.Simulation(scene):
        one.advance_to(0.1)
        assert one.poses["paddle"][0] == pytest.approx(0.01)


def test_every_built_in_scene_loads_as_a_dict():
    assert {"dam", "smoke", "whip"} < set(spindrift.scenes())
    assert all(spindrift.load_scene(name)["description"] for name in spindrift.scenes())


def test_a_run_without_frames_says_how_to_keep_them(command, tmp_path):
    command("run", "dam", "--particles", 300, "--frames", 1, "--export", "none")
    run = spindrift.open_run(tmp_path / "out")
    assert run.summary["steps"] == len(run.steps["time"]) and run.scene["particles"] == 300
    with pytest.raises(spindrift.InputError, match="--export"):
        run.frames[0]
    with pytest.raises(spindrift.InputError, match="not a run's folder"):
        spindrift.open_run(tmp_path)


def test_the_version_and_the_docstring_hold(command):
    assert command("--version").stdout.split() == ["Spindrift", spindrift.__version__]
    assert doctest.testmod(spindrift) == (0, 3)
