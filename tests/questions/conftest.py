import json
import subprocess
import sys
from pathlib import Path

import pytest

from generator.i18n.numbers import marks_of
from generator.model.answers import Unreadable
from generator.read.questions.answers import read_answer
from generator.render.question_view import QuestionView
from generator.system.installation import BUNDLED

SERVER = """
globalThis.document = { currentScript: {} };
require("vm").runInThisContext(require("fs").readFileSync(process.argv[1], "utf8"));
require("readline").createInterface({ input: process.stdin }).on("line", (line) =>
    console.log(document.currentScript.exported.judge(...JSON.parse(line)).outcome));
"""


@pytest.fixture(scope="session")
def judge():
    """The pages' own judge, in Node. It takes an answer as written or as read, and a guess."""
    command = [Path(sys.executable).with_name("node"), "-e", SERVER]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, BUNDLED / "scripts/late/judge.js"], **pipes) as node:

        def outcome(right, typed, language="en", written_in=None):
            answer = read_answer(right, written_in or language) if type(right) is str else right
            assert not isinstance(answer, Unreadable), answer
            marks = marks_of(language)
            notation = {"language": language, "point": marks["."], "group": marks[","]}
            question = QuestionView("a", language, [answer]).for_scripts
            print(json.dumps([typed, question, notation]), file=node.stdin, flush=True)
            return node.stdout.readline().strip()

        yield outcome
