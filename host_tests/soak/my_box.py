"""My box never knows less, unless that was asked for."""

from collections import Counter
from functools import partial

from players.collector import collect


def soak(pool):
    return dict(sum(pool.map(partial(collect, deeds=40), range(200)), Counter()))
