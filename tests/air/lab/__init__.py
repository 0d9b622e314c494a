"""Real Direwolf TNCs on a simulated audio channel. Tests get one from `open_lab`."""

from contextlib import contextmanager

from tests.air.lab.channel import RadioLab
from tests.air.lab.describe import describe
from tests.air.lab.tnc import Station
from tests.programs import need

__all__ = ["SPEED", "RadioLab", "Station", "describe", "kiss_timing", "open_lab"]

SPEED = 6


@contextmanager
def open_lab(*stations, speed=SPEED, **options):
    """A running lab. If the block fails, what each Direwolf heard and sent is printed."""
    need("direwolf")
    need("unshare", "util-linux")
    with RadioLab(*stations, speed=speed, **options) as lab:
        try:
            yield lab
        except BaseException:
            for call in lab.stations:
                print(f"--- {call}\n{lab.log(call)[-6000:]}")
            raise


def kiss_timing(lab):
    """The KISS settings that keep our timers in step with a lab that runs fast."""
    return {
        "bit_rate": round(lab.baud * lab.speed),
        "t1_s": 4 / lab.speed,
        "duty": 1,  # the cost of a key-up is reckoned in real time, and can't be scaled
    }
