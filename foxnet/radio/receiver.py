"""The receiving half of a link: V(R), and the response that the peer is due (AX.25 2.0, 2.4.4)."""

from foxnet.radio.frames import MODULUS, Kind, control


class Receiver:
    def __init__(self) -> None:
        self.vr = 0
        self.busy = False  # the link's user takes no text for now
        self.ack_pending = self.rej_pending = self.final_pending = False
        self._said_busy = False
        self._gap = False  # an I frame was missed or turned away

    @property
    def has_pending(self) -> bool:
        return self.ack_pending or self.rej_pending or self.final_pending

    @property
    def needs_own_frame(self) -> bool:
        """Whether the response can't ride on an I frame: a reject, "busy" or a final bit."""
        return self.rej_pending or self.final_pending or (self.ack_pending and self.busy)

    def accept(self, ns: int) -> bool:
        """Take an I frame if it is the next one, and there is room. Says whether it was taken."""
        if self.busy:  # the frame is dropped, and RNR says so (2.4.4.2.2)
            self.ack_pending = self._gap = True
        elif ns != self.vr:  # out of sequence: one REJ is sent for each gap (2.4.4.3)
            self.rej_pending |= not self._gap
            self._gap = True
        else:
            self.vr = (self.vr + 1) % MODULUS
            self.ack_pending, self.rej_pending, self._gap = True, False, False
        return not self._gap

    def resume(self) -> None:
        """Stop being busy. The peer is told, and asked again for what was turned away (2.4.4.8)."""
        if self.busy and (self._said_busy or self._gap):
            self.ack_pending, self.rej_pending = True, self._gap
        self.busy = False

    def make_status(self, poll: bool, reject: bool) -> int:
        """The control field of a supervisory frame that is about to be sent."""
        self._said_busy = self.busy
        return control(Kind.RNR if self.busy else Kind.REJ if reject else Kind.RR, poll, self.vr)

    def clear_pending(self) -> None:
        self.ack_pending = self.rej_pending = self.final_pending = False
