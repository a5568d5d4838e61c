"""Makes an environment, installs the project in it, and sees that Pango is there."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
APT_PACKAGES = ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"]


def succeeds(*command: str, quietly: bool = False) -> bool:
    return subprocess.run(command, cwd=ROOT, capture_output=quietly).returncode == 0


def install_project(venv: Path, python: str, extras: "list[str]") -> None:
    if not succeeds(sys.executable, "-m", "venv", str(venv)):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    target = f".[{','.join(extras)}]" if extras else "."
    print(f"Installing Breathless Press in {venv.relative_to(ROOT)} (once).", flush=True)
    if not succeeds(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target):
        sys.exit("pip could not install it. Check the connection, and run this again.")
    succeeds(python, "-m", "compileall", "-q", "generator")


def pango_commands() -> "list[list[str]]":
    if shutil.which("apt-get"):
        sudo = ["sudo"] * (os.geteuid() != 0)
        return [[*sudo, "apt-get", "update"], [*sudo, "apt-get", "install", "-y", *APT_PACKAGES]]
    if sys.platform == "darwin":
        return [["brew", "install", "pango"]]
    return [["sudo", "dnf", "install", "pango"]] if shutil.which("dnf") else []


def may_run(command: "list[str]") -> bool:
    """Only where it would ask for no password."""
    if not shutil.which(command[0]):
        return False
    return command[0] != "sudo" or ("apt-get" in command and succeeds("sudo", "-n", "true", quietly=True))


def has_pango(python: str) -> bool:
    return succeeds(python, "-c", "from generator.press.pango import import_weasyprint as i; i()", quietly=True)


def install_pango(python: str) -> None:
    print("Pango, which sets the type in a PDF, is missing.", flush=True)
    commands = pango_commands()
    if commands and may_run(commands[0]):
        for command in commands:
            print(" ".join(command), flush=True)
            succeeds(*command)
    if not has_pango(python):
        line = " && ".join(map(" ".join, commands)) or "pixi run oneshot"
        sys.exit(f"Run this, then try again:\n\n    {line}\n")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the check)
        sys.exit("This needs Python 3.11 or later. Name one, as in: make oneshot PYTHON=python3.11")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extras", nargs="*")
    parser.add_argument("--venv", default=".venv")
    parser.add_argument("--run", nargs=argparse.REMAINDER, help="a module to run there, and its arguments")
    asked = parser.parse_args()
    venv = ROOT / asked.venv
    python = str(venv / ("Scripts" if sys.platform == "win32" else "bin") / "python")
    version = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    stamps = [venv / f"ready-{version}-{name}" for name in ("base", *asked.extras)]
    if not all(stamp.exists() for stamp in stamps):
        install_project(venv, python, asked.extras)
        if not has_pango(python):
            install_pango(python)
        for stamp in stamps:
            stamp.touch()
    if asked.run:
        sys.exit(subprocess.run([python, "-m", *asked.run]).returncode)


if __name__ == "__main__":
    main()
