"""Compile the engine with mypyc where a C compiler works; elsewhere the same files run as they are.

STOLIK_COMPILE=0 skips compiling, and STOLIK_COMPILE=1 makes a missing compiler an error.
MYPYC_OPT_LEVEL=1 makes a slower build sooner.
"""

import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

# librt is alpha, so it and mypy are pinned together, here and in pyproject.toml.
COMPILER = ["mypy==2.5.0", "librt==0.17.0"]

# The modules that search, playouts and a table's messages run through.
HOT = {
    "core": "access actions cards chance engine events game holders listing move public_state",
    "bots": "features heuristic instinct learned* network partner plain_search practice rollouts"
    " shortlist strategy",
    "bots/makao": "[a-z]*",
    "bots/canasta": "[a-z]*",
    "bots/caravan": "[a-z]*",
    "adapters": "stepping",
    "adapters/observations": "[a-z]*",
    "room/web": "json_text sentences table_message",
    "games": "new_game",
    "games/*": "cards compiled_rules deal draft engine hidden_cards moves public_state seat_state",
    "games/makao": "attacks demands draws going_out matching plays waits",
    "games/canasta": "going_out melds opening pile plan reach scoring threes turns",
    "games/caravan": "caravan figures numbers selling turns",
}

# In an editable install, a stale extension would silently shadow an edited file. The other
# commands only describe or pack the source, and would each translate it all to C for nothing.
NOT_COMPILING = {"editable_wheel", "egg_info", "dist_info", "sdist"}

# The first of GCC's two compiles is only run once. Leaving out late passes halves its time, and
# does not change the branches that are counted.
HASTE = (
    "-fno-tree-dominator-opts -fno-tree-pre -fno-code-hoisting -fno-gcse -fno-schedule-insns2"
    " -fno-rerun-cse-after-loop -fno-tree-loop-optimize -fno-expensive-optimizations"
    " -fno-tree-vectorize -fno-forward-propagate -fno-inline-functions-called-once"
    " --param=inline-unit-growth=0"
)


def hot_files() -> list[str]:
    package = Path("src/stolik")
    return sorted(
        path.as_posix()
        for folder, names in HOT.items()
        for name in names.split()
        for path in package.glob(f"{folder}/{name}.py")
    )


@cache
def compiler_works() -> bool:
    """Build an empty extension, which needs both a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_bytes(b"#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) {return 0;}\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = probe.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            probe.run_command("build_ext")
        except Exception as error:  # each platform's compiler fails in its own way
            print(f"stolik: no working C compiler ({error}); not compiling", file=sys.stderr)
            return False
    return True


def compiles() -> bool:
    wanted = os.environ.get("STOLIK_COMPILE")
    if wanted in ("0", "1"):
        return wanted == "1"
    is_cpython = sys.implementation.name == "cpython"
    return is_cpython and not sysconfig.get_config_var("Py_GIL_DISABLED") and compiler_works()


def extensions() -> list[Extension]:
    if NOT_COMPILING.intersection(sys.argv) or not compiles():
        return []
    from mypyc.build import mypycify  # noqa: PLC0415

    # The build has none of the program's libraries, so the hot modules call them as untyped.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    level = os.environ.get("MYPYC_OPT_LEVEL", "3")
    return mypycify([*flags, *hot_files()], opt_level=level, debug_level="0", group_name="stolik")


class GuidedBuild(build_ext):
    """GCC compiles twice, the second time knowing which branches real games take.

    Most of the C that mypyc writes is for errors, and only a profile tells a compiler so.
    """

    def build_extensions(self) -> None:
        if not self.uses_gcc():
            super().build_extensions()
            return
        code = next(one for one in self.extensions if one.name.endswith("__mypyc"))
        flags = [*code.extra_compile_args, "-include", self.spare_imports(code)]
        code.extra_compile_args = [*flags, "-fprofile-generate", *HASTE.split()]
        code.extra_link_args = ["-fprofile-generate"]
        self.force = True
        super().build_extensions()
        self.rehearse()
        code.extra_compile_args = [*flags, "-fprofile-use", "-Wno-error"]
        code.extra_link_args = []
        self.build_extension(code)

    def uses_gcc(self) -> bool:
        if self.compiler.compiler_type != "unix" or sys.platform != "linux":
            return False
        asked = [self.compiler.compiler_so[0], "--version"]
        return b"Free Software" in subprocess.run(asked, capture_output=True, check=False).stdout

    def spare_imports(self, code: Extension) -> str:
        """A header that leaves unoptimised what runs only on import, which is a third of the C."""
        source = "".join(Path(name).read_text(encoding="utf-8") for name in code.sources)
        names = sorted(set(re.findall(r"CPyDef_\w+_top_level__", source)))
        marks = '__attribute__((optimize("O0"), no_profile_instrument_function))'
        header = Path(code.sources[0]).with_name("imports.h")
        header.write_text("".join(f"{marks} char {name}(void);\n" for name in names), "utf-8")
        return str(header)

    def rehearse(self) -> None:
        for stale in Path(self.build_temp).rglob("*.gcda"):
            stale.unlink()
        self.run_command("build_py")
        self.run_command("egg_info")  # the games are found by their entry points
        paths = [self.build_lib, self.get_finalized_command("egg_info").egg_base, *sys.path]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        subprocess.run([sys.executable, "-BPm", "stolik.rehearsal"], env=environment, check=True)


setup(
    ext_modules=extensions(),
    cmdclass={"build_ext": GuidedBuild},
    setup_requires=COMPILER if compiles() else [],
)
