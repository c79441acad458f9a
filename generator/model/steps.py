"""A *step* is one line of a trace, or a move, or the reply to one."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.model.values import Value, encoded


@dataclass(frozen=True)
class Step:
    kind: str  # the name of the solver's dataclass
    fields: Mapping[str, Value]

    @property
    def for_scripts(self) -> dict[str, object]:
        fields = {name: encoded(value) for name, value in self.fields.items()}
        return {"kind": self.kind, "fields": fields}

    @cached_property
    def identity(self) -> str:
        """A text that is the same for equal steps, and tells `True` from 1."""
        return json.dumps(self.for_scripts)
