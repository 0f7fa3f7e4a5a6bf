"""What goes wrong, in the words of the command line."""


class InputError(ValueError):
    """A scene, a file or an argument is wrong. Nothing has been changed."""


class RunError(RuntimeError):
    """Valid work could not be finished: the flow diverged, or OpenGL is missing."""


class SimulationWarning(UserWarning):
    """Something looks unintended, such as liquid that leaves the domain."""
