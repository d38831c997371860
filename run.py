"""Run Stolik from a clone, with nothing but Python and pip.

    python run.py play makao        any `stolik` command
    python run.py test              the tests, on the source as it is (pytest's flags may follow)
    python run.py test --compiled   the tests, on the installed and compiled package

Each sets up a virtual environment beside this file, and renews it when the source has changed.
STOLIK_UV may name the `uv` program, to install with it instead of pip.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BUILD_FILES = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd")


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint(*, with_source: bool) -> bytes:
    files = [ROOT / "pyproject.toml", ROOT / "setup.py"]
    if with_source:
        files += sorted((ROOT / "src" / "stolik").rglob("*"))
    digest = hashlib.sha256(f"{sys.version} {ROOT} {os.environ.get('STOLIK_COMPILE')}".encode())
    for path in files:
        if path.is_file() and "__pycache__" not in path.parts and path.name != ".DS_Store":
            digest.update(path.as_posix().encode() + path.read_bytes())
    return digest.hexdigest().encode()


def installer(python: str) -> list[str]:
    # Only when asked for, since uv does not read pip's settings.
    if uv := os.environ.get("STOLIK_UV"):
        return [uv, "pip", "install", "--python", python, "--reinstall-package", "stolik"]
    has_own = subprocess.run([python, "-c", "import pip"], capture_output=True, check=False)
    # The outer pip serves, since some systems' venv cannot make a pip of its own.
    outer = [sys.executable, "-m", "pip", "--python", python]
    pip = outer if has_own.returncode else [python, "-m", "pip"]
    return [*pip, "install", "--disable-pip-version-check"]


def pip_install(folder: Path, *arguments: str, **variables: str) -> bool:
    command = [*installer(str(python_in(folder))), "--quiet", *arguments]
    environment = {**os.environ, **variables}
    return subprocess.call(command, env=environment, stdout=sys.stderr) == 0


def create(folder: Path) -> None:
    try:
        venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        venv.create(folder, with_pip=False, clear=True, symlinks=os.name != "nt")


def install_built(folder: Path, extras: str) -> bool:
    """Build from a clean copy, so that nothing stale gets in and the clone stays clean."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as copy:
        shutil.copytree(ROOT / "src", Path(copy, "src"), ignore=LEFTOVERS)
        for name in BUILD_FILES:
            shutil.copy(ROOT / name, copy)
        if pip_install(folder, copy + extras):
            return True
        if "STOLIK_COMPILE" in os.environ:
            return False
        print("Trying again without compiling...", file=sys.stderr)
        shutil.rmtree(Path(copy, "build"), ignore_errors=True)
        return pip_install(folder, copy + extras, STOLIK_COMPILE="0")


def prepared(name: str, extras: str = "", *, editable: bool = False) -> Path:
    """The Python of an environment that has today's Stolik in it."""
    folder = ROOT / name
    stamp = folder / "stolik-source"
    wanted = fingerprint(with_source=not editable)
    if stamp.exists() and stamp.read_bytes() == wanted and python_in(folder).exists():
        return python_in(folder)
    print("Setting Stolik up; this takes a minute or two, once.", file=sys.stderr)
    if not python_in(folder).exists():
        create(folder)
    if editable:
        installed = pip_install(folder, "--editable", f"{ROOT}{extras}", STOLIK_COMPILE="0")
    else:
        installed = install_built(folder, extras)
    if not installed:
        sys.exit("Stolik could not be installed; the reason is above.")
    stamp.write_bytes(wanted)
    return python_in(folder)


def hand_over(python: Path, *arguments: str) -> int:
    command = [str(python), *arguments]
    if os.name != "nt":
        os.execv(python, command)
    # Windows has no exec. Ctrl-C reaches the child too, and is the child's to handle.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Stolik needs Python 3.11 or newer.")
    if arguments[:1] != ["test"]:
        return hand_over(prepared(".venv"), "-m", "stolik", *arguments)
    os.chdir(ROOT)
    flags = [flag for flag in arguments[1:] if flag != "--compiled"]
    if "--compiled" in arguments:
        os.environ["STOLIK_COMPILE"] = "1"
        python = prepared(".venv-compiled", "[test]")
    else:
        python = prepared(".venv-dev", "[test,lint]", editable=True)
    return hand_over(python, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *flags)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
