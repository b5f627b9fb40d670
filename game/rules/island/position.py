"""A position as text. `docs/positions.md` gives the keys."""

from collections.abc import Collection

from game.core.document import Node
from game.core.language import _, ngettext
from game.core.machine import OVER
from game.core.positions import (
    Entries,
    check_distinct,
    check_winner,
    open_position,
    read_seat,
    read_seats,
    unusual,
)
from game.core.rulebook import Terms
from game.rules.island import ending, locker, placing, skirmish, turn
from game.rules.island.cards import (
    GOLD,
    INDEX,
    KINDS,
    MOST_COPIES,
    NAMES,
    NONE,
    PURPLE,
    ROGER,
    TITLES,
    Counts,
    added,
    by_name,
    cards_in_words,
)
from game.rules.island.state import LEGACY, Chest, Contest, Pirate, Stake, State

HIGHEST_SCORE, LARGEST_CHEST = 5000, 6
_STAKES = {"pile": Stake.PILE, "legacy": Stake.LEGACY, "kind": Stake.KIND, "game": Stake.GAME}
_STAKE_NAMES = {stake: name for name, stake in _STAKES.items()}
_THROWING, _AT_CHESTS = ("throw", "dice"), ("open", "cards", "skirmish")
_ONLY_IN = {
    "starters": ["start"],
    "dice": ("start", "dice", "place", "skirmish"),
    "throw-due": ("place", *_AT_CHESTS),
    "unopened": _AT_CHESTS,
    "to-draw": ["cards"],
    "legacy-won-by": (*_AT_CHESTS, "plunder", "discard"),
    "skirmish": ["skirmish"],
}


def terms(state: State) -> Terms:
    return Terms(state.board, len(state.pirates), {})


def write_state(state: State, phase: str) -> dict[str, object]:
    pirates = {seat: _write_pirate(state, state.pirate(seat)) for seat in state.seats}
    return unusual(
        {
            "starters": list(state.starters) if len(state.starters) < len(state.seats) else None,
            "dice": list(state.cast or state.dice),
            "throw-due": state.may_throw and phase not in _THROWING and len(state.dice) < 2,
            "unopened": [str(chest) for chest in state.won],
            "to-draw": state.to_draw,
            "legacy-won-by": phase != OVER and _legacy_winner(state),
            "skirmish": state.contest and _write_contest(state.contest),
            "seats": {seat: pirate for seat, pirate in pirates.items() if pirate},
            "locker": by_name(state.locker),
            "fired": by_name(state.fired),
        }
    )


def _write_pirate(state: State, pirate: Pirate) -> dict[str, object]:
    return unusual(
        {
            "counters": [
                str(each) for each in sorted(state.board.terrain.squares(pirate.counters))
            ],
            "treasure": {kind: pirate.held(kind) for kind in pirate.kinds()},
            "protected": [kind for kind in KINDS if kind in pirate.protected],
            "jolly-rogers": pirate.held(ROGER),
            "score": pirate.score,
        }
    )


def _write_contest(contest: Contest) -> dict[str, object]:
    stake, _fighters, kind, defender, hits = contest
    values = {"for": _STAKE_NAMES[stake], "kind": kind, "defender": defender, "hits": list(hits)}
    return unusual(values)


def _legacy_winner(state: State) -> int:
    """0 but in the last turns, which go once round the table from there."""
    if state.last_turns is None or (state.contest and state.contest.stake != Stake.PILE):
        return 0
    return state.seats_after((state.seat, *state.last_turns)[-1])[0]


def read_state(state: State, phase: str, root: Node) -> State:
    entries = open_position(root, phase, ["seats", "locker", "fired"], _ONLY_IN)
    for seat, node in entries.by_seat("seats", len(state.pirates)).items():
        state = _read_pirate(state, seat, node)
    state, stored = _deal(state, entries, "locker", (*KINDS, PURPLE, GOLD))
    state, fired = _deal(state, entries, "fired", (PURPLE, GOLD))
    state = state._replace(locker=stored, fired=fired, starters=())
    state = _read_phase(_read_course(state, phase, entries), phase, entries)
    _check_cards_to_come(state, entries)
    return state


def _read_pirate(state: State, seat: int, node: Node) -> State:
    entries = Entries(node, ["counters", "treasure", "protected", "jolly-rogers", "score"])
    terrain, counters = state.board.terrain, 0
    for each in entries.items("counters"):
        square = terrain.grid.read(each)
        if not terrain.number(square):
            raise each.error(_("{square} is water, not land.").format(square=square))
        if not terrain.bit(square) & state.empty & ~counters:
            raise each.error(_("There is already a counter on {square}.").format(square=square))
        counters |= terrain.bit(square)
    state, cards = _deal(state, entries, "treasure", KINDS)
    rogers = entries.number("jolly-rogers", 0, MOST_COPIES)
    state = _take(state, ROGER, rogers, entries.place("jolly-rogers"))
    nodes = entries.items("protected")
    protected = [each.word(KINDS) for each in nodes]
    check_distinct(nodes, protected)
    for each, kind in zip(nodes, protected, strict=True):
        if not cards[INDEX[kind]]:
            cause = _("{kind}: seat {seat} has no such pile to protect.")
            raise each.error(cause.format(kind=TITLES[kind], seat=seat))
        state = _take(state, PURPLE, 1, each)
    score = entries.number("score", 0, HIGHEST_SCORE)
    pirate = Pirate(counters, added(cards, ROGER, rogers), frozenset(protected), score)
    return state.with_pirate(seat, pirate)._replace(empty=state.empty ^ counters)


