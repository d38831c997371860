"""All that one player has seen and done, as text that grows."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Any

from stolik.core.view import View

# Kept in blocks, so that the many states of a long game share all but their last.
_BLOCK = 2000


@dataclass(frozen=True)
class Recall:
    blocks: tuple[str, ...] = ("",)
    next_event: int = 0
    own_actions: str = ""

    def after_acting(self, action: int) -> Recall:
        """Actions in another order may build the same move, so the events alone would forget."""
        return replace(self, own_actions=f"{self.own_actions} {action}")

    def after_seeing(self, view: View) -> Recall:
        events = view.events(self.next_event)
        if not events:
            return self
        text = "".join(f"{compact(event)}\n" for event in events)
        *full, last = self.blocks
        blocks = (*full, last + text) if len(last) < _BLOCK else (*full, last, text)
        return Recall(blocks, events[-1]["index"] + 1, self.own_actions)

    def __str__(self) -> str:
        return f"{''.join(self.blocks)}own actions:{self.own_actions}"

    def __deepcopy__(self, memo: object) -> Recall:
        return self


def compact(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":"))
