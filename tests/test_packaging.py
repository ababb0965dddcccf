"""A wheel works by itself, away from the checkout."""

import os
import re
import subprocess
import sys
import zipfile
from importlib.metadata import Distribution, packages_distributions
from pathlib import Path

import grimp
import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_under(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in paths if path.is_file()}


def test_a_wheel_carries_the_package_the_rulesets_and_the_schema(unpacked):
    expected = files_under(ROOT / "interpreter" / "forehand")
    for folder in ("rulesets", "schema"):
        expected |= {"data" / Path(folder) / path for path in files_under(ROOT / folder)}
    assert files_under(unpacked / "forehand") == expected


def test_a_wheel_installs_the_command(unpacked):
    (entry_points,) = unpacked.glob("*.dist-info/entry_points.txt")
    assert "forehand = forehand.cli.main:main" in entry_points.read_text(encoding="utf-8")


def test_a_wheel_carries_its_licence_and_needs_no_heavy_library(unpacked):
    (folder,) = unpacked.glob("*.dist-info")
    wheel = Distribution.at(folder)
    assert wheel.metadata["License-Expression"] == "MIT"
    assert wheel.read_text("licenses/LICENSE").startswith("MIT License")
    needed = " ".join(line for line in wheel.requires if "extra ==" not in line)
    assert "llvmlite" in needed
    assert not [name for name in ("scipy", "torch", "matplotlib") if name in needed]


def test_the_plain_install_has_every_library_that_the_server_imports(unpacked):
    wheel = Distribution.at(*unpacked.glob("*.dist-info"))
    lines = (line.replace(".", "-") for line in wheel.requires if "extra ==" not in line)
    plain = {re.match(r"[\w-]+", line)[0] for line in lines}
    graph = grimp.build_graph("forehand", include_external_packages=True, cache_dir=None)
    imported = {
        name.partition(".")[0]
        for module in ("forehand.cli.serve", *graph.find_descendants("forehand.web"))
        for name in graph.find_modules_directly_imported_by(module)
    }
    owners = packages_distributions()
    libraries = imported - {"forehand", *sys.stdlib_module_names}
    needed = {owners[name][0].lower().replace(".", "-") for name in libraries}
    assert "uvicorn" in needed
    assert needed - plain == set()


def test_the_readme_says_that_llvmlite_is_not_for_musl():
    """The marker that asks for llvmlite on Linux cannot tell musl from glibc."""
    paragraphs = re.split(r"\n\n|\n- ", (ROOT / "README.md").read_text("utf-8"))
    assert "no wheels for musl" in " ".join(next(p for p in paragraphs if "llvmlite" in p).split())


def test_an_installed_package_reads_its_own_rulesets(unpacked):
    program = "from forehand.source import read; print(read('jass-two-handed').files[0])"
    result = subprocess.run(
        [sys.executable, "-c", program],
        cwd=unpacked.parent,
        env=os.environ | {"PYTHONPATH": str(unpacked)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert Path(result.stdout.strip()).samefile(unpacked / "forehand/data/rulesets/jass.yaml")
