"""A cart calms the water in the tank that it carries: python3 calm_tank.py"""

import numpy as np

import spindrift

INTERVAL = 1 / 30  # s between the controller's decisions
DURATION = 5  # s

SCENE = {
    "spacing": 0.015,
    "solids": [{"name": "tank", "shape": {"type": "tank", "min": [-0.3, 0, 0], "max": [0.3, 0.4, 0.09]}}],
    "fluids": [{"shape": {"type": "fill", "point": [0, 0.05, 0.045], "level": 0.15}}],
    "probes": [
        {"name": "left", "type": "height", "position": [-0.27, 0, 0.045], "solid": "tank"},
        {"name": "right", "type": "height", "position": [0.27, 0, 0.045], "solid": "tank"},
    ],
}


def wave_left(gain: float) -> float:
    """Jolts the tank, controls it with this gain in 1/s, and gives the wave's amplitude at the end, in m."""
    sim = spindrift.Simulation(SCENE)
    position = 0.03
    sim.move("tank", position=[position, 0, 0])
    sim.advance_to(0.4)
    while sim.time < DURATION:
        # The wall gives way to the water that piles up against it, and so takes the wave's energy.
        wave = (sim.probes["right"][-1] - sim.probes["left"][-1]) / 2
        position += gain * wave * INTERVAL
        sim.move("tank", position=[position, 0, 0])
        sim.advance_to(sim.time + INTERVAL)
    waves = (sim.probes["right"] - sim.probes["left"]) / 2
    return float(np.sqrt(2) * waves[sim.probes["time"] > DURATION - 1].std())


if __name__ == "__main__":
    print(f"Left alone: {1000 * wave_left(gain=0):.1f} mm")
    print(f"Controlled: {1000 * wave_left(gain=3):.1f} mm")
