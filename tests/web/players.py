"""What the tests of the page have ANN, in the browser, and her opponents on telnet do."""


def accept(page, daemon, terms="first=them"):
    """ANN takes the offer of BOB, who is returned."""
    bob = daemon.connect("bob")
    bob.do(f"NEW {terms}")
    page.tap("Accept the offer of BOB")
    page.sign_in("ann")
    page.see("BOB", "#players")
    return bob


def guessing(page, daemon, terms=""):
    """ANN has the secret 24680 and the first guess. BOB has 21905."""
    bob = accept(page, daemon, f"first=them {terms}")
    move(bob, "S 21905 AUTO")
    page.tap(*"24680", "Set")
    page.see("Your guess")
    return bob


def sign_in(page, name="ann", proof=""):
    page.tap("Sign in")
    page.sign_in(name, proof)


def move(player, line):
    player.until("GO")
    player.do(line)


def state(player):
    """The fields of STATE, or None with no game in play."""
    if player.ask("STATE").startswith("E"):
        return None
    return dict(word.split("=") for word in player.until("STATE").split()[3:])


def log(player, game_id=1):
    """The events of a game after its GAME line."""
    player.do(f"LOG {game_id}")
    lines = (line.partition(" ") for line in player.drain())
    return [event for about, _, event in lines if about == f"@{game_id}"][1:]


def greediest(fields):
    """The slide that fills the most, and where it stops."""
    moves = zip(*(fields[name].split(",") for name in ("fills", "legal", "stops")), strict=True)
    return max(moves, key=lambda each: len(each[0]))[1:]


def house(page, game):
    page.tap(f"Play the house at {game}", "Good.*")
    page.sign_in("ann")
