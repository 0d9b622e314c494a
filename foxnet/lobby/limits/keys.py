"""Keys, passwords and codes. Of keys and passwords, only digests are stored."""

import hashlib
import hmac
from collections.abc import Iterable
from random import Random

KEY_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # none that look alike
KEY_LENGTH = 8
SCRYPT_COST = (1 << 14, 8, 1)  # 16 MiB, and well under a second on a Pi


def make_key(dice: Random) -> str:
    return "".join(dice.choices(KEY_LETTERS, k=KEY_LENGTH))


def make_code(dice: Random) -> str:
    return f"{dice.randrange(10**6):06}"


def tidy_key(typed: str) -> str:
    return typed.upper().removeprefix("KEY=").rstrip(".")


def digest_key(key: str) -> str:
    return hashlib.sha256(tidy_key(key).encode()).hexdigest()


def looks_like_key(typed: str) -> bool:
    return len(typed) == KEY_LENGTH and not typed.upper().strip(KEY_LETTERS)


def is_key(typed: str, digests: Iterable[str]) -> bool:
    return any(hmac.compare_digest(digest_key(typed), digest) for digest in digests)


def digest_password(password: str, salt: bytes) -> str:
    """Hash a password. This and `is_password` are slow on purpose, so run them as jobs."""
    return ":".join(["scrypt", *map(str, SCRYPT_COST), salt.hex(), _scrypt(password, salt)])


def is_password(typed: str, digest: str) -> bool:
    _, n, r, p, salt, expected = digest.split(":")
    actual = _scrypt(typed, bytes.fromhex(salt), (int(n), int(r), int(p)))
    return hmac.compare_digest(actual, expected)


def _scrypt(password: str, salt: bytes, cost: tuple[int, int, int] = SCRYPT_COST) -> str:
    n, r, p = cost
    return hashlib.scrypt(password.encode(), salt=salt, n=n, r=r, p=p, dklen=32).hex()
