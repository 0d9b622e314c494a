"""The games that are played here. The first is the default."""

from typing import Any

from foxnet.games.foxhound.kind import FOX_AND_HOUND
from foxnet.games.foxy.kind import FOXY
from foxnet.games.kind import Kind

AnyKind = Kind[Any]
KINDS: dict[str, AnyKind] = {FOX_AND_HOUND.code: FOX_AND_HOUND, FOXY.code: FOXY}
