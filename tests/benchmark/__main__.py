"""`python -m tests.benchmark [PART]...` Linux only, since it reads /proc.

Each module here lists its `PARTS`: functions that take a scratch folder.
"""

import signal
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory

names = [found.name for found in iter_modules([str(Path(__file__).parent)])]
modules = [import_module(f"{__package__}.{name}") for name in names if name != "__main__"]
parts = {part.__name__: part for module in modules for part in getattr(module, "PARTS", ())}

# Left without their terminals, the apps under test would spin for ever.
signal.signal(signal.SIGTERM, signal.default_int_handler)
if unknown := set(sys.argv[1:]) - set(parts):
    sys.exit(f"No part called {', '.join(unknown)}. The parts are {', '.join(parts)}.")
for name in sys.argv[1:] or parts:
    with TemporaryDirectory() as folder:
        parts[name](Path(folder))
