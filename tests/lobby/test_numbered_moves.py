"""What the conformance scripts for 19.4 leave out."""


def test_a_guess_that_has_been_struck_is_no_repeat(world):
    alice, bob = world.table(secrets=("24680", "PAPER"))
    for guess in ("12345", "67890"):
        alice.do(f"G {guess}")
        bob.do("R HH" if guess == "12345" else "R HHH", "G 13579")
        alice.do("R -")
    alice.do("G 13579 #3")
    assert alice.type("G 13579 #3") == ["OK"]
    bob.do("ADMIT 1 H")
    alice.read()
    assert alice.type("G 13579 #3") == ["E TURN"]
