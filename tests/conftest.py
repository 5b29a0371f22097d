import os

import pytest
from hypothesis import settings

# Textual reads some of these when it is imported, so a fixture would come too late.
for name in [name for name in os.environ if name.startswith(("TEXTUAL", "LC_", "NO_COLOR"))]:
    del os.environ[name]
os.environ |= {"LANG": "C.UTF-8", "LANGUAGE": "en", "COLORTERM": "truecolor"}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its status, output and errors."""
    from cardtable.cli.main import main

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
