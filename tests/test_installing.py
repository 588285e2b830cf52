import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from sqlalchemy import make_url

ROOT = Path(__file__).parents[1]
OLD_PYTHON = f"""#!/bin/sh
case $1 in
--version) echo Python 3.9.6 ;;
-c) exec "{sys.executable}" -c "import sys; sys.version_info = (3, 9, 6); $2" ;;
*) mkdir .venv ;;
esac
"""
PYTHON_WITHOUT_VENV = """#!/bin/sh
[ "$1" = -c ] || { mkdir .venv; echo ensurepip is not available >&2; exit 1; }
"""


@pytest.mark.parametrize(
    ("stub", "cause"),
    [
        (OLD_PYTHON, "needs Python 3.11 or newer, and ./python is Python 3.9.6"),
        (PYTHON_WITHOUT_VENV, "ensurepip"),
    ],
    ids=["old", "without venv"],
)
def test_make_run_names_an_unfit_python_and_leaves_no_venv(tmp_path, stub, cause):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "python").write_text(stub)
    (tmp_path / "python").chmod(0o755)
    command = ["make", "run", "PYTHON=./python"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode != 0
    assert cause in result.stderr
    assert not (tmp_path / ".venv").exists()


def test_sqlalchemy_is_one_whose_postgresql_driver_is_ours():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    allowed = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    assert "2.0.99" not in allowed["sqlalchemy"]
    assert make_url("postgresql://").get_driver_name() == "psycopg"
