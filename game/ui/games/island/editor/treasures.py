"""The page for an island's cards."""

from collections.abc import Sequence
from functools import partial

from game.core.language import Phrase, _, ngettext, pgettext
from game.core.rulebook import players_in_words
from game.rules.island.board import Board
from game.rules.island.cards import INDEX, KINDS, MOST_COPIES, NAMES, SEATS, TITLES
from game.ui.editor.common_dials import cards_count
from game.ui.editor.dials import Count, Row
from game.ui.editor.pages import CardsPage, Leaflet
from game.ui.games.island.cards import card_face
from game.workshop.island import cards as edit

POINTS = range(100)


class TreasuresPage(CardsPage[Board]):
    title = Phrase("Treasures")
    about = Phrase("Set how many cards each kind has, and what the largest pile of it scores.")
    across = 6

    def __init__(self) -> None:
        self._held, self._players = 5, SEATS[0]
        """Whose bonus and limit are on show."""

    def leaflets(self, subject: Board) -> Sequence[Leaflet]:
        def leaflet(name: str) -> Leaflet:
            copies, points = subject.cards.copies[INDEX[name]], subject.cards.points[INDEX[name]]
            change = partial(edit.with_copies, subject, name)
            rows: list[Row] = [[cards_count(name, TITLES[name], copies, MOST_COPIES, change)]]
            if name in KINDS:
                # Translators: also on a small dial, with room for 9 letters in all.
                shown = ngettext("{count} point", "{count} points", points).format(count=points)
                change = partial(edit.with_points, subject, name)
                rows.append(
                    [Count(("points", name), shown, POINTS, points, change, str(TITLES[name]))]
                )
            return Leaflet(name, card_face(subject.cards, name), rows, not copies)

        return [*map(leaflet, NAMES)]

    def dials(self, subject: Board) -> Sequence[Row]:
        cards, held, players = subject.cards, self._held, self._players
        bonus, limit, total = edit.bonus(cards, held), cards.limit(players), sum(cards.copies)
        seats = players_in_words(players)
        kinds = ngettext("{count} kind", "{count} kinds", limit).format(count=limit)
        legacy = cards_count(
            "legacy", _("Davy Jones’ Legacy"), cards.legacy, 6, partial(edit.with_legacy, subject)
        )
        holding = cards_count(
            "held",
            pgettext("cards in a pile", "Held"),
            held,
            MOST_COPIES,
            partial(setattr, self, "_held"),
        )
        return [
            ngettext("{count} card in the deck", "{count} cards in the deck", total).format(
                count=total
            ),
            _("Davy Jones’ Legacy"),
            [legacy._replace(span=legacy.span[1:])],
            _("The bonus for a big pile"),
            [
                holding._replace(span=holding.span[1:]),
                Count(
                    "bonus",
                    f"+{bonus}",
                    POINTS,
                    bonus,
                    partial(edit.with_bonus, subject, held),
                    _("Extra points"),
                ),
            ],
            _("How many kinds a player may keep"),
            [
                Count("players", seats, SEATS, players, partial(setattr, self, "_players")),
                Count(
                    "limit",
                    kinds,
                    range(1, len(KINDS) + 1),
                    limit,
                    partial(edit.with_limit, subject, players),
                ),
            ],
        ]
