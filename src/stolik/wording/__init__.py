"""Refusals, events and rules put into Polish and English."""

from stolik.wording.catalog import Section
from stolik.wording.language import LANGUAGES, default_language
from stolik.wording.speaker import Words, words
from stolik.wording.text import harmless

__all__ = ["LANGUAGES", "Section", "Words", "default_language", "harmless", "words"]
