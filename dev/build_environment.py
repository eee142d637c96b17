"""Build the conda environment that an environment.yml describes, with py-rattler.

Usage: build_environment.py ENVIRONMENT_YML PREFIX
       build_environment.py --windows PREFIX

`./run` calls this once per environment file, on any Python 3 with pip. The last thing written is
PREFIX/activate.sh, so its presence means that the environment is whole.
"""

import asyncio
import fcntl
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOLVER = ["py-rattler>=0.22,<0.31", "pyyaml"]
PYTHON = (Path(__file__).parents[1] / ".python-version").read_text(encoding="utf-8").strip()
# What the tests otherwise get with QGIS; poppler has pdftotext.
IN_PLACE_OF_QGIS = [f"python={PYTHON}", "gdal", "libgdal-netcdf", "poppler"]
LIBRARIES = ["numpy", "scipy", "pandas", "matplotlib"]
PIP_INSTALL = ["-m", "pip", "install", "--quiet"]


async def install_conda_packages(
    channels: list[str], specs: list[str], prefix: Path, platform: str = ""
) -> None:
    """Solve the specifications and link the packages into the prefix."""
    import rattler

    target = rattler.Platform(platform) if platform else rattler.Platform.current()
    system = [] if platform else rattler.VirtualPackage.detect()
    records = await rattler.solve(
        channels, specs, platforms=[target, "noarch"], virtual_packages=system
    )
    await rattler.install(records, target_prefix=prefix, platform=target, show_progress=False)


def activation_exports(prefix: Path) -> str:
    """Run the packages' activation scripts once, and return the variables that they set.

    Sourcing the scripts themselves on every `./run` would cost several processes each time.
    """
    from rattler.shell import ActivationVariables, Shell, activate

    script = activate(prefix, ActivationVariables(), Shell.bash).script
    listing = subprocess.run(
        ["bash", "-c", f"{script}\nenv -0"],
        env={"PATH": os.defpath},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    variables = dict(entry.split("=", 1) for entry in listing.split("\0") if entry)
    return "".join(
        f"export {name}={shlex.quote(value)}\n"
        for name, value in sorted(variables.items())
        if name not in {"PATH", "PWD", "SHLVL", "_"}
    )


def build(environment_file: Path, prefix: Path) -> None:
    """Build the environment."""
    import yaml

    description = yaml.safe_load(environment_file.read_text(encoding="utf-8"))
    entries = description["dependencies"]
    conda_specs = [entry for entry in entries if isinstance(entry, str)]
    if version := os.environ.get("NICHETUNE_QGIS"):
        # Each QGIS is built for its own Python.
        conda_specs = [spec for spec in conda_specs if not spec.startswith(("qgis=", "python="))]
        conda_specs += IN_PLACE_OF_QGIS if version == "none" else [f"qgis={version}"]
    pip_specs = [spec for entry in entries if isinstance(entry, dict) for spec in entry["pip"]]
    asyncio.run(install_conda_packages(description["channels"], conda_specs, prefix))
    if version == "none":
        pip_specs += ["--upgrade", *LIBRARIES]  # PyPI has each release before conda-forge
    pip = [str(prefix / "bin" / "python"), *PIP_INSTALL, "--root-user-action=ignore"]
    if pip_specs:
        subprocess.run([*pip, *pip_specs], check=True)
    (prefix / "activate.part").write_text(activation_exports(prefix), encoding="utf-8")
    (prefix / "activate.part").replace(prefix / "activate.sh")


def build_for_windows(prefix: Path) -> None:
    """Build Windows Python with PyPI's wheels for it, which include none of GDAL."""
    asyncio.run(install_conda_packages(["conda-forge"], [f"python={PYTHON}"], prefix, "win-64"))
    (prefix / "DLLs" / "_wmi.pyd").unlink()  # it crashes Wine 8, and Python does without it
    wheels = ["--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"]
    target = ["--target", str(prefix / "Lib" / "site-packages"), "--no-compile"]
    # pip reads the packages' conditions for this system, so it would miss the last two.
    packages = [*LIBRARIES, "hypothesis", "psutil", "pytest", "threadpoolctl", "colorama", "tzdata"]
    subprocess.run([sys.executable, *PIP_INSTALL, *wheels, *target, *packages], check=True)
    (prefix / "activate.sh").touch()


def main(recipe: str, prefix: Path) -> None:
    """Fetch the solver into a scratch folder and build, unless another process just did."""
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with (prefix.parent / "lock").open("w") as lock, tempfile.TemporaryDirectory() as tools:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / "activate.sh").exists():
            return
        print(f"Building the environment in {prefix} (once; up to 4 GB).", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)
        subprocess.run([sys.executable, *PIP_INSTALL, "--target", tools, *SOLVER], check=True)
        sys.path.insert(0, tools)
        if recipe == "--windows":
            build_for_windows(prefix)
        else:
            build(Path(recipe), prefix)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
