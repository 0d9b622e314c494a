"""State machines as tables: a typed face on `transitions`."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from transitions import Event, EventData, Machine, Transition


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


class _Transition(Transition):
    """Takes a row directly: the hooks and logging that no table uses are slow."""

    def __init__(self, row: Row) -> None:
        super().__init__(row.source, row.dest)
        self.row = row

    def execute(self, event_data: EventData) -> bool:
        _, _, dest, when, then = self.row
        model: Any = event_data.model
        args = event_data.args
        if when and not getattr(model, when)(*args):
            return False
        model.state = dest
        if then:
            getattr(model, then)(*args)
        return True


class StateTable:
    """One table, shared by all its models: a `Machine` for each would cost tens of KiB."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = tuple(rows)
        self.initial = rows[0].source
        self._allowed = frozenset((row.source, row.trigger) for row in rows)
        states = list(dict.fromkeys(state for row in rows for state in (row.source, row.dest)))
        machine = Machine(None, states=states, initial=self.initial, auto_transitions=False)
        self._events = {row.trigger: Event(row.trigger, machine) for row in rows}
        for row in rows:
            self._events[row.trigger].add_transition(_Transition(row))

    def allows(self, state: str, trigger: str) -> bool:
        return (state, trigger) in self._allowed

    def fire(self, model: Model, trigger: str, *args: object) -> bool:
        """Take the first row that holds, and say whether there was one.

        The state has changed by the time that `then` runs, so validate first.
        """
        allowed = (model.state, trigger) in self._allowed
        return allowed and bool(self._events[trigger].trigger(model, *args))

    def mermaid(self) -> str:
        """The table as a Mermaid state diagram. Rows between the same states share an arrow."""
        arrows: dict[str, list[str]] = {}
        for row in self.rows:
            guard = f" [{row.when.strip('_').replace('_', ' ')}]" if row.when else ""
            arrows.setdefault(f"{row.source} --> {row.dest}", []).append(row.trigger + guard)
        lines = [f"{arrow}: {', '.join(labels)}" for arrow, labels in arrows.items()]
        return "\n    ".join(["stateDiagram-v2", f"[*] --> {self.initial}", *lines])
