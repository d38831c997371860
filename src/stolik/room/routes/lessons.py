"""The lessons. The room keeps nothing of them: a page sends the moves made so far."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter(prefix="/room", include_in_schema=False)
