from contextlib import ExitStack

import pytest

from generator.system.workers import Workers
from tests.desk.translator import Translator


@pytest.fixture
def translator(project):
    with ExitStack() as stack:
        yield Translator(project, [stack.enter_context(Workers()) for _ in range(3)])
