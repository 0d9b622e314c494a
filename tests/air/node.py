"""A stand-in for LinBPQ, which sends the bytes that 6.0.25 was seen to send."""

from tests.harness import Player

FLAGS = ("--node", "127.0.0.1:0")
HANG_UP = b"*** Disconnected from Stream 10\r\n"


def node_port(daemon):
    return int(daemon.wait_for(r"a node may connect to [\d.]+:(\d+)")[1])


def node_player(daemon, call):
    player = Player(node_port(daemon))
    player.send(call)
    player.expect("FOXNET 1")
    assert player.read() == f"HI {call.partition('-')[0]}"
    return player
