"""`cardtable blackjack`"""

from argparse import Namespace
from random import Random

from cardtable.blackjack import engine
from cardtable.blackjack.cards import parse_cards
from cardtable.blackjack.options import adjust
from cardtable.blackjack.state import new_table
from cardtable.blackjack.tables import FIRST_TABLE, table_named
from cardtable.cli.launch import launch
from cardtable.engine.model import Model


def run(options: Namespace) -> int:
    rules = adjust(table_named(options.table or FIRST_TABLE), options.rule)
    if options.seed is None and options.shoe is None:
        name = rules.name if options.table or options.rule else None
        return launch("blackjack.opening:sit_down", name, options.rule)
    stack = None if options.shoe is None else parse_cards(options.shoe)
    practice = Model(engine, new_table(rules, stack=stack), Random(options.seed))
    return launch("blackjack.opening:practise", practice)
