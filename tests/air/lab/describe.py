"""A reading of frames that owes nothing to the code under test."""

_S_FRAMES = ("RR", "RNR", "REJ", "SREJ")
_U_FRAMES = {
    0x03: "UI", 0x0F: "DM", 0x2F: "SABM", 0x43: "DISC", 0x63: "UA",
    0x6F: "SABME", 0x87: "FRMR", 0xAF: "XID", 0xE3: "TEST",
}  # fmt: skip


def describe(frame: bytes) -> str:
    """Render an AX.25 frame (no KISS framing, no FCS) as one line.

    Sequence numbers are read as modulo 8: a frame does not say whether its link
    is modulo 128, so I and S frames of a SABME link are shown wrongly.
    """
    end = next((i + 1 for i in range(13, len(frame) - 1, 7) if frame[i] & 1), None)
    if end is None:
        return f"malformed {frame.hex()}"
    calls, high_bits = [], []
    for start in range(0, end, 7):
        name = bytes(b >> 1 for b in frame[start : start + 6]).decode().rstrip()
        ssid = frame[start + 6] >> 1 & 0x0F
        calls.append(f"{name}-{ssid}" if ssid else name)
        high_bits.append(frame[start + 6] >> 7)
    path = "".join(f",{c}{'*' * h}" for c, h in zip(calls[2:], high_bits[2:], strict=True))
    bits = f"{high_bits[0]}{high_bits[1]}"
    role = {"10": "cmd", "01": "res"}.get(bits, f"C={bits}")
    control, info = frame[end], frame[end + 1 :]
    if not control & 1:
        kind = f"I ns={control >> 1 & 7} nr={control >> 5}"
    elif not control & 2:
        kind = f"{_S_FRAMES[control >> 2 & 3]} nr={control >> 5}"
    else:
        kind = _U_FRAMES.get(control & 0xEF, f"U?{control:02x}")
    text = f"{calls[1]}>{calls[0]}{path} {kind} {role} pf={control >> 4 & 1}"
    if info and (not control & 1 or kind == "UI"):
        return f"{text} pid={info[0]:02x} {info[1:]!r}"
    return f"{text} info={info.hex()}" if info else text
