"""What a batch asks of its driver besides lines and writes: jobs, short messages and the log."""

from foxnet.lobby.datagram import Outgoing
from foxnet.lobby.jobs import Job
from foxnet.lobby.state.journal import Journal
from foxnet.phrase import Phrase


class Effects:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._jobs: list[Job] = []
        self._datagrams: list[Outgoing] = []
        self._log: list[Phrase] = []

    def submit(self, job: Job) -> None:
        self._journal.append(self._jobs, job)

    def log(self, phrase: Phrase) -> None:
        self._journal.append(self._log, phrase)

    def transmit(self, outgoing: Outgoing) -> None:
        self._journal.append(self._datagrams, outgoing)

    def take(self) -> tuple[list[Job], list[Phrase], list[Outgoing]]:
        taken = self._jobs, self._log, self._datagrams
        self._jobs, self._log, self._datagrams = [], [], []
        return taken
