"""Converts what format 2 held as JSON arrays, and decides which callsigns have been heard.

It uses none of today's classes, so that they can change. A row that can't be read stays as it is.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

YEAR_S = 367 * 24 * 3600

CLOCK = """away_s running step_s left_s grace_s since_s began_s refundable_to_s warn_at_s link_down
    link_failing stopped has_waited"""
_SEAT = "clock may_go_on_air lent told_away by_aprs open_to_internet called_until_s"
_CONTACT = """address via run wrote_s handled errors idle sitting stopped untold alerted serial
    repeats notices"""
_TERMS = "game step_s away_s maker_first own level hints"
_TOURNAMENT = "id terms organiser lapses_s phase locked entries removed pairings"

Json = dict[str, Any]


def convert(db: sqlite3.Connection) -> None:
    contacts = _convert_contacts(db)
    proofs = {name: _proof(contact) for name, contact in contacts.items()}
    db.executemany(
        "UPDATE offers SET contact = ?2 WHERE maker = ?1 AND contact = '1'", proofs.items()
    )
    db.execute("UPDATE offers SET contact = 'radio' WHERE contact = '1'")
    on_radio = {
        *_convert_mail(db),
        *_convert_tournaments(db, proofs),
        *_seen_on_radio(db, contacts),
    }
    forged = {name for name, proof in proofs.items() if proof == "internet"} - on_radio
    _convert_tables(db, proofs, forged)
    db.execute("UPDATE accounts SET heard = 1 WHERE side = 'AIR'")
    db.executemany("UPDATE accounts SET heard = 0 WHERE name = ?", ([name] for name in forged))
    db.execute(
        f"UPDATE accounts SET kept_s = (SELECT uptime_s FROM counters) + {YEAR_S}"
        " WHERE (name, side) IN (SELECT name, side FROM standings UNION SELECT name, side FROM mail"
        " UNION SELECT name, side FROM solvers WHERE streak)"
    )


def _named(names: str, values: list[Any]) -> Json:
    return dict(zip(names.split(), values, strict=False))


def _proof(contact: Json) -> str:
    """Return a contact's proof, by the way that it last wrote. A gateway passes for a radio."""
    return "internet" if contact["via"].startswith("APRS-IS") else "radio"


def _convert_contacts(db: sqlite3.Connection) -> dict[str, Json]:
    contacts = {}
    for name, text in db.execute("SELECT name, contact FROM contacts").fetchall():
        with suppress(Exception):
            contact = _named(_CONTACT, json.loads(text))
            contact["handled"] = [_named("digest until_s", each) for each in contact["handled"]]
            row = _proof(contact), json.dumps(contact), name
            db.execute("UPDATE contacts SET proof = ?, contact = ? WHERE name = ?", row)
            contacts[name] = contact
    return contacts


def _convert_mail(db: sqlite3.Connection) -> Iterator[str]:
    """Convert the letters, and yield the callsigns that have written one by radio."""
    ids = count(1)
    for name, side, text in db.execute("SELECT name, side, letters FROM mail").fetchall():
        with suppress(Exception):
            letters = [
                {"id": next(ids), "sender": _named("name home", sender), "signed": sender[0]}
                | _named("text sent_s from_air", rest)
                for sender, *rest in json.loads(text)
            ]
            sql = "UPDATE mail SET letters = ? WHERE name = ? AND side = ?"
            db.execute(sql, (json.dumps(letters), name, side))
            yield from (letter["signed"] for letter in letters if letter["from_air"])
    db.execute("UPDATE counters SET last_letter = ?", [next(ids) - 1])


