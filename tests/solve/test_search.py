"""Of a move's outcomes the reader gets the worst: in the answer, the trace and the game."""

import json

import pytest

from tests.support import puzzle

# Home is 1 move from the bridge, 2 from the wood and 3 from the marsh. No move leaves the pit.
# The worst outcome of walking is neither the first nor the last, as written or by its name.
JOURNEY = """
from dataclasses import dataclass
PLAY = True
@dataclass(frozen=True)
class Go:
    how: str
@dataclass(frozen=True)
class Send:
    to: str
ONWARD = {"marsh": "wood", "wood": "bridge", "bridge": "home"}
def start(): return "gate"
def moves(at):
    if at == "gate":
        for to in ("bridge", "marsh", "wood"):
            yield Go("walk"), to, Send(to)
        for to in ("home", "pit"):
            yield Go("jump"), to, Send(to)
    elif at in ONWARD:
        yield Go("on"), ONWARD[at]
def won(at): return at == "home"
"""


@pytest.fixture
def journey(project):
    project.write("en/a.md", puzzle())
    project.write("solvers/a.py", JOURNEY)
    return project


def test_the_answer_is_the_cost_that_is_sure_to_reach_the_goal(journey):
    assert journey.run("solve", "a", "--json").json["answer"] == "4"


def test_in_the_trace_the_opponent_makes_the_reply_that_is_worst_for_the_reader(journey):
    trace = journey.run("solve", "a", "--json").json["trace"]
    assert [step["fields"] for step in trace] == [
        {"how": "walk"},
        {"to": "marsh"},
        *[{"how": "on"}] * 3,
    ]


def test_in_the_game_the_opponent_sends_the_reader_furthest_or_to_a_dead_end(journey):
    assert journey.build().status == 0
    (script,) = (journey.site / "assets/games/a").iterdir()
    graph = json.loads(script.read_text().partition("=")[2].rstrip(";\n"))
    steps, nodes = graph["steps"], graph["nodes"]
    replies = {
        steps[move["step"]]["fields"]["how"]: (
            steps[move["reply"]]["fields"]["to"],
            nodes[move["to"]]["position"],
        )
        for move in nodes[0]["moves"]
    }
    assert replies == {"walk": ("marsh", "marsh"), "jump": ("pit", "pit")}
    distances = {node["position"]: node.get("distance") for node in nodes}
    assert distances == {"gate": 4, "marsh": 3, "wood": 2, "bridge": 1, "home": 0, "pit": None}


def test_steps_that_python_holds_equal_keep_their_own_values(project):
    project.write("en/a.md", puzzle())
    project.write(
        "solvers/a.py",
        """
from dataclasses import dataclass
@dataclass(frozen=True)
class Show:
    value: object
def answer(): return 1
def trace(): return map(Show, (1, True, 1.0, (1, 0), (True, False), 1))
""",
    )
    trace = project.run("solve", "a", "--json").json["trace"]
    assert [step["fields"]["value"] for step in trace] == ["1", "yes", "1.0", "1 0", "yes no", "1"]
