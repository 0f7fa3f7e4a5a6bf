"""The module among threads, signals and child processes."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from numpy.testing import assert_array_equal

import spindrift


def small_dam(**options):
    return spindrift.Simulation("dam", set={"particles": 2000}, **options)


def energy_at(time):
    sim = small_dam(threads=2)
    sim.advance_to(time)
    return sim.steps["kinetic_energy"][-1]


def test_ctrl_c_stops_it_and_it_goes_on_unchanged():
    sim = small_dam()

    def interrupt_once_it_runs(*_):
        if sim.time > 0:
            signal.setitimer(signal.ITIMER_REAL, 0)
            os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGALRM, interrupt_once_it_runs)
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    with pytest.raises(KeyboardInterrupt):
        sim.advance_to(1e6)
    assert sim.time == sim.steps["time"][-1] == sim.frame.time
    end = round(sim.time) + 1
    sim.advance_to(end)
    assert sim.steps["kinetic_energy"][-1] == energy_at(end)


def test_other_threads_run_meanwhile():
    sim, has_run = small_dam(), threading.Event()
    gate = threading.Lock()
    gate.acquire()
    other = threading.Thread(target=lambda: gate.acquire() and has_run.set())
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that it gets its turn only where the GIL is given up
    try:
        gate.release()
        sim.advance_to(1)
        assert has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_threads_share_a_simulation_or_have_their_own():
    sim = small_dam(threads=1)
    with ThreadPoolExecutor(3) as pool:
        advance = pool.submit(sim.advance_to, 0.5)
        pictures = list(pool.map(lambda _: sim.draw(64, 48), range(2)))
        energies = list(pool.map(energy_at, [0.5, 0.5]))
        advance.result()
    assert energies == [sim.steps["kinetic_energy"][-1]] * 2
    assert all(picture.std() > 5 for picture in pictures)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_simulates_too():
    expected = energy_at(0.1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(energy_at, [0.1]).get(timeout=300) == expected


@pytest.mark.filterwarnings("ignore:.*software renderer")
def test_the_gpu_simulates_and_draws_in_turn():
    sim, undrawn = small_dam(device="gpu"), small_dam(device="gpu")
    for time in 1 / 30, 2 / 30:
        sim.advance_to(time)
        assert sim.draw(64, 48).std() > 5
        undrawn.advance_to(time)
    assert_array_equal(sim.steps["time"], undrawn.steps["time"])
    assert sim.steps["kinetic_energy"][-1] == pytest.approx(energy_at(2 / 30), rel=0.02)


def test_it_needs_no_qt_and_no_display():
    program = "import spindrift; spindrift.Simulation('smoke').draw(64, 48); print(open('/proc/self/maps').read())"
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert "_core" in loaded and "libQt" not in loaded
