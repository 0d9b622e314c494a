"""One AX.25 2.0 link: the actions of the rows in `link_table`.

An action only marks frames as pending. They are made when the channel asks for them, so they carry
the latest N(R), and all that are pending go out in one transmission.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from foxnet.radio.events import Closed, Delivered, Ending, Event, Opened, Received
from foxnet.radio.frames import PID_TEXT, Frame, Kind, control
from foxnet.radio.health import LinkHealth
from foxnet.radio.link_table import CONNECTED, DISCONNECTED, OPEN, TABLE
from foxnet.radio.receiver import Receiver
from foxnet.radio.retry_timer import RetryTimer
from foxnet.radio.timing import SLOW_RECOVERY, USUAL_RECOVERY, Tuning
from foxnet.radio.validation import NUMBERED, reject_cause
from foxnet.radio.window import Window


class Route(NamedTuple):
    local: str
    remote: str
    path: tuple[str, ...] = ()


class Link:
    """A connection with one other station.

    Its events go to `report`. It calls `wake` when its user has given it something to transmit.
    """

    def __init__(
        self,
        route: Route,
        tuning: Tuning,
        report: Callable[["Link", Event], None],
        wake: Callable[[], None],
        accepting: bool = False,
    ) -> None:
        self.route, self.slow = route, tuning.slow
        self.state = TABLE.initial
        self._tuning, self._report, self._wake = tuning, report, wake
        self._accepting = accepting
        self._window = Window(tuning.window, tuning.paclen)
        self._receiver = Receiver()
        self._exchanged = False  # text has passed, in either direction
        self._closing = False
        self._rewound = False  # the peer has made us resend since the last progress or retry
        self._peer_busy = False

        self._unnumbered: Frame | None = None  # the unnumbered frame that is to be sent
        self._poll_pending = False
        self._request: Frame | None = None  # the SABM, DISC or FRMR that T1 repeats
        self._t2_running = False  # pending frames wait for a reply, to share its key-up

        self._recovery = SLOW_RECOVERY if tuning.slow and accepting else USUAL_RECOVERY
        dice = Random(f"{route.local} {route.remote}")
        self._t1 = RetryTimer(tuning.t1_s, tuning.t1_s * self._recovery.max_t1, dice)
        self._traffic_s = 0.0  # air time on the channel since the peer was last heard
        self._probes = 0  # polls for lost text since the last progress. Each doubles the next wait
        self._tries = 0
        self._heard_at = -inf
        self._answer_s = tuning.answer_s(len(route.path))
        self._health = LinkHealth(self._answer_s, partial(report, self))

    # The user's side

    def call(self) -> None:
        TABLE.fire(self, "call")
        self._wake()

    def send(self, data: bytes) -> None:
        if self.state in OPEN and not self._closing:
            if self._window.waiting_bytes + len(data) > self._tuning.queue_bytes:
                TABLE.fire(self, "hang_up", Ending.OVERFLOW)
            else:
                self._window.add(data)
            self._wake()

    def close(self) -> None:
        """Hang up once all that was sent has been acknowledged."""
        self._closing = True
        if self._window.empty:
            self.abort()

    def abort(self, ending: Ending = Ending.CLOSED) -> None:
        TABLE.fire(self, "hang_up", ending)
        self._wake()

    def check(self, wanted: bool) -> None:
        """Start or stop a check of the link, which ends with `Checked` once the link is well."""
        self._health.set_checking(wanted)
        self._wake()

    def pause_reading(self) -> None:
        self._receiver.busy = True

    def resume_reading(self) -> None:
        if self._receiver.busy and self.state in OPEN:
            self._receiver.resume()
            self._wake()

    # The channel's side

    def receive(self, frame: Frame, now: float) -> None:
        self._heard_at, self._traffic_s = now, 0.0
        trigger = "numbered" if frame.kind in NUMBERED else frame.kind.name.lower()
        if self.state in OPEN and reject_cause(frame, self._window):
            trigger = "faulty"
        if not TABLE.fire(self, trigger, frame) and frame.command:
            TABLE.fire(self, "command", frame)

    @property
    def timeout_at(self) -> float:
        return min(self._expires_at, self._health.review_at if self.state in OPEN else inf)

    @property
    def _expires_at(self) -> float:
        """When T1 or T3 runs out. Neither runs while our request waits for the transmitter."""
        if self.state == DISCONNECTED:
            return inf
        if self.state != CONNECTED or self._t1.expires_at < inf:
            return self._t1.expires_at
        held_up = self._peer_busy and not self._window.empty  # a busy peer is polled (2.4.4.7)
        return self._heard_at + (self._t1.interval_s if held_up else self._tuning.t3_s)

    def tick(self, now: float) -> None:
        if now >= self._expires_at:
            idle = self.state == CONNECTED and self._window.empty
            self._t1.note_expiry()
            TABLE.fire(self, "t3" if idle else "t1")
            if not idle:
                self._health.note_retry(now)
        if self.state in OPEN:
            self._health.review(now, retrying=self._tries > 0, sending=not self._window.empty)
        if self.state == CONNECTED and self._window.empty and not self._receiver.busy:
            if self._traffic_s >= self._recovery.probe_after_s * 2**self._probes:
                self._probes += 1
                TABLE.fire(self, "check")
            else:
                self._health.advance_check(now, poll=partial(TABLE.fire, self, "check"))

    @property
    def ready_at(self) -> float:
        """The time from which `take_frames` has frames to give."""
        if self._poll_pending or self._can_send_text():
            return -inf
        if self._unnumbered or self._receiver.has_pending:
            return self._heard_at + self._tuning.t2_s if self._t2_running else -inf
        return inf

    def take_frames(self, starts_at: float) -> list[Frame]:
        """The pending frames, for a transmission in which they will begin at `starts_at`."""
        commands = self._make_poll() if self._poll_pending else []
        if self._can_send_text():
            commands += self._make_i_frames()
        frames, receiver = [], self._receiver
        if receiver.needs_own_frame or (receiver.ack_pending and not commands):
            status = receiver.make_status(receiver.final_pending, reject=receiver.rej_pending)
            frames.append(self._make(status, command=False))
        if self._unnumbered:
            frames.insert(0 if self.state in OPEN else len(frames), self._unnumbered)
        frames += commands
        if commands or (self._request and self._unnumbered):
            arrives_at = starts_at + self._tuning.passage_s(frames, len(self.route.path))
            # After a poll there is no telling which frame an answer belongs to.
            self._t1.start(arrives_at, measure=self.state == CONNECTED)
        self._clear_pending()
        return frames

    def defer(self, air_s: float, free_at: float) -> None:
        """Note that the channel is taken for `air_s`, until `free_at`. T1 stands still for that."""
        self._t1.defer(air_s, free_at)
        self._traffic_s += air_s

    # Guards

    def _is_accepting(self, _: Frame) -> bool:
        return self._accepting

    def _has_poll_bit(self, frame: Frame) -> bool:
        return frame.poll

    def _nothing_exchanged(self, _: Frame) -> bool:
        return not self._exchanged

    def _out_of_tries(self) -> bool:
        return self._tries >= (self._tuning.retries or self._recovery.retries)

    def _settles_poll(self, frame: Frame) -> bool:
        """Whether a frame ends the wait after our poll: it shows what the peer has received."""
        all_in = self._window.covered_by(frame.nr) == len(self._window.unacknowledged)
        return all_in or (self._shows_loss(frame) if frame.command else frame.poll)

    def _shows_loss(self, frame: Frame) -> bool:
        """Whether to resend what a frame leaves unacknowledged, without waiting for T1.

        REJ asks for that (2.4.4.6). A command that was sent well after our frames should have
        arrived shows it too. If the peer keeps on, T1 sets the pace.
        """
        if frame.kind is Kind.REJ:
            return frame.command or not self._rewound
        late = self._heard_at > self._t1.started_at + self._answer_s
        return frame.command and late and not self._rewound

    # Setting up and ending

    def _send_sabm(self) -> None:
        self._send_request(self._make(control(Kind.SABM, poll=True)))

    def _open(self, _: Frame) -> None:
        self._request = self._unnumbered = None
        self._tries = 0
        self._t1.stop()
        self._report(self, Opened())

    def _accept(self, sabm: Frame) -> None:
        self._open(sabm)
        self._send_ua(sabm)
        self._t2_running = True

    def _accept_again(self, sabm: Frame) -> None:
        self.route = self.route._replace(path=sabm.path[::-1])
        self._send_ua(sabm)
        self._rewind()

    def _send_disc(self, ending: Ending) -> None:
        # Without this acknowledgement the peer would think that its last text was lost.
        ack_pending = self._receiver.ack_pending
        self._end(ending)
        self._receiver.ack_pending = ack_pending
        self._send_request(self._make(control(Kind.DISC, poll=True)))

    def _confirm_disc(self, disc: Frame) -> None:
        self._end(Ending.HUNG_UP)
        self._send_ua(disc)

    def _on_hang_up(self, _: Frame) -> None:
        self._health.note_peer_gone(self._heard_at)
        self._end(Ending.HUNG_UP)

    def _on_release(self, _: Frame) -> None:
        self._clear_pending()

    def _on_refusal(self, _: Frame) -> None:
        self._end(Ending.REFUSED)

    def _on_reset(self, _: Frame) -> None:
        self._health.note_peer_gone(self._heard_at)
        self._end(Ending.RESET)

    def _on_frmr(self, _: Frame) -> None:
        self._send_disc(Ending.FRAME_ERROR)

    def _reject_frame(self, frame: Frame) -> None:
        variables = self._receiver.vr << 5 | (not frame.command) << 4 | self._window.vs << 1
        info = bytes([frame.control, variables, reject_cause(frame, self._window)])
        self._end(Ending.FRAME_ERROR)
        final = frame.poll and frame.command
        self._send_request(self._make(control(Kind.FRMR, final), False, info))

    def _send_frmr(self, frame: Frame) -> None:
        assert self._request
        self._unnumbered = self._make(control(Kind.FRMR, frame.poll), False, self._request.info)

    def _give_up(self) -> None:
        if not self._request or self._request.kind is Kind.SABM:
            self._end(Ending.NO_ANSWER)
        self._unnumbered = self._make(control(Kind.DM), command=False)

    def _send_ua(self, frame: Frame) -> None:
        self._unnumbered = self._make(control(Kind.UA, frame.poll), command=False)

    def _send_dm(self, frame: Frame) -> None:
        self._unnumbered = self._make(control(Kind.DM, frame.poll), command=False)

    def _send_request(self, request: Frame) -> None:
        self._request = self._unnumbered = request
        self._tries = 0
        self._t1.stop()

    def _repeat_request(self) -> None:
        self._tries += 1
        self._t1.back_off()
        self._unnumbered = self._request

    def _end(self, ending: Ending) -> None:
        self._clear_pending()
        self._report(self, Closed(ending))

    # Text

    def _receive_numbered(self, frame: Frame) -> None:
        if self._window.acknowledge(frame.nr):
            self._note_progress()
        if frame.kind is Kind.I:
            self._receive_text(frame)
        else:
            self._peer_busy = frame.kind is Kind.RNR
            if not frame.command:
                self._health.note_answer(self._heard_at)
            elif frame.poll and frame.kind is not Kind.REJ:
                self._health.note_peer_retry(self._heard_at)
        if self.state == CONNECTED and self._window.unacknowledged and self._shows_loss(frame):
            self._rewound = True
            self._rewind()
        if frame.command and frame.poll:
            self._answer_poll(frame)
        if self._closing and self._window.empty:
            self.abort()

    def _receive_text(self, frame: Frame) -> None:
        if self._receiver.accept(frame.ns):
            self._exchanged = self._t2_running = True
            self._health.note_peer_text()
            if frame.info and frame.pid == PID_TEXT:
                self._report(self, Received(frame.info))
        elif self._receiver.busy:
            self._t2_running = True
        else:
            self._health.note_peer_retry(self._heard_at)

    def _note_progress(self) -> None:
        self._exchanged, self._rewound = True, False
        self._tries = self._probes = 0
        self._health.note_progress()
        if self._window.in_flight or self.state != CONNECTED:
            self._t1.extend(self._heard_at)
            return
        self._t1.note_answer(self._heard_at)
        if self._window.empty:
            self._report(self, Delivered())

    def _answer_poll(self, frame: Frame) -> None:
        self._receiver.final_pending = True
        if frame.kind is not Kind.I:  # no reply is coming to share the key-up
            self._t2_running = False

    def _poll(self) -> None:
        self._poll_pending = True

    def _poll_again(self) -> None:
        self._tries += 1
        self._rewound = False
        self._t1.back_off()
        self._poll()

    def _resume(self, frame: Frame) -> None:
        self._rewind()
        if self._window.empty:  # an idle link has answered our poll
            self._tries = 0
        self._receive_numbered(frame)

    def _rewind(self) -> None:
        self._window.rewind()
        self._poll_pending = False
        self._t1.stop()

    # Making frames

    def _can_send_text(self) -> bool:
        return self.state == CONNECTED and not self._peer_busy and self._window.can_send

    def _clear_pending(self) -> None:
        self._unnumbered = None
        self._poll_pending = self._t2_running = False
        self._receiver.clear_pending()

    def _make_poll(self) -> list[Frame]:
        """Make the frames of a poll. Every other retry carries text, if there is any.

        The rest are bare, since gensio ignores the poll bit in a frame that it already has.
        """
        window = self._window
        if self._tries % 2 == 1 and not self._peer_busy:
            if window.can_send:
                return self._make_i_frames(poll=True)
            match window.unacknowledged:
                case [text] if len(text) <= self._recovery.max_poll_bytes:
                    return [self._make_i(window.oldest, text, poll=True)]
        asks_for_text = self._health.checking or self._probes > 0
        return [self._make(self._receiver.make_status(poll=True, reject=asks_for_text))]

    def _make_i_frames(self, poll: bool = False) -> list[Frame]:
        frames = []
        while self._window.can_send:
            ns, text = self._window.take()
            frames.append(self._make_i(ns, text, poll and not self._window.can_send))
        return frames

    def _make_i(self, ns: int, text: bytes, poll: bool = False) -> Frame:
        return self._make(control(Kind.I, poll, self._receiver.vr, ns), info=text)

    def _make(self, control: int, command: bool = True, info: bytes = b"") -> Frame:
        return Frame(self.route.local, self.route.remote, control, command, info, self.route.path)
