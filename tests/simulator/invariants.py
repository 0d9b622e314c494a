"""What must hold after every step."""

import re
from collections import Counter

from foxnet.house.requests import MoveRequest
from foxnet.lobby.model.credentials import TCP
from foxnet.lobby.model.player import HOUSE, PlayerId
from tests.simulator.ownership import Ownership
from tests.simulator.players import TCP_CHAT, Temper
from tests.simulator.puzzles import PuzzleJudge
from tests.simulator.verdicts import Verdicts

_NUMBER = re.compile(r"(?<!step=)(?<!away=)\b\d{5}\b")
_ABOUT = re.compile(r"(?:@(\d+) )?(.*)")
_NO_SECRET = r"GO \w+ \d+|^(MINE|CLUE|OK WRONG) .*|(seconds|fit|code|free)=\w+|^(@\d+ )?SHOWN .*"
_EXAMPLES = ("01234", "56789", "56890")  # in the help
_EVENTS = frozenset(
    ["G", "R", "P", "D", "T", "SWAP", "FOUL", "SECRET", "SHOWN", "UNDO", "DRAW", "END"]
)


class Invariants:
    def __init__(self, world):
        self.world = world
        self.verdicts = Verdicts(world)
        self.puzzles = PuzzleJudge(world)
        self._tables = {}  # the games in play, as of the last batch
        self._stored = {}  # for each of them, the value that was last found equal to the disk
        self._finished = set()
        self.joinings = Counter()  # for each name, the codes that its radio has sent
        self._secrets = {}  # those in play, each with who may be told of it
        self.ownership = Ownership(world)
        self._afresh = set()  # names whose games with the house have not been told of
        self._excused = set()  # the seeds of games in which the house has failed to think

    def tables(self):
        return list(self._tables.values())

    def note_joining(self, name):
        self.joinings[name] += 1
        self.puzzles.forget(name)

    def excuse(self, job):
        if isinstance(job.work, MoveRequest):
            self._excused.add(job.work.seed)

    def check_batch(self, outputs, datagrams, log):
        tables, older = self.world.state.tables, set(self._tables)
        self._tables, self._secrets = {each: tables.get(each) for each in tables}, {}
        for table in self._tables.values():
            self._note_secrets(table)
        for tournament in self.world.state.tournaments:
            self.verdicts.of_tournaments.update(each.game_id for each in tournament.pairings)
        for line in log:
            self.check_text(line, None)
        clients = {client.session: client for client in self.world.clients}
        for handheld in self.world.handhelds:
            for each in datagrams:
                is_for_it = getattr(each, "address", None) == handheld.address
                if is_for_it or getattr(each, "session", None) in handheld.sessions:
                    handheld.hear(each)
            for output in outputs:
                if output.closed:
                    handheld.sessions.pop(output.session, None)
        for output in outputs:
            if output.session in clients:
                self._deliver(clients[output.session], output, older)
        for intruder in self.world.intruders:
            intruder.hear(outputs, datagrams)
        self._judge_results(older)

    def check_step(self):
        """The lobby is at rest."""
        self._check_disk()
        self._check_seats()
        self._check_tournaments()
        for client in self.world.clients:
            if client.session:
                self._check_client(client)
        for handheld in self.world.handhelds if self.world.lobby.writable else ():
            handheld.check_told()

    def check_deserted(self):
        state = self.world.state
        assert not state.tables, f"games that never end: {list(state.tables)}"
        assert not state.tournaments.live, "tournaments that never end"
        assert not (state.sessions or state.sessions.online or state.offers), "the lobby stays full"
        assert not self.world.db.execute("SELECT * FROM accounts WHERE games != '[]'").fetchall()

    def _check_disk(self):
        """Replay equals memory."""
        state, store, writable = self.world.state, self.world.store, self.world.lobby.writable
        assert [row[0] for row in store.in_play()] == sorted(self._tables), "memory is not the disk"
        for table in self._tables.values():
            if self._stored.get(table.id) is not table:
                copy = store.table(table.id)
                assert vars(copy.game) == vars(table.game), f"replay of {table.id} is not memory"
                assert not writable or copy.seats == table.seats, f"{table.id} is not stored"
        self._stored = self._tables if writable else {}
        if writable:
            offers = dict(store.offers())
            assert len(offers) == len(state.offers), "offers differ"
            assert all(state.offers.get(n) == offer for n, offer in offers.items()), "offers differ"
            for player in state.sessions.online:
                assert store.account(player) == state.accounts[player], f"{player} is not stored"

    def _check_tournaments(self):
        state = self.world.state
        if not self.world.lobby.writable:
            return
        assert list(state.tournaments) == sorted(self.world.store.live_tournaments())
        for tournament in state.tournaments:
            entries = {each.label: each for each in tournament.entries if each.is_in}
            assert all(each.player in state.accounts for each in entries.values()), (
                "an entrant is forgotten"
            )
            idle = {
                name
                for name, (player, *_) in entries.items()
                if player in state.sessions.online
                and not state.tables.seats_of(player)
                and not entries[name].forgeable
            }
            playing = [name for each in tournament.pairings if each.in_play for name in each.names]
            idle -= set(playing)
            assert len(set(playing)) == len(playing) or not tournament.terms.quick, "called twice"
            for pairing in tournament.pairings:
                assert pairing.in_play == (pairing.game_id in self._tables), "a game is not scored"
                is_waiting = not (pairing.game_id or pairing.points)
                assert not (is_waiting and idle.issuperset(pairing.names)), "a pair is not called"
                self.world.tally["steps with forfeits"] += pairing.forfeited

    def _note_secrets(self, table):
        for seat, secret in zip(table.seats, getattr(table.game, "secrets", ()), strict=False):
            if secret.number:
                allowed = self._secrets.setdefault(secret.number, set())
                allowed.add(secret.mode != "DEALT" and seat.player.name)
            if table.game.due(seat.number) == "REVEAL":
                self.verdicts.pad(table.id, seat.player.name).owed_reveal = True

    def _check_seats(self):
        state = self.world.state
        for player in state.sessions.online:
            limited = {*state.accounts[player].games} - self.verdicts.of_tournaments
            count = len(limited) + len(state.offers.by(player))
            # A player who has joined keeps the games of both names.
            most = self.world.policy.limits.per_player * (1 + self.joinings[player.name])
            assert count <= most, f"{player} has too many"
            held = [offer for offer in state.offers.by(player) if not offer.parked]
            assert len(held) + bool(state.tables.seated(player)) <= 1, f"{player} sits at two"
            self.world.tally["steps with several games"] += len(state.accounts[player].games) > 1
        thinking = {
            job.work.seed for job, _ in self.world.jobs if isinstance(job.work, MoveRequest)
        }
        for table in self._tables.values():
            assert table.game.due(0) or table.game.due(1), f"nobody has a step in {table.id}"
            assert len(set(table.start.names)) == 2
            for seat in table.seats:
                if seat.player != HOUSE:
                    assert seat in state.tables.seats_of(seat.player), (
                        f"{table.id} has lost a player"
                    )
                    assert seat.clock.running == bool(table.game.due(seat.number))
                    link = state.sessions.link(seat.player)
                    # The timer of a step that has run out waits while the disk fails.
                    is_late = not self.world.lobby.writable and seat.clock.awaits_check(link)
                    assert is_late or seat.clock.following(link, 0) is seat.clock, (
                        f"a clock ignores its link: {seat}, {link}"
                    )
            if table.house_to_move and self.world.lobby.writable:
                assert table.seed in thinking | self._excused, f"the house sleeps in {table.id}"

    def _deliver(self, client, output, older):
        for line in client.renderer.render(output.messages).decode().splitlines():
            if self.world.trace:
                self.world.trace(f"{client} < {line}")
            self._check_line(client, line, older)
        if output.closed:
            client.forget_link()

    def _check_client(self, client):
        lobby, seat = self.world.lobby, client.seat
        thinks = any(self._tables[each.game_id].house_to_move for each in client.seats)
        may_wait = thinks or not lobby.writable
        busy = lobby.state.sessions[client.session].job or (
            lobby.queued(client.session) and may_wait
        )
        if client.silenced and not busy:
            client.waiting.clear()
        assert busy or not client.waiting, f"no status line for {client.waiting[0]}"
        assert not seat or seat.game_id == client.game, f"{client} is seated unseen"
        for each in client.seats if lobby.writable else ():
            due = self._tables[each.game_id].game.due(each.number)
            is_told = client.dues.get(each.game_id) == due or client.name in self._afresh
            assert is_told or not due, f"{client} has no GO in {each.game_id}"

    def _check_line(self, client, line, older):
        about, text = _ABOUT.fullmatch(line).groups()
        words, about = text.split(), about and int(about)
        game = about or client.game
        self.check_shown(line, client)
        if words[0] == "GO":
            self.verdicts.pad(game, client.name).deadline_s = self.world.play_s + int(words[2])
        if words[0] in ("OK", "E"):
            self._check_status(client, line, words)
            return
        if words[0] == "HI" and client.on_air:
            self.ownership.heard |= {words[1]} if self.world.lobby.writable else set()
        elif words[0] == "HI":
            self._check_login(client, words[1], "key=" in line, older)
        elif words[0] in _EVENTS and game:
            self.verdicts.pad(game, client.name).heard.add(text.partition(" ;")[0])
        elif words[0] == "CALLED":
            self.verdicts.of_tournaments.add(game)
            self.world.tally["tournament calls"] += 1
        self.puzzles.check_line(client, words)
        client.hear(about, words)

    def check_shown(self, line, reader):
        """A line, less the numbers in it that can't be secrets."""
        self.check_text(re.sub(_NO_SECRET, "", line), reader)

    def check_text(self, text, client):
        """Who may read what. With no client, it is the sysop's log."""
        assert text.isascii() and text.isprintable(), f"a control byte in {text!r}"
        private = client and not client.on_air
        assert private or not ("key=" in text or "word-of" in text or TCP_CHAT in text), text
        self.check_secrets(text, client)

    def check_secrets(self, text, client):
        private = client and not client.on_air
        for number in _NUMBER.findall(text):
            if number in self._secrets and not (private and client.name in self._secrets[number]):
                assert self._is_public(number), f"{client} is told a secret early: {text}"

    def _is_public(self, number):
        """Somebody has guessed it, or it is the secret of a finished game too."""
        sql = "SELECT 1 FROM results WHERE events LIKE ?1 UNION SELECT 1 FROM tables"
        sql += " WHERE moves LIKE ?2"
        found = self.world.db.execute(sql, (f"%{number}%", f'%"Guess","{number}"%')).fetchone()
        shown = (getattr(table.game.public, "shown", None) for table in self._tables.values())
        return found or number in (*_EXAMPLES, *shown)

    def _check_status(self, client, status, words):
        if "too slow to log in" in status or (client.on_air and not client.name):
            return  # the reason for a hang-up, which answers no command
        assert client.waiting, f"{client} has a status line too many: {status}"
        line, game, go = client.waiting.popleft()
        self.world.tally["commands"] += 1
        client.silenced = "Silent until" in status
        pad = self.verdicts.pad(game, client.name)
        if code := re.match(r"(?:OK |E LOGIN .*code=)(\d{6})\b", status):
            client.note_code(code[1], line)
        if words[0] == "OK":
            self.world.tally["joinings"] += bool(re.fullmatch(r"AIR \d+", line))
            if go not in (None, "REPEAT") and (move := re.match(r"G \d+|T \w+ \d", line)):
                pad.made.append(f"{move[0]} ")
            if line.startswith("PUZZLE "):
                self.puzzles.check_try(client, line.split()[1], words[1])
            client.hear_ok(line, game, go)
        elif go and pad.honest and client.temper is Temper.GOOD:
            self._check_refusal(client, line, game, go, words[1])

    def _check_refusal(self, client, line, game, go, code):
        """Only a failed disk, or a step that has just gone, may turn an honest move down."""
        seat = next((each for each in client.seats if each.game_id == game), None)
        if seat and go == "REPEAT":  # unless it has been struck since it was sent (19.4)
            is_open = not re.search('"Admit"|"Undo"', self._tables[game].moves)
        else:
            is_open = seat and go == self._tables[game].game.due(seat.number)
        overtaken = code in ("TURN", "UNKNOWN") and not is_open
        stalled = code == "BUSY" and not self.world.lobby.writable
        assert overtaken or stalled or client.silenced, f"honest {line} is refused: E {code}"

    def _check_login(self, client, name, afresh, older):
        self._afresh.discard(name)
        if not afresh:
            assert self.ownership.holders.get(name) is client, f"{client} is let in as {name}"
            return
        self.ownership.holders[name] = client
        self._afresh.add(name)
        for table in self._tables.values():
            if (
                any(seat.player == PlayerId(name, TCP) for seat in table.seats)
                and table.id in older
            ):
                assert table.terms.level, f"{client} is given {name}'s seat"
                self.verdicts.pad(table.id, name).honest = False

    def _judge_results(self, older):
        [[count]] = self.world.db.execute("SELECT count(*) FROM results")
        if count == len(self._finished):
            assert older <= set(self._tables), "a game has vanished"
            return
        ids = {game_id for (game_id,) in self.world.db.execute("SELECT id FROM results")}
        assert older <= ids | set(self._tables), "a game has vanished"
        for game_id in sorted(ids - self._finished):
            self.world.tally["games"] += 1
            self.verdicts.check(self.world.store.result(game_id))
        self._finished = ids