def _convert_tournaments(db: sqlite3.Connection, proofs: dict[str, str]) -> Iterator[str]:
    """Convert the tournaments, and yield the callsigns that took part in connected mode."""

    def entry(player: list[str], by_aprs: bool = False, is_in: bool = True) -> Json:
        contact = proofs.get(player[0], "radio") if by_aprs else None
        return _named(
            "player label contact is_in", [_named("name home", player), player[0], contact, is_in]
        )

    for number, text in db.execute("SELECT id, fields FROM tournaments").fetchall():
        with suppress(Exception):
            fields = _named(_TOURNAMENT, json.loads(text))
            for (name, side), by_aprs, _ in (fields["organiser"], *fields["entries"]):
                if side == "AIR" and not by_aprs:
                    yield name
            pairings = (_named("names game_id points forfeited", it) for it in fields["pairings"])
            fields |= {
                "terms": _named(_TERMS, fields["terms"]),
                "organiser": entry(*fields["organiser"]),
                "entries": [entry(*each) for each in fields["entries"]],
                "removed": [
                    entry([it, side]) for it in fields["removed"] for side in ("TCP", "AIR")
                ],
                "pairings": list(pairings),
            }
            db.execute(
                "UPDATE tournaments SET fields = ? WHERE id = ?", (json.dumps(fields), number)
            )
            games = [(it["game_id"], number) for it in fields["pairings"] if it["game_id"]]
            db.executemany("INSERT INTO tournament_games VALUES (?, ?)", games)


def _seen_on_radio(db: sqlite3.Connection, contacts: dict[str, Json]) -> Iterator[str]:
    """Yield the callsigns with an offer or a game that the internet can't have made."""
    for name, contact in contacts.items():
        is_theirs = "(first = ?1 AND first_side = 'AIR' OR second = ?1 AND second_side = 'AIR')"
        offers = "SELECT 1 FROM offers WHERE maker = ? AND maker_side = 'AIR' AND contact IS NULL"
        results = db.execute(f"SELECT id FROM results WHERE {is_theirs}", [name])
        by_aprs = {contact["sitting"], *contact["untold"]}
        if db.execute(offers, [name]).fetchone() or any(n not in by_aprs for (n,) in results):
            yield name
    for _, seats in _tables(db):
        for name, side, seat in seats:
            if seat.get("lent") or (side == "AIR" and not seat.get("open_to_internet")):
                yield name


def _tables(db: sqlite3.Connection) -> Iterator[tuple[int, list[tuple[str, str, Json]]]]:
    """Yield each game in play, with the name, the side and the fields of each seat."""
    sql = "SELECT id, first, first_side, second, second_side, seats FROM tables"
    for game_id, *seated, text in db.execute(sql).fetchall():
        try:
            seats = [_named(_SEAT, each) for each in json.loads(text)]
            seats = [seat | {"clock": _named(CLOCK, seat["clock"])} for seat in seats]
            rows = list(zip(seated[::2], seated[1::2], seats, strict=True))
        except Exception:
            continue
        yield game_id, rows


def _convert_tables(db: sqlite3.Connection, proofs: dict[str, str], forged: set[str]) -> None:
    for game_id, seats in _tables(db):
        for column, (name, side, seat) in zip(("first", "second"), seats, strict=True):
            seat.pop("may_go_on_air", None)
            if seat.pop("lent", False):  # the station could play it, and its owner could not
                db.execute(f"UPDATE tables SET {column}_side = 'AIR' WHERE id = ?", [game_id])
                _take_game_from(db, name, game_id)
            if seat.pop("by_aprs", False):
                is_open = seat.get("open_to_internet")
                seat["contact"] = proofs.get(name, "radio") if is_open else "radio"
            seat["forgeable"] = side == "AIR" and name in forged
        text = json.dumps([seat for _, _, seat in seats])
        db.execute("UPDATE tables SET seats = ? WHERE id = ?", (text, game_id))


def _take_game_from(db: sqlite3.Connection, name: str, game_id: int) -> None:
    mine = "name = ?1 AND side = 'TCP'"
    for (games,) in db.execute(f"SELECT games FROM accounts WHERE {mine}", [name]).fetchall():
        kept = json.dumps([each for each in json.loads(games) if each != game_id])
        sql = f"UPDATE accounts SET games = ?2, sitting = nullif(sitting, ?3) WHERE {mine}"
        db.execute(sql, (name, kept, game_id))
