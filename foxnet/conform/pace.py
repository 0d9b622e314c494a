"""Estimates how long scripts take on air, from the exchanges that they need."""

from collections.abc import Iterable
from dataclasses import dataclass

from foxnet.conform import steps
from foxnet.conform.steps import Script

CALL_EXCHANGES = 4  # to connect, read the greeting, check for silence, and hang up


def exchanges(script: Script) -> int:
    """Count the times that a script waits for the station's answer."""
    count, is_answered = 0, True
    for step in script.steps:
        if step.link != script.radio:
            continue
        match step.action:
            case steps.Send():
                count += is_answered  # lines that follow one another go out together
            case steps.Quiet() | steps.Unheard() | steps.Login(returning=False):
                count += 1
            case steps.Search():
                count += 2
            case steps.Drop() | steps.Closed():
                count += CALL_EXCHANGES // 2
        is_answered = not isinstance(step.action, steps.Send)
    return CALL_EXCHANGES + count if script.radio else 0


@dataclass
class Pace:
    """Measures the mean time of an exchange, from the scripts that have been run."""

    _exchanges: int = 0
    _elapsed_s: float = 0.0

    def add(self, script: Script, elapsed_s: float) -> None:
        if script.radio:
            self._exchanges += exchanges(script)
            self._elapsed_s += max(0.0, elapsed_s - _waits_s(script))

    def estimate_s(self, scripts: Iterable[Script]) -> float:
        each_s = self._elapsed_s / max(1, self._exchanges)
        return sum(exchanges(script) * each_s + _waits_s(script) for script in scripts)


def _waits_s(script: Script) -> float:
    return sum(step.action.seconds for step in script.steps if isinstance(step.action, steps.Wait))
