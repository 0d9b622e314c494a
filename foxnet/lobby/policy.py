"""What the sysop decides. A reload changes it in place, so read a value each time it is used."""

from dataclasses import dataclass, field

from foxnet.setting import number, setting, whole


@dataclass
class Limits:
    connections: int = setting(12_000, "TCP connections in all", whole(1))
    connections_per_address: int = setting(
        20, "TCP connections from one address; loopback is exempt", whole(1)
    )
    login_s: float = setting(300.0, "Time to log in", number(0.1), "SECONDS")
    idle_s: float = setting(3600.0, "Silence after which a link is closed", number(0.1), "SECONDS")
    dead_peer_s: int = setting(
        120, "Time in which a dead TCP peer is noticed", whole(4, 3600), "SECONDS"
    )
    lines_per_s: int = setting(200, "Lines a second from one link; more must wait", whole(1))
    input_bytes: int = setting(4096, "Input read ahead from one link", whole(512, 1 << 20), "BYTES")
    output_bytes: int = setting(131_072, "Output waiting for one TCP link", whole(1024), "BYTES")
    offers: int = setting(10_000, "Open offers and challenges", whole(1))
    challenges: int = setting(8, "Challenges waiting for one player, from each side", whole(1))
    games: int = setting(20_000, "Games in play", whole(1))
    per_player: int = setting(20, "Games in play and offers, for one player", whole(1, 200))
    tournaments: int = setting(10, "Tournaments at once, from each side", whole(0, 100))
    letters: int = setting(8, "Messages waiting for one player, from each side", whole(1, 100))
    per_hour: int = setting(
        1000, "New games, and lines of chat, from one address; loopback is exempt", whole(1)
    )
    names: int = setting(100_000, "Names remembered for each side", whole(1))
    air_errors: int = setting(8, "Errors in a row that are answered on air", whole(2))
    air_notices: int = setting(8, "Notices that TCP players can send to a silent station", whole(0))


@dataclass
class Policy:
    station: str = "-"
    motd: str = ""
    chat_to_air: bool = False
    seals: bool = True
    limits: Limits = field(default_factory=Limits)

    def update(self, new: "Policy") -> None:
        vars(self.limits).update(vars(new.limits))
        vars(self).update(vars(new), limits=self.limits)
