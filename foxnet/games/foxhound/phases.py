"""The phases of Fox and Hound. What is not listed is refused.

Triggers in upper case are moves. `audit` is the referee's own: a result has been claimed.
"""

from foxnet.machine import Row, StateTable

_IN_PLAY = ("secrets", "guess", "answer", "admit", "insist", "show")

PHASES = StateTable(
    [
        Row("secrets", "S", "secrets", when="is_first_secret", then="hold_secret"),
        Row("secrets", "S", "guess", then="hold_secret"),
        Row("guess", "G", "answer", when="is_answered_by_hand", then="make_public"),
        Row("guess", "G", "guess", then="ask_and_answer"),
        Row("answer", "R", "guess", then="answer"),
        Row("answer", "ADMIT", "guess", then="own_up"),
        Row("guess", "ADMIT", "guess", then="own_up"),
        Row("guess", "FOUL", "admit", then="call_foul"),
        Row("admit", "ADMIT", "guess", then="admit"),
        Row("admit", "DENY", "insist", then="deny"),
        Row("insist", "CONCEDE", "guess", then="concede"),
        Row("insist", "INSIST", "show", when="must_see_kept_secret"),
        Row("insist", "INSIST", "prove", when="must_prove", then="show_secret"),
        Row("insist", "INSIST", "insist", then="insist"),
        Row("show", "REVEAL", "prove", then="reveal_and_show"),
        Row("show", "TIME", "show", then="fail_to_show"),
        Row("prove", "PROVE", "over", then="prove"),
        Row("prove", "RESIGN", "over", then="forfeit"),
        Row("prove", "TIME", "over", then="forfeit"),
        Row("answer", "AUTO", "guess", when="turns_auto_on", then="switch_and_answer"),
        Row("reveal", "REVEAL", "reveal", then="reveal"),
        Row("reveal", "RESIGN", "reveal", then="resign"),
        Row("reveal", "TIME", "reveal", then="withhold"),
        *(Row(phase, "TIME", phase, then="run_out") for phase in _IN_PLAY if phase != "show"),
        *(
            row
            for phase in _IN_PLAY
            for row in (
                Row(phase, "RESIGN", phase, then="resign"),
                Row(phase, "AUTO", phase, then="switch"),
                Row(phase, "DRAW", phase, when="is_first_offer", then="offer_draw"),
                Row(phase, "DRAW", phase, then="agree_draw"),
            )
        ),
        *(
            row
            for phase in (*_IN_PLAY, "reveal")
            for row in (
                Row(phase, "audit", "reveal", when="needs_reveal"),
                Row(phase, "audit", "over", then="finish"),
            )
        ),
    ]
)
