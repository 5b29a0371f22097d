"""Keeps keys and clicks in the order in which they were made.

Textual sends a key to the focused widget, and looks for a binding once it has bubbled back to the
app. By then later keys have been sent, to a widget or a screen that the binding may yet change.
"""

import asyncio
import gc
from collections import deque

from textual.app import App
from textual.events import Event

from cardtable.toolkit.internals import other_tasks_are_ready

MOST_TURNS = 5000
"""Of the event loop. A task that never rests must not shut the keyboard out."""
REPAINT_TIME = 0.025


async def until_idle() -> None:
    for _ in range(MOST_TURNS):
        await asyncio.sleep(0)
        if not other_tasks_are_ready():
            return


class InputQueue:
    """Lets an event go on only when all that the one before it set off has been done."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._waiting: deque[Event] = deque()
        self._released: Event | None = None
        self._task: asyncio.Task[None] | None = None
        self.is_handling = False
        """While an event is being handled, screens put off painting, so that it takes one frame."""

    @property
    def is_empty(self) -> bool:
        return self._task is None

    def holds(self, event: Event) -> bool:
        """True if the event has to wait. It is posted again when its turn comes."""
        if event is self._released:
            self._released = None
            return False
        self._waiting.append(event)
        self._task = self._task or asyncio.create_task(self._release())
        return True

    async def _release(self) -> None:
        while self._waiting:
            await self._until_handled()
            gc.disable()  # A collection can take half a frame, so it waits for the repaint.
            self._released, self.is_handling = self._waiting.popleft(), True
            self._app.post_message(self._released)
            await self._until_handled()
            self.is_handling = False
            asyncio.get_running_loop().call_later(REPAINT_TIME, gc.enable)
            for screen in self._app.screen_stack[-1:]:
                screen.check_idle()
        self._task = None

    async def _until_handled(self) -> None:
        # The app may only look idle, while one of its handlers waits for a process or a timer.
        caught_up = asyncio.Event()
        self._app.call_later(caught_up.set)
        await caught_up.wait()
        await until_idle()
