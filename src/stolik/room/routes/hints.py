"""Hints and card memory, for a person at a table."""

from __future__ import annotations

from fastapi import APIRouter

router = APIRouter(prefix="/room", include_in_schema=False)
