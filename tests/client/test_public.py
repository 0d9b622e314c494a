"""What the manual of 1.1 shows of `foxnet.client` is still there."""

import inspect

import pytest

import foxnet.client
from foxnet.client import Client, Event, Refused, Result, State, run_bot, score

MEMBERS = {
    State: "id game me opponent due seconds moves clues their_clues fits free at their_at left"
    " their_left idle after fields from_event",
    Result: "id me opponent winner reason events",
    Client: "connect ask send __aiter__",
    Event: "words fields text game",
    Refused: "code cause",
}
CALLS = [  # a function, the parameters that may be given by position, and the other keywords
    (run_bot, "choose name new server", "games at_once on_end tls password"),
    (score, "secret guess", ""),
    (State.after, "self move", ""),
    (State.from_event, "event", ""),
    (Client.connect, "host port", "tls"),
    (Client.ask, "self command", ""),
    (Client.send, "self command", ""),
]


@pytest.mark.parametrize("kind", MEMBERS)
def test_a_class_keeps_its_members(kind):
    assert kind.__name__ in foxnet.client.__all__
    present = {*dir(Refused("RULE", "") if kind is Refused else kind), *kind.__annotations__}
    assert set(MEMBERS[kind].split()) <= present


@pytest.mark.parametrize(("function", "positional", "keywords"), CALLS)
def test_a_function_keeps_its_parameters(function, positional, keywords):
    given = {name: name for name in (positional + " " + keywords).split()}
    bound = inspect.signature(function).bind(
        *positional.split(), **{k: k for k in keywords.split()}
    )
    assert bound.arguments == given
