"""The states of an AX.25 2.0 link, in both roles. Sections are those of the standard (1984).

A frame's trigger is its type; `numbered` stands for I, RR, RNR and REJ, and `faulty` for what
2.3.4.3.3 rejects. A command that no row takes is offered again as `command`. What is still not
listed is ignored.

A link carries one conversation. Where the standard resets a link, which may lose or repeat text,
this one ends; if the peer's SABM was the cause, the channel gives it to a new link.
"""

from foxnet.machine import Row, StateTable

DISCONNECTED = "disconnected"
CONNECTING = "connecting"
CONNECTED = "connected"
RECOVERING = "recovering"  # we have polled, and wait for the final bit
REJECTING = "rejecting"  # we have sent FRMR
DISCONNECTING = "disconnecting"

OPEN = (CONNECTED, RECOVERING)


def _while_open(state: str) -> list[Row]:
    return [
        # 2.4.3.2: our UA was lost, and the peer is still calling.
        Row(state, "sabm", CONNECTED, "_nothing_exchanged", "_accept_again"),
        # 2.4.6: a reset. A peer that has restarted may begin with the SABME of version 2.2.
        Row(state, "sabm", DISCONNECTED, then="_on_reset"),
        Row(state, "sabme", DISCONNECTED, then="_on_reset"),
        # 2.4.3.3: hanging up.
        Row(state, "disc", DISCONNECTED, then="_confirm_disc"),
        Row(state, "dm", DISCONNECTED, then="_on_hang_up"),
        Row(state, "hang_up", DISCONNECTING, then="_send_disc"),
        # 2.4.5, 2.4.6: one of the two stations rejects a frame.
        Row(state, "faulty", REJECTING, then="_reject_frame"),
        Row(state, "frmr", DISCONNECTING, then="_on_frmr"),
        # 2.3.4.3.6: a UI frame may poll.
        Row(state, "ui", state, then="_answer_poll"),
        # 2.4.4.9: no acknowledgement has come in time.
        Row(state, "t1", DISCONNECTED, "_out_of_tries", "_give_up"),
        Row(state, "t1", RECOVERING, then="_poll_again"),
    ]


TABLE = StateTable(
    [
        # 2.4.3.1: setting up a link.
        Row(DISCONNECTED, "sabm", CONNECTED, "_is_accepting", "_accept"),
        Row(DISCONNECTED, "call", CONNECTING, then="_send_sabm"),
        # 2.4.3.4: with no link, a command gets DM. After SABME, that makes the caller try SABM.
        Row(DISCONNECTED, "command", DISCONNECTED, then="_send_dm"),
        Row(CONNECTING, "ua", CONNECTED, "_has_poll_bit", "_open"),
        Row(CONNECTING, "dm", DISCONNECTED, "_has_poll_bit", "_on_refusal"),
        Row(CONNECTING, "hang_up", DISCONNECTING, then="_send_disc"),
        Row(CONNECTING, "t1", DISCONNECTED, "_out_of_tries", "_give_up"),
        Row(CONNECTING, "t1", CONNECTING, then="_repeat_request"),
        # 2.4.3.5: both stations called at once.
        Row(CONNECTING, "sabm", CONNECTED, then="_accept"),
        Row(CONNECTING, "sabme", CONNECTING, then="_send_dm"),
        # 2.4.4: passing text.
        Row(CONNECTED, "numbered", CONNECTED, then="_receive_numbered"),
        Row(CONNECTED, "t3", RECOVERING, then="_poll"),
        Row(CONNECTED, "check", RECOVERING, then="_poll"),
        *_while_open(CONNECTED),
        Row(RECOVERING, "numbered", CONNECTED, "_settles_poll", "_resume"),
        Row(RECOVERING, "numbered", RECOVERING, then="_receive_numbered"),
        *_while_open(RECOVERING),
        # 2.4.5: after our FRMR, only a reset or a hang-up is taken.
        Row(REJECTING, "sabm", DISCONNECTED),
        Row(REJECTING, "sabme", DISCONNECTED),
        Row(REJECTING, "dm", DISCONNECTED, then="_on_release"),
        Row(REJECTING, "disc", DISCONNECTED, then="_send_ua"),
        Row(REJECTING, "command", REJECTING, then="_send_frmr"),
        Row(REJECTING, "t1", DISCONNECTED, "_out_of_tries", "_give_up"),
        Row(REJECTING, "t1", REJECTING, then="_repeat_request"),
        # 2.4.3.3, 2.4.3.5: our DISC is answered, or crosses a command of the peer's.
        Row(DISCONNECTING, "ua", DISCONNECTED, "_has_poll_bit", "_on_release"),
        Row(DISCONNECTING, "dm", DISCONNECTED, then="_on_release"),
        Row(DISCONNECTING, "sabm", DISCONNECTED),
        Row(DISCONNECTING, "disc", DISCONNECTED, then="_send_ua"),
        Row(DISCONNECTING, "command", DISCONNECTED, "_has_poll_bit", "_send_dm"),
        Row(DISCONNECTING, "t1", DISCONNECTED, "_out_of_tries"),
        Row(DISCONNECTING, "t1", DISCONNECTING, then="_repeat_request"),
    ]
)
