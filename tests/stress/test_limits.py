"""Each limit refuses in a process that has 1 GB, and says which limit it is."""

import struct
import sys
import zlib
from pathlib import Path

import pytest

from tests.support import process, write_hack, write_zine

# The cap on processor time ends a hang. It is many times what any refusal needs.
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from generator.cli import main
main(sys.argv[1:])
"""
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a memory cap")


def huge_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 10_001, 10_000, 8, 6, 0, 0, 0))
    Path("big.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(99))))


def tables(*rows):
    write_hack("tables:\n" + "".join(f"  t{n}: ['{row}']\n" for n, row in enumerate([*rows, "end"])), ".")


def aliases(name):
    Path(name).write_text("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)))


def styled(css):
    write_hack("name: Mine", ".", **{"templates__custom.css": css})


CASES = {
    "yaml-size": (lambda: write_hack("#" * 5_000_001, "."), "tables", "5 MB"),
    "csv-size": (lambda: Path("t.csv").write_text("a,b\n" * 1_300_000), "import t.csv", "5 MB"),
    "roster-size": (lambda: Path("t.csv").write_text("a,b\n" * 1_300_000), "convention --roster t.csv", "5 MB"),
    "markdown-size": (lambda: write_zine("word " * 10_000_001), "zine", "50 MB"),
    "long-chapter": (lambda: write_zine("word " * 1_000_001), "zine", "500 pages"),
    "endless-file": (lambda: Path("t.csv").symlink_to("/dev/zero"), "import t.csv", "5 MB"),
    "aliases": (lambda: aliases("hack.yaml"), "tables", "1,000,000 YAML nodes"),
    "saved-aliases": (lambda: aliases("s.yaml"), "sheet s.yaml", "5,000,000 YAML nodes"),
    "nesting": (lambda: write_hack("a: " + "[" * 99 + "]" * 99, "."), "tables", "60 levels"),
    "depth": (lambda: tables(*(f"${{t{n + 1}}}" for n in range(31))), "roll table t0", "30 deep"),
    "long-chain": (lambda: tables(*(f"${{t{n + 1}}}" for n in range(3_000))), "roll table t0", "30 deep"),
    "expansions": (lambda: tables(*(f"${{t{n + 1}}}" * 9 for n in range(20))), "roll table t0", "10,000 expansions"),
    "dice": (None, "roll dice 1001d6", "1,000 dice"),
    "pregens": (None, "roll character -n 10001", "10,000"),
    "event": (None, "convention --tables 999999999 --players 5", "10,000 pregens"),
    "picture": (lambda: (huge_png(), write_zine("![a](big.png)")), "zine", "100 megapixels"),
    "background": (
        lambda: (huge_png(), styled("h2 {background: url(../big.png)}")),
        "sheet --strict",
        "100 megapixels",
    ),
    "pages": (lambda: write_zine("many more words\n\n" * 290_000), "zine", "500 pages"),
    "chapters": (lambda: write_zine("# A page\n\n" * 20_000), "zine", "500 pages"),
    "parties": (lambda: write_zine("::party players=8\n" * 20_000), "zine", "500 pages"),
    "template-memory": (lambda: styled("{{ 'x'.center(999999999) }}"), "sheet", "300 MB"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_limit_refuses_within_a_gigabyte(case):
    set_up, command, limit = CASES[case]
    if set_up:
        set_up()
    done = process("-c", CAPPED, *command.split())
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    assert limit in done.stderr and "unexpected fault" not in done.stderr and len(done.stderr) < 5_000
    assert not Path("output").exists()
