"""State machines as tables: a typed face on `transitions`."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from transitions import Machine


class Row(NamedTuple):
    """One transition. Among rows with the same source and trigger, the first that holds is taken.

    `when` and `then` name methods of the model, which get the trigger's arguments.
    """

    source: str
    trigger: str
    dest: str
    when: str | None = None
    then: str | None = None


class Model(Protocol):
    state: str


class StateTable:
    """One table, shared by all its models: a `Machine` for each would cost tens of KiB."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = tuple(rows)
        self.initial = rows[0].source
        self._allowed = frozenset((row.source, row.trigger) for row in rows)
        states = list(dict.fromkeys(state for row in rows for state in (row.source, row.dest)))
        self._machine = Machine(None, states=states, initial=self.initial, auto_transitions=False)
        for row in rows:
            self._machine.add_transition(
                row.trigger, row.source, row.dest, conditions=row.when, after=row.then
            )

    def allows(self, state: str, trigger: str) -> bool:
        return (state, trigger) in self._allowed

    def fire(self, model: Model, trigger: str, *args: object) -> bool:
        """Take the first row that holds, and say whether there was one.

        The state has changed by the time that `then` runs, so validate first.
        """
        return self.allows(model.state, trigger) and bool(
            self._machine.events[trigger].trigger(model, *args)
        )

    def mermaid(self) -> str:
        """The table as a Mermaid state diagram."""
        lines = ["stateDiagram-v2", f"    [*] --> {self.initial}"]
        for row in self.rows:
            guard = f" [{row.when.strip('_').replace('_', ' ')}]" if row.when else ""
            lines.append(f"    {row.source} --> {row.dest}: {row.trigger}{guard}")
        return "\n".join(lines)
