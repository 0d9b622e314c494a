"""State machines as tables, which `transitions` runs."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from transitions import EventData, Machine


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
    """A state machine that all its models share, since one for each would cost tens of KiB."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = tuple(rows)
        self.initial = rows[0].source
        states = list(dict.fromkeys(state for row in rows for state in (row.source, row.dest)))
        machine = Machine(None, states=states, initial=self.initial, auto_transitions=False)
        for source, trigger, dest, when, then in rows:
            machine.add_transition(
                trigger, source, None if dest == source else dest, when, after=then
            )
        self._machine = machine
        self._transitions = {
            (source, trigger): machine.get_transitions(trigger, source)
            for source, trigger, *_ in rows
        }

    def allows(self, state: str, trigger: str) -> bool:
        return (state, trigger) in self._transitions

    def fire(self, model: Model, trigger: str, *args: object) -> bool:
        """Take the first transition whose guard holds. Returns False if there is none."""
        data = EventData(None, None, self._machine, model, args, {})
        return any(each.execute(data) for each in self._transitions.get((model.state, trigger), ()))