def _deal(state: State, entries: Entries, key: str, names: Collection[str]) -> tuple[State, Counts]:
    """The cards under a key. Whatever is nowhere on the table is unseen."""
    counts = NONE
    for each, node in entries.pairs(key):
        name, count = each.word(NAMES), node.number(0, 999)
        if name not in names:
            cause = _("{card}: such a card is never kept under “{key}”.")
            raise each.error(cause.format(card=TITLES[name], key=key))
        state, counts = _take(state, name, count, node), added(counts, name, count)
    return state, counts


def _take(state: State, name: str, count: int, node: Node) -> State:
    if count > state.unseen[INDEX[name]]:
        copies = state.board.cards.copies[INDEX[name]]
        cause = ngettext(
            "{card}: the position has more than the {copies} in the deck.",
            "{card}: the position has more than the {copies} in the deck.",
            copies,
        )
        raise node.error(cause.format(card=TITLES[name], copies=copies))
    return state._replace(unseen=added(state.unseen, name, -count))


def _read_course(state: State, phase: str, entries: Entries) -> State:
    """What is still to come in the turn, and after it."""
    may_throw = phase in _THROWING or entries.yes("throw-due")
    if not state.empty and (may_throw or phase in ("start", "place")):
        cause = _("The island is full, so nobody throws for a square or places a counter.")
        entries.complain("throw-due", cause)
    state = state._replace(may_throw=may_throw)
    if "legacy-won-by" in entries:
        winner = read_seat(entries["legacy-won-by"], len(state.pirates))
        if state.empty or winner not in skirmish.leaders(ending.counters(state)):
            cause = _("The Legacy goes to whoever has the most counters when the island is full.")
            raise entries.error("legacy-won-by", cause)
        round_ = (winner, *state.seats_after(winner))
        state = state._replace(last_turns=round_[round_.index(state.seat) + 1 :])
    nodes = entries.items("unopened")
    won = [_read_chest(state, node) for node in nodes]
    check_distinct(nodes, won)
    in_order = (*state.board.terrain.squares(state.board.terrain.chests), LEGACY)
    return state._replace(won=tuple(chest for chest in in_order if chest in won))


def _read_chest(state: State, node: Node) -> Chest:
    terrain = state.board.terrain
    chest: Chest = LEGACY if node.text().lower() == LEGACY else terrain.grid.read(node)
    if isinstance(chest, str):
        earned = _legacy_winner(state) == state.seat
    else:
        own = terrain.chests & state.mover.counters
        earned = state.last_turns is None and bool(terrain.bit(chest) & own)
    if not earned:
        cause = _("“{chest}” is not a chest that seat {seat} can have just won.")
        raise node.error(cause.format(chest=chest, seat=state.seat))
    return chest


def _read_phase(state: State, phase: str, entries: Entries) -> State:
    match phase:
        case "start":
            named = read_seats(entries.items("starters"), len(state.pirates))
            starters = tuple(sorted(named if "starters" in entries else state.seats))
            if len(starters) < 2:
                raise entries.error("starters", _("It takes two or more to throw for the start."))
            return state._replace(starters=starters, cast=entries.dice(0, 2 * len(starters) - 1))
        case "dice":
            return state._replace(cast=entries.dice(0, 1))
        case "place":
            return _read_throw(state, entries)
        case "open" if not state.won:
            raise entries.error("unopened", _("The phase “open” needs a chest under “unopened”."))
        case "cards":
            return state._replace(to_draw=entries["to-draw"].number(1, LARGEST_CHEST))
        case "plunder" if not locker.actions(state):
            cause = _("Seat {seat} can do nothing with the Locker, so there is no plundering.")
            entries.complain("phase", cause.format(seat=state.seat))
        case "discard":
            if not locker.over_limit(state):
                limit = state.limit(state.seat)
                cause = ngettext(
                    "Seat {seat} may keep {limit} kind, so it has nothing to discard.",
                    "Seat {seat} may keep {limit} kinds, so it has nothing to discard.",
                    limit,
                )
                raise entries.error("phase", cause.format(seat=state.seat, limit=limit))
            return state._replace(plundered=True)
        case "skirmish":
            return _read_skirmish(state, entries)
        case "over":
            return _read_ending(state, entries)
    return state


