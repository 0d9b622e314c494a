from foxnet.games.foxy import reading, words
from foxnet.games.foxy.rules import Foxy
from foxnet.games.kind import Kind

FOXY = Kind[Foxy](
    code="FOXY",
    title="Foxy",
    terms={},
    start=lambda names, _terms: Foxy(names),
    reading=reading,
    words=words,
)
