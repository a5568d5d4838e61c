"""What every document is printed with: a hack's words, a theme and a paper size."""

from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from generator.analysis.odds import check_odds
from generator.analysis.sections import outcome_names
from generator.dice import LADDER
from generator.documents.rule_columns import balanced, brief_length, total_length
from generator.drawing.art import Art
from generator.drawing.charts import Charts
from generator.drawing.symbols import Symbols
from generator.errors import Report
from generator.game.records import Character, Game
from generator.game.rules import DICE, OUTCOMES, Rules
from generator.game.wording import Wording
from generator.hack.model import Hack
from generator.hack.schema import Rule
from generator.press.layout import Memory, Press
from generator.press.limits import Private


class Order(NamedTuple):
    """What to print and how, in a form that can be sent to another process."""

    hack: Path
    game: Game
    seed: str
    paper: str = "letter"
    theme: str | None = None
    encoding: str = "utf-8"


class Printer(Private):
    def __init__(self, hack: Hack, order: Order, report: Report, memory: Memory | None = None) -> None:
        self.hack, self.order, self.game, self.report = hack, order, order.game, report
        self.wording = Wording(hack, order.game)
        theme = hack.load_theme(order.theme, report)
        self.palette, self.art = theme.palette, Art(theme.palette, hack.settings.scenery)
        self.is_ruined = hack.settings.scenery == "ruins"
        self.press = Press(theme, order.paper, hack.settings.language, report, memory or Memory(), **self._shared())

    def turn_to(self, game: Game) -> None:
        """Prints another game from here on, keeping the fonts, styles and templates that are loaded."""
        self.game = game
        self.wording.speak_of(game)

    def _shared(self) -> dict[str, Any]:
        """What every template may use."""
        settings, wording = self.hack.settings, self.wording

        def label(key: str, /, **values: object) -> Markup:
            return wording.html(settings.labels[key], **values)

        return {
            "t": wording.html,
            "traced": wording.traced,
            "plain": wording.plain,
            "label": label,
            "name_of": wording.name,
            "cap": lambda text: self.hack.grammar.apply("cap", text),
            "harm": wording.harm,
            "head_count": wording.count,
            "symbols": Symbols(self.palette),
            "art": self.art,
            "charts": Charts(self.palette),
            "check_odds": self.check_odds,
            "options_of": lambda character: list(self.hack.chosen(character.picks).values()),
            "game": settings,
            "rules": self.rules,
            "field_label": self.field_label,
            "has": lambda part: part not in self.hack.terms.lacking,
            "role_of": self.role_of,
            "credit": " ".join(settings.credits),
            "seed": self.order.seed,
            "ladder": LADDER,
            "balanced": balanced,
            "brief_length": brief_length,
            "total_length": total_length,
        }

    @property
    def rules(self) -> list[Rule]:
        """A rule whose title names a term that the game lacks is gone with it."""
        return [rule for rule in self.hack.settings.rules.values() if not rule.title or self.wording.plain(rule.title)]

    def field_label(self, key: str) -> str:
        field = self.hack.settings.fields.get(key)
        return self.hack.grammar.apply("cap", self.wording.plain(field.label if field and field.label else key))

    def role_of(self, character: Character) -> str:
        return " · ".join(filter(None, map(self.wording.plain, [*character.picks.values(), character.occupation])))

    def check_odds(self) -> list[list[str]]:
        """A row of dice, then a row of percentages for each outcome."""
        odds = [check_odds(Rules.of(self.hack), die) for die in DICE]
        rows = zip(outcome_names(self.wording), OUTCOMES, strict=True)
        return [
            ["", *(f"d{die}" for die in DICE)],
            *([name, *(f"{float(e[key]):.0%}" for e in odds)] for name, key in rows),
        ]
