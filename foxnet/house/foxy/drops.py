"""Lists the legal moves for the searches: as plain numbers, cached, the biggest drop first."""

from functools import cache, lru_cache

from foxnet.games.foxy.position import RAYS, Position, Vector

Drop = tuple[int, int, int]  # a move: the stones it can drop, its last square, the bits it fills

_IN_SIGHT = tuple(sum(1 << square for ray in rays.values() for square in ray) for rays in RAYS)
_RAY_SETS = tuple([(ray, sum(1 << square for square in ray)) for ray in r.values()] for r in RAYS)
_KEPT_LISTS = 1 << 15  # about 12 MB


def drops(free: int, mover: int, other: int) -> list[Drop]:
    """Return every legal move. The list is shared, and must not be changed."""
    sight = _IN_SIGHT[mover]
    return _drops(free & sight, mover, 1 << other & sight)


def as_vector(position: Position, target: int) -> Vector:
    rays = RAYS[position.mover].items()
    return next(Vector(way, ray.index(target) + 1) for way, ray in rays if target in ray)


@lru_cache(_KEPT_LISTS)
def _drops(free: int, mover: int, blocked: int) -> list[Drop]:
    found: list[Drop] = []
    for ray, squares in _RAY_SETS[mover]:
        found += _along(ray, free & squares, blocked & squares)
    found.sort(reverse=True)
    return found


@cache
def _along(ray: tuple[int, ...], free: int, blocked: int) -> list[Drop]:
    found, filled = [], 0
    for square in ray:
        if blocked >> square & 1:
            break
        filled |= free & 1 << square
        found.append((filled.bit_count(), square, filled))
    return found
