"""Outside programs that tests use."""

import os
import shutil
from pathlib import Path

import pytest


def need(program, package=None):
    """The path of a program. Without it the test is skipped, or fails under CI=true."""
    if path := shutil.which(program):
        return path
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return stop(f"{program} is missing: apt install {package or program}")


def with_faketime():
    """The environment that loads it. Its wrapper can fail on files that a killed process left."""
    need("faketime")
    [library] = Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")
    return {"LD_PRELOAD": str(library)}
