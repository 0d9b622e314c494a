from foxnet.lobby.datagram import Datagram, Receipt


def test_only_later_news_of_the_same_game_takes_the_place_of_an_answer(world):
    handheld = world.aprs()
    handheld.send("NEW BOT")

    def outdating(text):
        world.lobby.open(handheld.origin, Datagram(text))
        world.settle()
        answer = world.datagrams.pop()
        return [game for game in (None, 1, 2) if answer.is_outdated_by(Receipt(9, game=game))]

    assert outdating("SHOW") == [1]
    assert outdating("11111") == outdating("HINT") == outdating("HELP") == []
