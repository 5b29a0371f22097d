import pytest

from cardtable.engine.model import Model
from cardtable.engine.refusal import BadInput
from cardtable.mastermind import engine
from cardtable.mastermind.commands import Guess, NewGame
from cardtable.mastermind.state import Phase, State


def test_events_are_saved_before_subscribers_hear_of_them():
    calls = []
    model = Model(engine, State(), save=lambda events, state: calls.append(events[0].code))
    unsubscribe = model.subscribe(lambda transitions: calls.append(transitions[0].event.code))
    model.dispatch(NewGame("ABCD"))
    assert calls == ["ABCD", None]
    unsubscribe()
    with pytest.raises(BadInput):
        model.dispatch(Guess("AB"))
    assert (calls, model.view.rows) == (["ABCD", None], ())


def test_what_cannot_be_saved_did_not_happen():
    def fail(events, state):
        raise OSError

    model, heard = Model(engine, State(), save=fail), []
    model.subscribe(heard.append)
    with pytest.raises(OSError):  # noqa: PT011
        model.dispatch(NewGame())
    assert (heard, model.view.phase) == ([], Phase.WAITING)
