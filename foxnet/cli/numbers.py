"""Types for the arguments that are numbers."""

import re

import click


class WholeNumber(click.IntRange):
    name = "whole number"  # click's own refusal asks for an "integer range"


def game_number(text: str) -> int:
    if not (found := re.fullmatch(r"[#@]?([0-9]{1,18})", text.strip())) or not int(found[1]):
        raise ValueError("expected a game's number, such as 2; foxnet games lists them")
    return int(found[1])
