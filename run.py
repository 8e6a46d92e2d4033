#!/usr/bin/env python3
"""Run gaokao-assistant from this checkout. Python 3.11 or later is all that it needs.

    python3 run.py [ARGUMENT...]        the gaokao command; with no argument, a conversation
    python3 run.py test [ARGUMENT...]   pytest
    python3 run.py install              only install, with the development tools

What is missing is installed first, into .venv or the folder that GAOKAO_VENV names.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("GAOKAO_VENV") or ROOT / ".venv").resolve()
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PIP = [str(BIN / "python"), "-m", "pip", "--disable-pip-version-check"]
TESTED_TORCH = "torch==2.13.0"


def succeeds(*command: str, quietly: bool = False) -> bool:
    """Output goes to standard error, so that it never mixes with an answer that is piped on."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except FileNotFoundError:
        return False


def install(*, dev: bool) -> None:
    """Does nothing unless the checkout has moved or pyproject.toml has changed since last time."""
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp, wanted = VENV / "gaokao-installed", digest + " dev" * dev
    if stamp.exists() and stamp.read_text().startswith(wanted):
        return
    print(f"Installing into {VENV}. This takes a few minutes, once.", file=sys.stderr)
    if not succeeds(*PIP, "--version", quietly=True):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    # A PyTorch that is there already stays. If the tested one has no build for this platform,
    # the next step chooses another.
    if not succeeds(*PIP, "show", "torch", quietly=True):
        succeeds(*PIP, "install", "--quiet", TESTED_TORCH)
    if not succeeds(*PIP, "install", "--quiet", "--editable", f"{ROOT}{'[dev]' * dev}"):
        sys.exit("The installation failed. Run the same command to try again.")
    stamp.write_text(wanted)


def become(program: str, *arguments: str) -> None:
    """Hand the terminal over, so that Ctrl-C and the exit status are the program's own."""
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    command = [str(BIN / program), *arguments]
    if os.name == "nt":  # its exec returns to the shell at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(*arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("gaokao-assistant needs Python 3.11 or later.")
    task = arguments[0] if arguments else ""
    install(dev=task in ("test", "install"))
    if task == "test":
        os.chdir(ROOT)
        become("python", "-m", "pytest", *arguments[1:])
    elif task != "install":
        become("gaokao", *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
