from tests.ui.scenes.scene import Scene, enlarged


def at_simulator(app):
    app.routes.open("simulator.page:SimulatorPage")


# Five million rounds, of Hi-Lo with the indices.
COUNTER = "down t 5 e 6 enter down right down down right"

SCENES = {
    "simulator": Scene(at_simulator, COUNTER),
    "simulator-help": Scene(at_simulator, "?"),
    "simulator-rules": Scene(at_simulator, "right left"),
    "simulation": Scene(at_simulator, f"{COUNTER} enter"),
    "simulation-by-count": Scene(at_simulator, f"{COUNTER} enter c"),
    "simulation-help": Scene(at_simulator, "down t 9 9 9 enter enter ?"),
}
SCENES |= enlarged(SCENES, "simulation")
