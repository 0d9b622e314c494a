"""What a script can do, once its shorthands are spelled out. Most act on one link."""

from foxnet.conform.spec import CORE
from foxnet.value import Value


class Connect(Value):
    """Open the link and leave the greeting unread."""


class Login(Value):
    """Read up to HI. On TCP that takes an I; on air the link gives the name."""

    returning: bool = False


class Send(Value):
    text: str
    raw: bool = False  # backslash escapes are read, and no line end is added


class Expect(Value):
    pattern: str
    skips: frozenset[str] = frozenset()  # the kinds of line that may come first


class Quiet(Value):
    """Check that no further line is on its way."""


class Search(Value):
    """Look through every page of a list."""

    command: str
    pattern: str
    present: bool


class Solve(Value):
    """Ask for the puzzle, check it, and keep its solution."""


class Unheard(Value):
    """Check that no line before the first game's END has held this text, even in a hint."""

    text: str


class Shut(Value):
    """Close the sending half only."""


class Drop(Value):
    """Hang up without a word."""


class Closed(Value):
    """Wait for the server to close the link."""


class Wait(Value):
    seconds: float


class Stopwatch(Value):
    span_s: tuple[float, float] | None = None  # the least and most time. None starts the watch


class Varied(Value):
    """Check that these values are not all the same."""

    text: str


OnLink = Connect | Login | Send | Expect | Quiet | Search | Solve | Unheard | Shut | Drop | Closed
Action = OnLink | Wait | Stopwatch | Varied


class Step(Value):
    line: int
    link: str
    action: Action
    assumed: bool = False  # if it fails, the script is skipped


class Script(Value):
    name: str
    path: str
    title: str = ""
    checks: tuple[str, ...] = ()
    profile: str = CORE
    radio: str = ""  # the link that goes on air, where the tester has a radio
    alone: bool = False
    steps: tuple[Step, ...] = ()

    @property
    def links(self) -> set[str]:
        return {step.link for step in self.steps} - {""}

    @property
    def needs_radio(self) -> bool:
        return bool(self.radio) and self.profile == "air"
