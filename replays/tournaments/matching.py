"""Maximum-weight matching, by rustworkx's blossom algorithm."""

from collections.abc import Sequence

from domain.tournament.pairing import Edge


def heaviest_matching(nodes: int, edges: Sequence[Edge]) -> list[tuple[int, int]]:
    """It holds the interpreter's lock while it works, so a server gives a large graph to another process."""
    # It brings numpy, which is slow to import.
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * nodes)
    graph.add_edges_from(edges)
    return sorted(rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int))
