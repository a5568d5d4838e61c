import shutil
from pathlib import Path

from generator.writing import LEDGER_NAME
from tests.support import FROZEN, process

RUNS = """
import os, sys
from generator.cli import main
from generator.documents import workers
workers._cores = lambda: int(os.environ["CORES"])
if __name__ == "__main__":
    for command in (
        "oneshot --hours 1 --players 2 --set name=İlkay -o OUT",
        "zine --hack lamplighters --layout mini -o OUT/zine.pdf",
        "export --to csv -o OUT/tables.csv",
    ):
        seed = ["--seed", "sé"] * ("export" not in command)
        main([*command.replace("OUT", sys.argv[1]).split(), *seed], standalone_mode=False)
"""
MACHINES = {
    "here": {"CORES": "1", "PYTHONHASHSEED": "1", "TZ": "UTC", "LC_ALL": "C.UTF-8"},
    "there": {"CORES": "3", "PYTHONHASHSEED": "2", "TZ": "KIR-14", "LC_ALL": "C", "LANGUAGE": "tr", "PYTHONUTF8": "0"}
    | {"PYTHONCOERCECLOCALE": "0", "PANGO_LANGUAGE": "tr", "FC_LANG": "tr"},
}


def test_a_seed_gives_the_same_bytes_in_any_process_locale_time_zone_and_number_of_workers():
    shutil.copytree(FROZEN / "lamplighters", "lamplighters")
    Path("runs.py").write_text(RUNS, encoding="utf-8")
    for name, environment in MACHINES.items():
        done = process("runs.py", name, **environment)
        assert done.returncode == 0, done.stderr
    here, there = ({path.name: path.read_bytes() for path in Path(name).iterdir()} for name in MACHINES)
    assert len(here.keys() - {LEDGER_NAME}) == 7
    assert [name for name in here if here[name] != there[name]] == []
