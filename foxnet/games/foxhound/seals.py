"""Seals. A seal is a digest that proves, once its salt is shown, that a secret never changed."""

import hashlib
import string
from random import Random

SEAL_DIGITS = 32
SALT_LENGTHS = range(16, 33)


def seal(secret: str, salt: str) -> str:
    return hashlib.sha256(f"{secret} {salt.upper()}".encode()).hexdigest()[:SEAL_DIGITS]


def make_salt(dice: Random) -> str:
    return "".join(dice.choices(string.ascii_uppercase + string.digits, k=SALT_LENGTHS.start))