def _read_throw(state: State, entries: Entries) -> State:
    dice, cut_off = entries.dice(1, 2), placing.is_cut_off(state)
    if len(dice) == 1 and not cut_off:
        raise entries.error("dice", _("Only a player who is cut off has one die left to place."))
    doubles = dice[0] == dice[1] if dice[1:] else state.may_throw
    if "throw-due" in entries and state.may_throw != doubles:
        raise entries.error("throw-due", _("Another throw is due after doubles, and only then."))
    return state._replace(dice=dice, cut_off=cut_off, may_throw=doubles)


def _read_skirmish(state: State, entries: Entries) -> State:
    fields = Entries(entries["skirmish"], ["for", "kind", "defender", "hits"])
    stake = _STAKES[fields["for"].word(_STAKES)]
    kind = fields["kind"].word(KINDS) if stake in (Stake.PILE, Stake.KIND) else ""
    defender = read_seat(fields["defender"], len(state.pirates)) if stake == Stake.PILE else 0
    for key, needed in (("kind", kind), ("defender", defender)):
        if key in fields and not needed:
            raise fields.error(key, _("Such a skirmish has no “{key}”.").format(key=key))
    if stake == Stake.PILE:
        fighters = tuple(sorted({state.seat, defender}))
        if not (
            fighters[1:] and state.mover.held(kind) and kind in state.pirate(defender).protected
        ):
            cause = _(
                "A pile is fought for when it is an opponent’s, protected, and of a kind held."
            )
            raise entries.error("skirmish", cause)
    else:
        state, fighters = _tied_at_the_end(state, stake, kind, entries)
    hits = tuple(read_seat(node, len(state.pirates)) for node in fields.items("hits"))
    scorers = tuple(sorted(set(hits)))
    if scorers[2:] or any(s not in fighters or hits.count(s) >= skirmish.HITS_TO_WIN for s in hits):
        cause = _("At most two of the fighters have hits, and a third hit ends the skirmish.")
        raise fields.error("hits", cause)
    contest = Contest(stake, scorers if scorers[1:] else fighters, kind, defender, hits)
    return state._replace(contest=contest, cast=entries.dice(0, 2 * len(contest.fighters) - 1))


def _tied_at_the_end(
    state: State, stake: Stake, kind: str, entries: Entries
) -> tuple[State, tuple[int, ...]]:
    if state.empty or state.won or state.last_turns is not None:
        cause = _("Such a skirmish comes only between turns, once the island is full.")
        raise entries.error("skirmish", cause)
    if stake == Stake.LEGACY:
        amounts = ending.counters(state)
    elif stake == Stake.GAME:
        state = _reckoned(state, state.board.cards.ranking(), entries)
        amounts = ending.scores(state)
    else:
        ranking, amounts = state.board.cards.ranking(), ending.holdings(state, kind)
        state = state._replace(unreckoned=tuple(ranking[ranking.index(kind) + 1 :]))
        state = _reckoned(state, ranking[: ranking.index(kind)], entries)
    tied = skirmish.leaders(amounts)
    if len(tied) < 2 or (kind and not any(amounts.values())):
        raise entries.error("skirmish", _("No seats are tied for the lead, so nobody fights."))
    return state, tied


def _read_ending(state: State, entries: Entries) -> State:
    if state.empty:
        raise entries.error("phase", _("The game is not over until the island is full."))
    state = _reckoned(state, state.board.cards.ranking(), entries)
    best = skirmish.leaders(ending.scores(state))
    winner = next((seat for seat in state.winners if seat in best), best[0])
    check_winner(entries, winner, _("The highest score wins."))
    return state


def _reckoned(state: State, kinds: list[str], entries: Entries) -> State:
    """After these kinds have been scored. A seat has at least the points of those that it leads."""
    leaders = [ending.prospects(state, kind) for kind in kinds]
    for seat in state.seats:
        pirate = state.pirate(seat)
        least = round(sum(each.get(seat, 0) for each in leaders if len(each) == 1))
        if 0 < pirate.score < least:
            cause = _("Seat {seat} has scored at least {points} for the kinds that it leads.")
            raise entries.error("seats", cause.format(seat=seat, points=least))
        state = state.with_pirate(seat, pirate._replace(score=pirate.score or least))
    return state._replace(last_turns=())


def _check_cards_to_come(state: State, entries: Entries) -> None:
    terrain = state.board.terrain
    chests: list[Chest] = [*terrain.squares(terrain.chests & state.empty), *state.won]
    if state.last_turns is None:
        chests.append(LEGACY)
    needed = state.to_draw + sum(turn.chest_size(state, chest) for chest in chests)
    if needed > (left := sum(state.unseen)):
        # Translators: {held} is a number of cards, such as “12 cards”.
        cause = ngettext(
            "The unopened chests hold {held}, and only {count} is left for them.",
            "The unopened chests hold {held}, and only {count} are left for them.",
            left,
        )
        entries.complain("seats", cause.format(held=cards_in_words(needed), count=left))
