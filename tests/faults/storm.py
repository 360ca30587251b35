"""What goes wrong, and when. Each seed has its own mix, since one fault can keep another from showing its harm."""

import asyncio
from collections import Counter

from tgmafia.sandbox.botapi import ADMIN_RIGHTS

CALL_FAULTS = ("flood", "server_error", "garbage", "lost_reply")
UNDECODABLE = ({"message": {"chat": {"type": "private"}}}, {"message": 7}, {"callback_query": {}}, {"novelty": 1})

# The chance of each, in one beat of the players.
EVENTS = {
    "outage": 0.04,
    "repeated_update": 0.3,
    "undecodable_update": 0.08,
    "blocked_user": 0.06,
    "lost_rights": 0.06,
    "removed_bot": 0.015,
    "migrated_group": 0.15,
    "full_disk": 0.06,
    "clock_jump": 0.04,
    "clean_restart": 0.03,
}
KINDS = ("crash", *CALL_FAULTS, *EVENTS)
_CRASH_CHANCE, _CALL_FAULT_CHANCE = 0.004, 0.025


class Storm:
    def __init__(self, towns, machine, dice, kinds):
        self._towns, self._server, self._machine, self._dice = towns, towns[0].server, machine, dice
        self._kinds = kinds
        self.injected = Counter()
        self._outage_until, self._repairs = 0.0, []

    def begin(self):
        self._server.before_call = self._spoil
        if "crash" in self._kinds:
            self._machine.crashes_at = self._crashes_at
            self._machine.downtime = lambda: self._dice.choice((0, 0, 0, 5, 40, 400))

    def beat(self):
        for kind, chance in EVENTS.items():
            if kind in self._kinds and self._dice.random() < chance and getattr(self, f"_{kind}")() is not False:
                self.injected[kind] += 1
        self._repair(chance=0.15)

    def end(self):
        """Some of what people did to the bot they undo, and some stays so."""
        self._server.before_call = lambda call: None
        self._machine.crashes_at = lambda boundary: False
        self._machine.disk_full_until = 0
        self._server.faults.clear()
        self._repair(chance=0.5)

    def _repair(self, chance):
        for repair in [each for each in self._repairs if self._dice.random() < chance]:
            self._repairs.remove(repair)
            repair()

    def _crashes_at(self, boundary):
        crashes = self._dice.random() < _CRASH_CHANCE
        self.injected[f"crash {boundary}"] += crashes
        return crashes

    def _spoil(self, call):
        if call.method == "answerCallbackQuery" and "repeated_update" in self._kinds and self._dice.random() < 0.3:
            # At once, while the tap could still count a second time.
            self._repeated_update()
            self.injected["repeated_update"] += 1
        kind = self._dice.choice(CALL_FAULTS)
        if self._server.clock.now() < self._outage_until:
            self._server.faults.add("server_error", call.method)
        elif kind in self._kinds and self._dice.random() < _CALL_FAULT_CHANCE * len(CALL_FAULTS):
            self._server.faults.add(kind, call.method, retry_after=self._dice.choice((1, 3, 40)))
            self.injected[kind] += 1

    def _soon(self):
        return self._server.clock.now() + self._dice.choice((1, 10, 100))

    def _outage(self):
        self._outage_until = self._soon()

    def _full_disk(self):
        self._machine.disk_full_until = self._soon()

    def _repeated_update(self):
        self._server.updates.inject(self._dice.choice(self._server.updates.history[-8:]))

    def _undecodable_update(self):
        self._server.updates.inject(self._dice.choice(UNDECODABLE))

    def _blocked_user(self):
        person = self._dice.choice(self._dice.choice(self._towns).players)
        person.block_bot()
        self._repairs.append(person.unblock_bot)

    def _lost_rights(self):
        kept = [right for right in sorted(ADMIN_RIGHTS) if self._dice.random() < 0.4]
        self._unseat_bot(lambda owner: owner.promote(self._server.bot, kept))

    def _removed_bot(self):
        self._unseat_bot(lambda owner: owner.remove(self._server.bot))

    def _unseat_bot(self, deed):
        town = self._dice.choice(self._towns)
        room = self._dice.choice((None, None, *town.rooms))
        deed(town.owner_of(room))
        self._repairs.append(lambda: town.owner_of(room).promote(self._server.bot))

    def _migrated_group(self):
        town = self._dice.choice(self._towns)
        if town.group.kind != "group":
            return False
        town.groups.append(town.owner_of(None).upgrade(updates=self._dice.random() < 0.7))
        return True

    def _clock_jump(self):
        seconds = self._dice.choice((-30, 200, 4000, 20_000))
        if seconds < 0:
            asyncio.get_running_loop().epoch += seconds
        self._server.clock.advance(seconds)

    def _clean_restart(self):
        self._machine.terminate()
