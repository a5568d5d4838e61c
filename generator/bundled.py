"""Where the shipped games and templates are, in a checkout or an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

GAMES = (_ROOT / "tables").resolve()
TEMPLATES = (_ROOT / "templates").resolve()
DEFAULT_GAME = "breathless"  # what a hack extends if it names nothing
CORE_GAME = "core"  # the rules with no setting, and the only game that extends nothing


def game_names() -> list[str]:
    return sorted(path.parent.name for path in GAMES.glob("*/hack.yaml"))


def theme_names() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob("*/theme.yaml"))
