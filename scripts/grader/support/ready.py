"""Runs in an attempt's place, before any is judged. If no attempt could start, or find its helpers,
this says why on its last line, and exits with UNFIT."""

import os
import sys

UNFIT: int = 78
SUPPORT: str = os.path.dirname(__file__)
# From Python 3.11 on, this keeps the script's folder off the path.
HIDES_HELPERS: bool = getattr(sys.flags, "safe_path", False)


def cause() -> str:
    if os.environ.get("PYTHONSAFEPATH"):
        return "PYTHONSAFEPATH is set on the way to it; set PYTHON to the interpreter itself"
    flags: dict = {
        "-I": sys.flags.isolated,
        "-E": sys.flags.ignore_environment,
        "-S": sys.flags.no_site,
        "-P": HIDES_HELPERS,
    }
    for flag, is_set in flags.items():
        if is_set:
            return f"it is started with {flag}; take that out of PYTHON"
    if os.pathsep in SUPPORT:
        return f"the path {SUPPORT} holds a '{os.pathsep}'; move or rename the checkout"
    if os.environ.get("PYTHONPATH") != SUPPORT:
        return "PYTHONPATH is changed on the way to it; set PYTHON to the interpreter itself"
    try:
        # Python has not kept the error, so it is raised again.
        import sitecustomize
    except Exception as error:
        from traceback import extract_tb

        file: str = extract_tb(error.__traceback__)[-1].filename
        return f"{file} raises {error!r} as it starts; mend that, or set PYTHON to another"
    return "it has not run the judge's sitecustomize.py; set PYTHON to another"


# A module that has failed is not kept, and the system's own has no Finder.
if HIDES_HELPERS or not hasattr(sys.modules.get("sitecustomize"), "Finder"):
    print(cause(), file=sys.stderr)
    sys.exit(UNFIT)
