"""Facts about a student that a block names in its `needs`, and who supplies each."""

from collections.abc import Callable, Iterable
from typing import Any

Supplier = Callable[[Any], Any]
"""Takes a `Sitting`, and gives JSON."""

_suppliers: dict[str, Supplier] = {}


def supplies(name: str) -> Callable[[Supplier], Supplier]:
    """Register a supplier. Its module must be in the LISTENERS setting."""

    def register(supplier: Supplier) -> Supplier:
        _suppliers[name] = supplier
        return supplier

    return register


class Facts(dict[str, Any]):
    """Each fact is fetched when a block first asks for it, and then kept."""

    def __init__(self, sitting: Any) -> None:
        self.sitting = sitting

    def fetch(self, names: Iterable[str]) -> "Facts":
        for name in names:
            if name not in self:
                self[name] = _suppliers[name](self.sitting)
        return self
