import textwrap

import pytest

from generator.model.challenge import challenges_of
from generator.model.problems import Report
from generator.read.puzzle_file import parse_document
from generator.theme import load_theme
from generator.verify.engine import Engine, engine_script
from tests.support import CONTENT, coding


@pytest.fixture(scope="package")
def engine():
    with Engine(engine_script(load_theme(CONTENT)), 20) as engine:
        yield engine


@pytest.fixture
def js(engine):
    def run(code, test, language="js", **sections):
        text = coding(test, language=language, **sections)
        (challenge,) = challenges_of(parse_document(text, "a.md", "en", (), Report()), None)
        written_in = "js" if challenge.scripted else language
        job = {**vars(challenge), "code": code, "test": challenge.tests[0]}
        result = engine.run({**job, "testLanguage": written_in})
        return {key: value for key, value in result.items() if value and key != "spent"}

    return run


@pytest.fixture
def py(js):
    return lambda code, test, **sections: js(
        textwrap.dedent(code), test, "py", **{"starter": "pass", **sections}
    )
