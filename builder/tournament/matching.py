"""The cheapest way to put everyone in pairs, by Edmonds's blossom algorithm in NetworkX."""

from collections.abc import Mapping, Sequence
from random import Random

Pair = tuple[int, int]


def _weights(costs: Mapping[Pair, Sequence[int]], pairs: int) -> dict[Pair, int]:
    """Each pair's costs as the digits of one number, in bases so large that no sum carries."""
    bases = [max(column) * pairs + 1 for column in zip(*costs.values(), strict=True)]
    weights = {}
    for pair, digits in costs.items():
        weight = 0
        for base, digit in zip(bases, digits, strict=True):
            weight = weight * base + digit
        weights[pair] = weight
    return weights


def cheapest_pairs(costs: Mapping[Pair, Sequence[int]], dice: Random) -> list[Pair]:
    """The pairs with the least sum of first costs, then of second costs, and so on.

    Every two of an even number of places have costs, none of them negative.
    The dice choose among equals.
    """
    import networkx

    places = sorted({place for pair in costs for place in pair})
    # Whole numbers keep the algorithm exact, however large they grow.
    weights = _weights(costs, len(places) // 2)
    # Ties go by the graph's order. Breaking them with random weights would take far longer.
    # Unlike `shuffle`, `random` is sure to give the same in every version of Python.
    graph = networkx.Graph()
    graph.add_nodes_from(sorted(places, key=lambda _: dice.random()))
    for pair in sorted(weights, key=lambda _: dice.random()):
        graph.add_edge(*pair, weight=-weights[pair])
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matching)
