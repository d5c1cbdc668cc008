"""The CPU time and memory of processes, from Linux's /proc."""

import os
import re
from pathlib import Path


def family(parent: int) -> list[int]:
    """A process, and those that work for it."""
    pids = [int(each.name) for each in Path("/proc").glob("[0-9]*")]
    return [pid for pid in pids if str(parent) in (str(pid), *_status(pid)[1:2])]


def _status(pid: int) -> list[str]:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []


def cpu_seconds(pid: int, *, with_family: bool = True) -> float:
    """With its family, it includes the children that have ended."""
    fields = [_status(each)[11:15] for each in family(pid)] if with_family else [_status(pid)[11:13]]
    return sum(int(ticks) for each in fields for ticks in each) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(parent: int) -> float:
    """The sum of the family's peaks."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in family(parent))
    return sum(int(kb) for status in statuses for kb in re.findall(r"VmHWM:\s*(\d+)", status)) * 1024 / 1e6
