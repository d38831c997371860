"""Reviews of finished games, and playing on from their positions."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter(prefix="/room", include_in_schema=False)
