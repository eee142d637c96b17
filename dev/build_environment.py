"""Build the conda environment that an environment.yml describes, with py-rattler.

Usage: build_environment.py ENVIRONMENT_YML PREFIX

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


async def install_conda_packages(channels: list[str], specs: list[str], prefix: Path) -> None:
    """Solve the specifications and link the packages into the prefix."""
    import rattler

    records = await rattler.solve(channels, specs, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, target_prefix=prefix, show_progress=False)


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
        conda_specs.append(f"qgis={version}")
    pip_specs = [spec for entry in entries if isinstance(entry, dict) for spec in entry["pip"]]
    asyncio.run(install_conda_packages(description["channels"], conda_specs, prefix))
    pip = [str(prefix / "bin" / "python"), "-m", "pip", "install", "--quiet"]
    if pip_specs:
        subprocess.run([*pip, "--root-user-action=ignore", *pip_specs], check=True)
    (prefix / "activate.part").write_text(activation_exports(prefix), encoding="utf-8")
    (prefix / "activate.part").replace(prefix / "activate.sh")


def main(environment_file: Path, prefix: Path) -> None:
    """Fetch the solver into a scratch folder and build, unless another process just did."""
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with (prefix.parent / "lock").open("w") as lock, tempfile.TemporaryDirectory() as tools:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / "activate.sh").exists():
            return
        print(f"Building the environment in {prefix} (once; about 4 GB).", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", tools]
        subprocess.run([*pip, *SOLVER], check=True)
        sys.path.insert(0, tools)
        build(environment_file, prefix)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
