import pytest

from foxnet.conform.pattern import Pattern, ServerLine

VALUES = {"alice": "AL1CE", "odd": "a.c"}


@pytest.mark.parametrize(
    ("pattern", "fits", "differs"),
    [
        ("GO G", "GO G 120 more ; a hint", "GO R 120"),
        ("GO G 120", "GO G 120;hint", "GO G"),
        ("R FH", "R FH #1", "R FHH #1"),
        ("HI {alice}", "HI AL1CE", "HI al1ce"),
        ("OK {alice.lower}", "OK al1ce", "OK AL1CE"),
        ("OK {odd}", "OK a.c", "OK abc"),
        ("GAME step=120", "GAME 1 away=5 step=120", "GAME 1 step=1200"),
        ("END {alice}=*", "END - DRAW AL1CE=24680", "END - DRAW ; AL1CE=24680"),
        ("OPEN !vs=*", "OPEN 1 step=1", "OPEN 1 vs=BOB"),
        ("GO|END", "END -", "GONE 1"),
        ("E RULE ;", "E RULE ; why", "E RULE"),
        ("HI ; i {alice}", "HI X ; type I AL1CE", "HI AL1CE ; welcome"),
        ("; R H", "; one hound is r h", "OK ; R H"),
        ("OK !;", "OK 1", "OK 1 ;"),
        ("SAY BOB a; b=c", "SAY BOB a; b=c", "SAY BOB a; d b=c"),
        ("@7 SAY BOB a;b", "@7 SAY BOB a;b", "@7 SAY BOB a"),
        ("GAME 1 [a=1 b=2] !c=*", "GAME 1 a=1 b=2 d=4", "GAME 1 b=2 a=1"),
        ("GAME 1 [a=1 b=2] !c=*", "GAME 1 a=1 b=2", "GAME 1 a=1 b=2 c=3"),
        ("GO G 9..11", "GO G 11", "GO G 12"),
        ("GO G 9..11", "GO G 9", "GO G x"),
        ("STATE s=9..11", "STATE 1 t=1 s=10", "STATE 10 t=10 s=12"),
        ("STATE legal=N1,NE2", "STATE legal=NE2,N1", "STATE legal=N1"),
        ("STATE g=12345:F,01234:H", "STATE g=12345:F,01234:H", "STATE g=01234:H,12345:F"),
        ("HI key=???", "HI key=ABC", "HI key=AB"),
        ("P b1,c1,a2 BOB", "P c1,a2,b1 BOB", "P c1,a3,b1 BOB"),
    ],
)
def test_a_pattern_tells_lines_apart(pattern, fits, differs):
    assert Pattern(pattern).match(ServerLine.read(fits), VALUES) == {}
    assert Pattern(pattern).match(ServerLine.read(differs), VALUES) is None


def test_a_pattern_captures_fields():
    captured = Pattern("HI {?name} key={?key}").match(ServerLine.read("HI BOB a=b key=K1 ; k"), {})
    assert captured == {"name": "BOB", "key": "K1"}
