"""Changes between the steps, and bad input."""

import copy

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import spindrift


def test_gravity_changes_from_now_on(throw):
    sim = spindrift.Simulation(throw)
    sim.advance_to(0.2)
    sim.set("gravity", [1, 0])
    sim.advance_to(0.5)
    assert_allclose(sim.particles["velocity"], [[1 + 0.3, 2 - 9.81 * 0.2]], atol=1e-6)
    assert sim.scene["gravity"] == [1, 0]


@pytest.mark.parametrize("kind", ["tank", "far tank", "channel", "bodies"])
@pytest.mark.parametrize("start", [0, 0.1])
def test_a_moved_solid_drives_the_flow_as_keys_do(tank, channel, kind, start):
    scene = tank if "tank" in kind else channel
    origin = np.array([1000.0 if kind == "far tank" else 0, 0, 0][:3 if "tank" in kind else 2])
    if kind == "far tank":
        for part in scene["solids"] + scene["fluids"] + scene["probes"][:1]:
            part["position"] = origin + part.get("position", 0)
    if kind == "bodies":
        scene["engine"] = "mechanics"
    shift = 0.06 * np.eye(len(origin))[0]
    keyed = copy.deepcopy(scene)
    keyed["solids"][-1]["motion"] = {"keys": [{"time": start}, {"time": start + 0.3, "position": shift}]}
    expected = spindrift.Simulation(keyed)
    expected.advance_to(start + 0.3)

    sim = spindrift.Simulation(scene)
    sim.advance_to(start)
    for k in range(1, 10):
        sim.move("paddle", position=origin + shift * k / 9)
        sim.advance_to(start + k / 30)
    steady = np.interp(sim.probes["time"], [start, start + 0.3], [0, 0.06])
    assert_allclose(sim.probes["place.x"], origin[0] + steady, atol=1e-9)
    assert sim.steps["kinetic_energy"][-1] == pytest.approx(expected.steps["kinetic_energy"][-1], rel=0.03)
    sim.advance_to(sim.time + 0.1)
    assert sim.poses["paddle"][0] == pytest.approx(origin[0] + 0.06)


def test_a_solid_turns_on_past_half_a_turn(channel):
    channel["solids"][0].update(shape={"type": "box", "min": [-0.1, -0.02], "max": [0.1, 0.02]}, position=[0.2, 0.2])
    sim = spindrift.Simulation(channel)
    for k in range(1, 5):
        sim.move("paddle", rotation=100 * k)
        sim.advance_to(0.2 * k)
        sim.set("dye.fading", k)
    assert_allclose(np.unwrap(sim.probes["place.rz"], period=360), 500 * sim.probes["time"], atol=1e-6)


def test_a_moved_solid_pushes_a_body():
    sim = spindrift.Simulation({"engine": "mechanics", "gravity": [0, 0], "solids": [
        {"name": "bat", "shape": {"type": "box", "min": [-0.2, -0.2], "max": [0, 0.2]}},
        {"name": "ball", "shape": {"type": "circle", "center": [0, 0], "radius": 0.1}, "position": [0.2, 0],
         "density": 100}]})
    sim.advance_to(0.1)
    sim.move("bat", position=[0.5, 0])
    sim.advance_to(0.6)
    assert sim.poses["ball"][0] == pytest.approx(0.6, abs=0.02)
    with pytest.raises(spindrift.InputError, match="free body"):
        sim.move("ball", position=[0, 0])


@pytest.mark.parametrize("scene, key, value", [("dam", "particles", -5), ("dam", "solver.clf", 0.3),
                                               ("smoke", "solver.advection", "fast"), ("nowhere", "cells", 4)])
def test_an_error_is_the_command_lines(command, scene, key, value):
    with pytest.raises(spindrift.InputError) as refusal:
        spindrift.Simulation(scene, set={key: value})
    assert command("check", scene, "--set", f"{key}={value}").stderr == f"spindrift: error: {refusal.value}\n"


@pytest.mark.parametrize("mistake, cause", [
    (lambda sim: sim.set("spacing", 0.01), "spacing cannot change during a run"),
    (lambda sim: sim.set("gravity", [1, 2]), "three numbers"),
    (lambda sim: sim.set("gravity", [0, float("nan"), 0]), "gravity"),
    (lambda sim: sim.set("gravity", object()), "cannot hold"),
    (lambda sim: sim.move("oar", position=[0, 0, 0]), "tank and paddle"),
    (lambda sim: sim.move("paddle", position=[0, 0]), "3 finite numbers"),
    (lambda sim: sim.move("paddle", rotation=[0, np.inf, 0]), "3 finite numbers"),
    (lambda sim: sim.move("paddle", position="left"), "must be numbers"),
    (lambda sim: sim.move("tank", position=[5, 0, 0]), "leave the domain"),
    (lambda sim: sim.advance_to(0.01), "or later"),
    (lambda sim: sim.advance_to(float("nan")), "finite"),
    (lambda sim: sim.draw(0, 100), "each side"),
    (lambda sim: sim.draw(quality="fine"), "draft"),
])
def test_a_mistake_changes_nothing(tank, mistake, cause):
    sim, undisturbed = spindrift.Simulation(tank), spindrift.Simulation(tank)
    sim.advance_to(0.1)
    with pytest.raises(spindrift.InputError, match=cause):
        mistake(sim)
    for one in sim, undisturbed:
        one.advance_to(0.2)
    assert_array_equal(sim.particles["position"], undisturbed.particles["position"])


def test_a_run_that_has_diverged_stays_so():
    sim = spindrift.Simulation("chain", set={"solver.integrator": "euler"})
    for _ in range(2):
        with pytest.raises(spindrift.RunError, match="blew up"):
            sim.advance_to(100)
    assert sim.steps["time"][-1] == sim.time < 100


def test_lost_liquid_is_a_warning():
    sim = spindrift.Simulation({"particles": 200, "domain": {"min": [-1, -1, -1], "max": [1, 1, 1]},
                                "fluids": [{"shape": {"type": "sphere", "center": [0, 0, 0], "radius": 0.3}}]})
    with pytest.warns(spindrift.SimulationWarning, match="left the domain"):
        sim.advance_to(0.45)
