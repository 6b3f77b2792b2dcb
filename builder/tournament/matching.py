"""The cheapest way to put everyone in pairs, by Edmonds's blossom algorithm in NetworkX."""

from collections.abc import Mapping, Sequence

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


def cheapest_pairs(count: int, costs: Mapping[Pair, Sequence[int]]) -> list[Pair]:
    """The pairs with the least sum of first costs, then of second costs, and so on.

    The count is even. Every pair of numbers below it has costs, none of them negative.
    """
    import networkx

    graph = networkx.Graph()
    # Whole numbers keep the algorithm exact, however large they grow.
    weights = _weights(costs, count // 2)
    graph.add_weighted_edges_from((*pair, -weight) for pair, weight in weights.items())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matching)
