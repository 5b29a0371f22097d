"""`python -m tests.benchmark [PART]...` Linux only, since it reads /proc."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark.history import history
from tests.benchmark.screen import idle, keys, launch

PARTS = {part.__name__: part for part in (launch, keys, idle, history)}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No part called {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    with TemporaryDirectory() as folder:
        PARTS[name](Path(folder))
